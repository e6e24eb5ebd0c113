package snapjaw.games.tictactoe.solver;

import java.util.List;
import java.util.Optional;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Side;

/**
 * How a game went.
 *
 * @param verdicts for each position, what it was worth to the side to move
 * @param mistake the move that lost the game, if one did
 */
public record Review(List<Verdict> verdicts, Optional<Mistake> mistake) {
    /** With at least this chance, a side is still in the game. */
    private static final double ALIVE = 0.4;

    private static final double LEAST_DROP = 0.05;

    /** The index of the position in which the losing move was made, and a better cell if one was found. */
    public record Mistake(int position, Optional<Integer> better) {}

    /** Where the loser gave away most, since the last time that they were still in the game. */
    static Optional<Integer> losingMove(List<Position> game, List<Verdict> verdicts) {
        Optional<Side> winner = game.getLast().winner();
        Optional<Integer> worst = Optional.empty();
        double worstDrop = LEAST_DROP;
        for (int i = game.size() - 2; i >= 0 && winner.isPresent(); i--) {
            if (game.get(i).toMove() == winner.get()) {
                continue;
            }
            double drop = verdicts.get(i).chance() - verdicts.get(i + 1).flip().chance();
            if (drop > worstDrop) {
                worst = Optional.of(i);
                worstDrop = drop;
            }
            if (verdicts.get(i).chance() >= ALIVE) {
                break;
            }
        }
        return worst;
    }
}
