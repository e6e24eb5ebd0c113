package snapjaw.games.slide.model;

import java.util.List;
import snapjaw.core.Checksum;

/** The board in play and, in a relay, those that follow it. */
public record Position(Board board, List<Board> waiting) {
    static Position first(List<Board> boards) {
        return new Position(boards.getFirst(), boards.subList(1, boards.size()));
    }

    /** A move that finishes a board brings on the next at once. */
    Position after(Move move) {
        Board next = board.after(move);
        return next.isSolved() && !waiting.isEmpty() ? first(waiting) : new Position(next, waiting);
    }

    long fingerprint() {
        Checksum sum = new Checksum().add((long) waiting.size());
        for (int cell = 0; cell < board.grid().cells(); cell++) {
            sum.add((long) board.tileAt(cell));
        }
        return sum.value();
    }
}
