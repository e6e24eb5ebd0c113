package snapjaw.bench.tictactoe;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import snapjaw.bench.Row;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.Computer;
import snapjaw.games.tictactoe.solver.Rung;
import snapjaw.games.tictactoe.solver.search.Budget;

/**
 * Plays the computer opponents against each other, or the best of them against plain UCT.
 *
 * <p>Arguments: {@code uct}, the games and the milliseconds a move; or a variant, the games for each
 * step of its ladder, and the top rung's nodes a move.
 */
public final class Matches {
    private static final int BENCH_GAMES = 40;
    private static final int BENCH_MILLIS = 20;

    private Matches() {}

    /** The row of the benchmark: our points and plain UCT's in a match of Ultimate. */
    public static List<Row> measure() {
        double ours = againstUct(BENCH_GAMES, BENCH_MILLIS).points();
        double theirs = BENCH_GAMES - ours;
        // After a clean sweep, the ratio is that of the nearest other result.
        return List.of(new Row("tictactoe.ultimate", ours, theirs, ours / Math.max(theirs, 0.5), "points"));
    }

    public static void main(String[] args) {
        int games = Integer.parseInt(args[1]);
        long effort = Long.parseLong(args[2]);
        if (args[0].equals("uct")) {
            System.out.println(againstUct(games, effort).summary());
            return;
        }
        Variant variant = Variant.parse(args[0]);
        Supplier<Budget> budget = () -> Budget.nodes(effort);
        Rung[] rungs = Rung.values();
        for (int i = 1; i < rungs.length; i++) {
            Duel duel = Duel.play(
                    variant, games, 0, player(variant, rungs[i], budget), player(variant, rungs[i - 1], budget));
            System.out.println(rungs[i] + " against " + rungs[i - 1] + "\t" + duel.summary());
        }
    }

    private static Duel againstUct(int games, long millis) {
        PlainUct uct = new PlainUct();
        return Duel.play(
                Variant.ULTIMATE,
                games,
                2,
                player(Variant.ULTIMATE, Rung.CHAMPION, () -> Budget.millis(millis)),
                position -> uct.choose(position, Budget.millis(millis)));
    }

    private static ToIntFunction<Position> player(Variant variant, Rung rung, Supplier<Budget> budget) {
        Computer computer = new Computer(variant, rung, new Random(rung.name().hashCode()));
        return position -> computer.choose(position, budget.get());
    }
}
