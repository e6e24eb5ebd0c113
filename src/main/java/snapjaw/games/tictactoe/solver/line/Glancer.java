package snapjaw.games.tictactoe.solver.line;

import java.util.random.RandomGenerator;
import snapjaw.games.tictactoe.model.Grid;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Variant;

/**
 * Plays k in a row by eye, without looking ahead, and overlooks lines as people do: diagonals more
 * than rows, the opponent's more than its own, and least of all the lines through the last move.
 */
public final class Glancer {
    private static final double DIAGONAL = 1.4;
    private static final double OWN = 0.5;
    private static final double THROUGH_LAST_MOVE = 0.6;
    private static final int URGENT = 2_000;

    private final LineBoard board;
    private final Moves moves;

    public Glancer(Variant variant) {
        board = LineBoard.of(variant);
        moves = new Moves(board);
    }

    /**
     * A legal move in an unfinished position.
     *
     * @param blindness the chance of overlooking one of the opponent's rows
     * @param whim how far taste sways the choice, in hundredths of a logit
     */
    public int choose(Position position, double blindness, int whim, RandomGenerator random) {
        board.load(position);
        int me = board.side();
        double[] attention = random.doubles(Points.LINES).toArray();
        byte[] threats = Threats.byCode(false);
        // A threat that goes unnoticed must not raise the alarm either.
        Promise calm = Weights.trained().promise(0);
        moves.listAll();
        for (int i = 0; i < moves.size(); i++) {
            int point = moves.point(i);
            int own = noticed(board.code(me, point), point, blindness * OWN, attention);
            int enemy = noticed(board.code(me ^ 1, point), point, blindness, attention);
            int urgency = Math.max(urgency(threats[own]), urgency(threats[enemy]) - 1);
            int taste = calm.ofCodes(own, enemy) + (int) random.nextGaussian(0, whim);
            int nearness = calm.ofPlace(point, board.moveBefore(1), board.moveBefore(2));
            moves.setRank(i, urgency * URGENT + taste + nearness);
        }
        int index = 0;
        while (!board.isAllowed(moves.pick(index))) {
            index++;
        }
        return board.cell(moves.point(index));
    }

    private static int urgency(int threat) {
        return 2 * Math.max(threat - Threats.FOUR_THREE, 0);
    }

    /** A code in which each overlooked line seems to hold nothing special. */
    private int noticed(int code, int point, double blindness, double[] attention) {
        int seen = 0;
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            int line = Points.line(point, direction);
            boolean fresh = line == Points.line(board.moveBefore(1), direction);
            double risk = blindness * (direction > 1 ? DIAGONAL : 1) * (fresh ? THROUGH_LAST_MOVE : 1);
            int shape = Shapes.in(code, direction);
            seen |= (attention[line] < risk ? Math.min(shape, Shapes.TWO) : shape) << (4 * direction);
        }
        return seen;
    }
}
