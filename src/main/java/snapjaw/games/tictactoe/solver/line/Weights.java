package snapjaw.games.tictactoe.solver.line;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import snapjaw.files.Resources;

/** The engine's judgement, learnt from its own games: a {@link Network}, and a {@link Promise} for each level of danger. */
public final class Weights {
    /** The integer that stands for a weight of 1. */
    public static final int ONE = 2_048;

    private static final int DANGERS = 3;

    /** These follow the network's weights. */
    public static final int FOR_MOVES = DANGERS * Promise.WEIGHTS;

    private static final class Trained {
        static final Weights WEIGHTS =
                parse(new String(Resources.read("levels/tictactoe/gomoku-weights.txt"), StandardCharsets.UTF_8));
    }

    private final Network network;
    private final Promise[] promises = new Promise[DANGERS];

    private Weights(int[] values) {
        network = new Network(values);
        Arrays.setAll(
                promises,
                danger -> new Promise(
                        Arrays.copyOfRange(values, Network.WEIGHTS + danger * Promise.WEIGHTS, values.length)));
    }

    public static Weights parse(String numbers) {
        return new Weights(Arrays.stream(numbers.strip().split("\\s+", -1))
                .mapToInt(Integer::parseInt)
                .toArray());
    }

    /** The weights that ship with the game. */
    public static Weights trained() {
        return Trained.WEIGHTS;
    }

    /** 2 if the opponent threatens an open four, 1 if a fork, and otherwise 0. */
    static int danger(LineBoard board) {
        int enemy = board.side() ^ 1;
        if (board.count(enemy, Threats.OPEN_FOUR) > 0) {
            return 2;
        }
        return board.count(enemy, Threats.FOUR_THREE) + board.count(enemy, Threats.DOUBLE_THREE) > 0 ? 1 : 0;
    }

    Network network() {
        return network;
    }

    Promise promise(int danger) {
        return promises[danger];
    }
}
