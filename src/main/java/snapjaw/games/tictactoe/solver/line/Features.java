package snapjaw.games.tictactoe.solver.line;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.solver.search.Budget;

/** Tells which {@link Weights} add up to the engine's opinion of a position, for training them. */
public final class Features {
    private final LineBoard board;
    private final Tactics tactics;
    private final Moves moves;

    public Features(LineBoard board) {
        this.board = board;
        this.tactics = new Tactics(board);
        this.moves = new Moves(board);
    }

    /** Sets up a position, and returns false if tactics settle it, so that no opinion is asked. */
    public boolean load(Position position, int moveBeforeLast) {
        board.clear();
        IntStream.concat(
                        IntStream.range(0, position.variant().cellCount())
                                .filter(cell -> cell != moveBeforeLast && cell != position.lastMove()),
                        IntStream.of(moveBeforeLast, position.lastMove()))
                .forEach(cell -> position.owner(cell).ifPresent(side -> board.add(cell, side.stone())));
        return board.count(board.side() ^ 1, Threats.FIVE) == 0
                && tactics.plainWin() == Tactics.NO_WIN
                && tactics.winByFours(Budget.unlimited()) == Tactics.NO_WIN;
    }

    /** How many times each weight counts in the evaluation. */
    public short[] ofPosition() {
        short[] counts = new short[Weights.COUNT];
        int me = board.side();
        moves.listAll();
        for (int i = 0; i < moves.size(); i++) {
            for (int index : ofPoint(moves.point(i), Weights.MOVER, Weights.WAITER, 0)) {
                counts[index]++;
            }
        }
        for (int threat = Threats.THREE; threat < Threats.FIVE; threat++) {
            counts[Weights.tally(true, threat, board.count(me, threat))]++;
            counts[Weights.tally(false, threat, board.count(me ^ 1, threat))]++;
        }
        return counts;
    }

    /** The weights in the promise of each move that the search considers, the chosen one first. */
    public List<short[]> ofMoves(int chosenCell) {
        if (board.count(board.side() ^ 1, Threats.OPEN_FOUR) > 0) {
            moves.listDefences();
        } else {
            moves.listNearStones();
        }
        int chosen = board.point(chosenCell);
        List<short[]> all = new ArrayList<>(List.of(ofMove(chosen)));
        for (int i = 0; i < moves.size(); i++) {
            if (moves.point(i) != chosen) {
                all.add(ofMove(moves.point(i)));
            }
        }
        return all;
    }

    private short[] ofMove(int point) {
        short[] indices = ofPoint(point, Weights.ATTACK, Weights.DEFENCE, 2);
        indices[0] = (short) (Weights.NEAR_LAST + Weights.offset(point - board.moveBefore(1)));
        indices[1] = (short) (Weights.NEAR_OWN + Weights.offset(point - board.moveBefore(2)));
        return indices;
    }

    /** The weights of both sides' codes on a point, after some slots that are left free. */
    private short[] ofPoint(int point, int ownGroup, int enemyGroup, int free) {
        int[] own = ofCode(board.code(board.side(), point));
        int[] enemy = ofCode(board.code(board.side() ^ 1, point));
        short[] indices = new short[free + own.length + enemy.length];
        int next = free;
        for (int feature : own) {
            indices[next++] = (short) (ownGroup + feature);
        }
        for (int feature : enemy) {
            indices[next++] = (short) (enemyGroup + feature);
        }
        return indices;
    }

    private static int[] ofCode(int code) {
        return code == 0 ? new int[0] : Weights.features(code);
    }
}
