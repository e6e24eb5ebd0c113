package snapjaw.games.tictactoe.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import snapjaw.core.BadInputException;
import snapjaw.core.Message;

/** An immutable board of any variant, with the side to move. */
public final class Position {
    public static final int NO_CELL = -1;

    private final Variant variant;
    private final byte[] stones;
    private final int stoneCount;
    private final int lastMove;
    private final List<Integer> winningLine;
    private final int playableBoards;

    private Position(Variant variant, byte[] stones, int stoneCount, int lastMove) {
        this.variant = variant;
        this.stones = stones;
        this.stoneCount = stoneCount;
        this.lastMove = lastMove;
        this.winningLine = lastMove == NO_CELL ? List.of() : lineThrough(lastMove);
        this.playableBoards = variant.rule() == Rule.ULTIMATE ? findPlayableBoards() : 0;
    }

    public static Position empty(Variant variant) {
        return new Position(variant, new byte[variant.cellCount()], 0, NO_CELL);
    }

    public static Position after(Variant variant, List<Integer> moves) {
        Position position = empty(variant);
        for (int move : moves) {
            position = position.play(move);
        }
        return position;
    }

    /** The position after the side to move takes a cell; an illegal move is refused with the reason. */
    public Position play(int cell) {
        if (!isLegal(cell)) {
            throw new BadInputException(whyIllegal(cell));
        }
        byte[] next = stones.clone();
        next[cell] = toMove().stone();
        return new Position(variant, next, stoneCount + 1, cell);
    }

    public Variant variant() {
        return variant;
    }

    public Side toMove() {
        return stoneCount % 2 == 0 ? Side.FIRST : Side.SECOND;
    }

    public int stoneCount() {
        return stoneCount;
    }

    /** The cell taken last, or {@link #NO_CELL}. */
    public int lastMove() {
        return lastMove;
    }

    public boolean isEmpty(int cell) {
        return stones[cell] == Grid.EMPTY;
    }

    public Optional<Side> owner(int cell) {
        if (isEmpty(cell)) {
            return Optional.empty();
        }
        return Optional.of(stones[cell] == Side.FIRST.stone() ? Side.FIRST : Side.SECOND);
    }

    /** The winning cells from end to end; in Ultimate, the middles of the three boards. */
    public List<Integer> winningLine() {
        return winningLine;
    }

    public Optional<Side> winner() {
        return winningLine.isEmpty() ? Optional.empty() : Optional.of(toMove().other());
    }

    /** Whether someone has won, or no move is left. */
    public boolean isOver() {
        return IntStream.range(0, stones.length).noneMatch(this::isLegal);
    }

    public boolean isLegal(int cell) {
        if (cell < 0 || cell >= stones.length || !isEmpty(cell) || !winningLine.isEmpty()) {
            return false;
        }
        return variant.rule() == Rule.ULTIMATE ? (playableBoards >> Ultimate.board(cell) & 1) != 0 : !isForbidden(cell);
    }

    /** Whether renju forbids this cell to the side to move. */
    public boolean isForbidden(int cell) {
        return variant.rule() == Rule.RENJU
                && toMove() == Side.FIRST
                && isEmpty(cell)
                && Renju.isForbidden(new Grid(stones.clone(), variant.width()), cell);
    }

    public List<Integer> legalMoves() {
        return IntStream.range(0, stones.length).filter(this::isLegal).boxed().toList();
    }

    /** Ultimate: a mask of the boards in which the next move may go. */
    public int playableBoards() {
        return playableBoards;
    }

    /** Ultimate: a mask of the boards that a side has won. */
    public int boardsWon(Side side) {
        return Ultimate.boardsWon(stones, side);
    }

    /** Ultimate: a mask of the squares that a side holds in one board. */
    public int squaresOf(int board, Side side) {
        return Ultimate.squaresOf(stones, board, side);
    }

    private int findPlayableBoards() {
        int open = winningLine.isEmpty() ? Ultimate.openBoards(stones) : 0;
        int sentTo = lastMove == NO_CELL ? 0 : open & (1 << Ultimate.square(lastMove));
        return sentTo == 0 ? open : sentTo;
    }

    private List<Integer> lineThrough(int cell) {
        Side mover = toMove().other();
        if (variant.rule() == Rule.ULTIMATE) {
            return Ultimate.winningLine(stones, mover);
        }
        Grid grid = new Grid(stones, variant.width());
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            int excess = grid.runLength(cell, direction) - variant.line();
            if (excess == 0 || (excess > 0 && variant.rule().overlineWins(mover))) {
                return grid.run(cell, direction);
            }
        }
        return List.of();
    }

    private Message whyIllegal(int cell) {
        if (cell < 0 || cell >= stones.length) {
            return Message.of("tictactoe.refused.outside", cell);
        }
        String name = variant.cellName(cell);
        if (isOver()) {
            return Message.of("tictactoe.refused.over", name);
        }
        if (!isEmpty(cell)) {
            return Message.of("tictactoe.refused.taken", name);
        }
        return Message.of(isForbidden(cell) ? "tictactoe.refused.forbidden" : "tictactoe.refused.closed", name);
    }
}
