package snapjaw.bench.tictactoe;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.ToIntFunction;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.model.Variant;

/** The result of a match between two players, as the first of them sees it. */
record Duel(int wins, int draws, int losses) {
    /** Plays pairs of games with the sides changed. Both start with the same few random moves. */
    static Duel play(
            Variant variant, int games, int randomMoves, ToIntFunction<Position> ours, ToIntFunction<Position> theirs) {
        Random random = new Random(1);
        int wins = 0;
        int losses = 0;
        for (int pair = 0; pair < games / 2; pair++) {
            Position opening = opening(variant, randomMoves, random);
            for (Side us : Side.values()) {
                Position position = opening;
                while (!position.isOver()) {
                    position = position.play((position.toMove() == us ? ours : theirs).applyAsInt(position));
                }
                wins += position.winner().filter(us::equals).isPresent() ? 1 : 0;
                losses += position.winner().filter(us.other()::equals).isPresent() ? 1 : 0;
            }
        }
        return new Duel(wins, games / 2 * 2 - wins - losses, losses);
    }

    private static Position opening(Variant variant, int moves, Random random) {
        Position position = Position.empty(variant);
        while (position.stoneCount() < moves) {
            List<Integer> legal = position.legalMoves();
            position = position.play(legal.get(random.nextInt(legal.size())));
        }
        return position;
    }

    double points() {
        return wins + draws / 2.0;
    }

    String summary() {
        return String.format(
                Locale.ROOT,
                "+%d =%d -%d\t%.1f%% of the points\t%.1f%% of decided games",
                wins,
                draws,
                losses,
                100 * points() / (wins + draws + losses),
                100.0 * wins / (wins + losses));
    }
}
