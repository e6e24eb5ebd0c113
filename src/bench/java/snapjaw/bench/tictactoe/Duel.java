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
    /** Plays each of some random openings twice, with the sides changed. */
    static Duel play(Variant variant, int games, ToIntFunction<Position> ours, ToIntFunction<Position> theirs) {
        Random random = new Random(1);
        int wins = 0;
        int losses = 0;
        for (int pair = 0; pair < games / 2; pair++) {
            Position opening = opening(variant, random);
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

    /** Two random moves. */
    private static Position opening(Variant variant, Random random) {
        Position position = Position.empty(variant);
        while (position.stoneCount() < 2) {
            List<Integer> moves = position.legalMoves();
            position = position.play(moves.get(random.nextInt(moves.size())));
        }
        return position;
    }

    double percent() {
        return 100 * (wins + draws / 2.0) / (wins + draws + losses);
    }

    String summary() {
        return String.format(
                Locale.ROOT,
                "+%d =%d -%d\t%.1f%% of the points\t%.1f%% of decided games",
                wins,
                draws,
                losses,
                percent(),
                100.0 * wins / (wins + losses));
    }
}
