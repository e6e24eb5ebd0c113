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

    /** The inputs of the {@link Network}. */
    public short[] ofPosition() {
        short[] counts = new short[Network.INPUTS];
        moves.listAll();
        for (int i = 0; i < moves.size(); i++) {
            ofPoint(moves.point(i), 0, Codes.FEATURES).forEach(input -> counts[input]++);
        }
        return counts;
    }

    /** The weights in the promise of each move that the search considers, the chosen one first. */
    public List<int[]> ofMoves(int chosenCell) {
        if (board.count(board.side() ^ 1, Threats.OPEN_FOUR) > 0) {
            moves.listDefences();
        } else {
            moves.listNearStones();
        }
        int chosen = board.point(chosenCell);
        List<int[]> all = new ArrayList<>(List.of(ofMove(chosen)));
        for (int i = 0; i < moves.size(); i++) {
            if (moves.point(i) != chosen) {
                all.add(ofMove(moves.point(i)));
            }
        }
        return all;
    }

    private int[] ofMove(int point) {
        int start = Weights.danger(board) * Promise.WEIGHTS;
        IntStream place = IntStream.of(
                Promise.NEAR_LAST + Promise.offset(point - board.moveBefore(1)),
                Promise.NEAR_OWN + Promise.offset(point - board.moveBefore(2)));
        return IntStream.concat(place, ofPoint(point, Promise.ATTACK, Promise.DEFENCE))
                .map(index -> start + index)
                .toArray();
    }

    private IntStream ofPoint(int point, int ownGroup, int enemyGroup) {
        return IntStream.concat(ofSide(board.side(), point, ownGroup), ofSide(board.side() ^ 1, point, enemyGroup));
    }

    private IntStream ofSide(int who, int point, int group) {
        return IntStream.of(Codes.features(Codes.kind(board.code(who, point)))).map(feature -> group + feature);
    }
}
