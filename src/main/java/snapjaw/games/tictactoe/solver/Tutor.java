package snapjaw.games.tictactoe.solver;

import java.util.List;
import java.util.Optional;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Rule;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.line.Lookout;
import snapjaw.games.tictactoe.solver.search.Motive;

/** Points out what a learner should see in an unfinished position of any variant. Calls take turns. */
public final class Tutor {
    /** A move to show, and what to say for it. */
    public record Advice(int cell, Motive motive) {}

    /** Ultimate has no lines of cells to look out for. */
    private final Optional<Lookout> lookout;

    public Tutor(Variant variant) {
        lookout = variant.rule() == Rule.ULTIMATE ? Optional.empty() : Optional.of(new Lookout(variant));
    }

    public synchronized Advice explain(Position position, int cell) {
        return new Advice(
                cell, lookout.map(lines -> lines.motive(position, cell)).orElseGet(() -> inUltimate(position, cell)));
    }

    /** The cells where the side that waits is about to settle the game. */
    public synchronized List<Integer> dangers(Position position) {
        return lookout.map(lines -> lines.dangers(position)).orElse(List.of());
    }

    private static Motive inUltimate(Position position, int cell) {
        Position next = position.play(cell);
        Side mover = position.toMove();
        if (next.winner().isPresent()) {
            return Motive.WINS;
        }
        return next.boardsWon(mover) == position.boardsWon(mover) ? Motive.QUIET : Motive.CLAIMS;
    }
}
