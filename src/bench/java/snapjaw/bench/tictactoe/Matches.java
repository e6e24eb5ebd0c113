package snapjaw.bench.tictactoe;

import java.util.Random;
import java.util.function.ToIntFunction;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.Computer;
import snapjaw.games.tictactoe.solver.Rung;
import snapjaw.games.tictactoe.solver.search.Budget;

/**
 * Plays the computer opponents against each other, or the best of them against plain UCT.
 *
 * <p>Arguments: {@code uct}, or a variant for its ladder; the games in each match; and the
 * milliseconds a move for the players that use a clock.
 */
public final class Matches {
    private Matches() {}

    public static void main(String[] args) {
        int games = Integer.parseInt(args[1]);
        long millis = Long.parseLong(args[2]);
        if (args[0].equals("uct")) {
            System.out.println(againstUct(games, millis).summary());
            return;
        }
        Variant variant = Variant.parse(args[0]);
        Rung[] rungs = Rung.values();
        for (int i = 1; i < rungs.length; i++) {
            Duel duel =
                    Duel.play(variant, games, player(variant, rungs[i], millis), player(variant, rungs[i - 1], millis));
            System.out.println(rungs[i] + " against " + rungs[i - 1] + "\t" + duel.summary());
        }
    }

    static Duel againstUct(int games, long millis) {
        PlainUct uct = new PlainUct();
        return Duel.play(
                Variant.ULTIMATE,
                games,
                player(Variant.ULTIMATE, Rung.CHAMPION, millis),
                position -> uct.choose(position, Budget.millis(millis)));
    }

    static ToIntFunction<Position> player(Variant variant, Rung rung, long millis) {
        Computer computer = new Computer(variant, rung, new Random(rung.name().hashCode()));
        return position -> computer.choose(position, Budget.millis(millis));
    }
}
