package snapjaw.games.tictactoe.solver.line;

import java.util.List;
import java.util.stream.IntStream;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.search.Motive;

/** Reads the threats that stand on a board of k in a row, without looking ahead. */
public final class Lookout {
    private final LineBoard board;

    public Lookout(Variant variant) {
        board = LineBoard.of(variant);
    }

    public Motive motive(Position position, int cell) {
        board.load(position);
        int point = board.point(cell);
        int own = board.threat(board.side(), point);
        int theirs = board.threat(board.side() ^ 1, point);
        if (own == Threats.FIVE) {
            return Motive.WINS;
        } else if (theirs == Threats.FIVE) {
            return Motive.BLOCKS;
        } else if (isFork(own)) {
            return Motive.FORKS;
        } else if (own >= Threats.FOUR) {
            return Motive.FORCES;
        } else if (isFork(theirs) || stopsOpenFours(point)) {
            return Motive.DEFENDS;
        }
        return own >= Threats.THREE ? Motive.THREATENS : Motive.QUIET;
    }

    /** Where the side that waits would win, or failing that make two ways to win. None if the mover can win now. */
    public List<Integer> dangers(Position position) {
        board.load(position);
        if (board.count(board.side(), Threats.FIVE) > 0) {
            return List.of();
        }
        int enemy = board.side() ^ 1;
        int worst = board.count(enemy, Threats.FIVE) > 0 ? Threats.FIVE : Threats.OPEN_FOUR;
        int[] points = new int[board.count(enemy, worst)];
        board.collect(enemy, worst, points, 0);
        return IntStream.of(points).map(board::cell).boxed().toList();
    }

    private static boolean isFork(int threat) {
        return threat == Threats.DOUBLE_THREE || threat >= Threats.FOUR_THREE;
    }

    private boolean stopsOpenFours(int point) {
        int enemy = board.side() ^ 1;
        int before = board.count(enemy, Threats.OPEN_FOUR);
        board.play(point);
        int after = board.count(enemy, Threats.OPEN_FOUR);
        board.undo();
        return before > 0 && after == 0;
    }
}
