package snapjaw.bench.tictactoe;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.line.Features;
import snapjaw.games.tictactoe.solver.line.LineBoard;
import snapjaw.games.tictactoe.solver.line.LineRule;
import snapjaw.games.tictactoe.solver.line.Network;
import snapjaw.games.tictactoe.solver.line.Weights;
import snapjaw.games.tictactoe.solver.search.Choice;
import snapjaw.games.tictactoe.solver.search.Score;

/**
 * Fits the Gomoku weights to games from {@link SelfPlay}: the network to how each game went on, and
 * the move ordering to the moves chosen.
 *
 * <p>Arguments: the weights file to write, then files of games.
 */
public final class GomokuTrainer {
    /** How much of a position's target comes from the next position's, and not from its own score. */
    private static final double LOOK_AHEAD = 0.7;

    private final NetworkFit values = new NetworkFit();
    private final PromiseFit moves = new PromiseFit();
    private final Features features = new Features(new LineBoard(LineRule.of(Variant.GOMOKU), Weights.trained()));

    private GomokuTrainer() {}

    public static void main(String[] args) throws IOException {
        List<String> games = new ArrayList<>();
        for (String file : Arrays.asList(args).subList(1, args.length)) {
            games.addAll(Files.readAllLines(Path.of(file)));
        }
        Collections.shuffle(games, new Random(1));
        GomokuTrainer trainer = new GomokuTrainer();
        games.forEach(game -> trainer.study(SelfPlay.parse(game)));
        double[] weights = DoubleStream.concat(Arrays.stream(trainer.values.fit()), Arrays.stream(trainer.moves.fit()))
                .toArray();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < weights.length; i++) {
            text.append(Math.round(weights[i] * Weights.ONE));
            text.append((i + 1) % Network.UNITS == 0 || i == weights.length - 1 ? '\n' : ' ');
        }
        Files.writeString(Path.of(args[0]), text);
    }

    private void study(List<Choice> game) {
        double[] targets = new double[game.size()];
        double next = 1 - Score.chance(game.getLast().score());
        for (int i = game.size() - 1; i >= SelfPlay.OPENING_MOVES; i--) {
            int score = game.get(i).score();
            double own = Score.chance(score);
            targets[i] = Score.isDecided(score) ? own : own + LOOK_AHEAD * (1 - next - own);
            next = targets[i];
        }
        Position position = Position.empty(Variant.GOMOKU);
        for (int i = 0; i < game.size(); i++) {
            if (i >= SelfPlay.OPENING_MOVES
                    && features.load(position, game.get(i - 2).cell())) {
                values.add(features.ofPosition(), targets[i]);
                if (game.get(i).score() > -Score.DECIDED) {
                    moves.learn(features.ofMoves(game.get(i).cell()));
                }
            }
            position = position.play(game.get(i).cell());
        }
    }
}
