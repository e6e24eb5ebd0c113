package snapjaw.games.tictactoe.solver.ultimate;

import java.util.stream.IntStream;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.model.Ultimate;
import snapjaw.games.tictactoe.solver.search.ProofTable;

/** A mutable Ultimate board for searching. A move is {@code 9 * board + square}; sides are 0 and 1. */
public final class UltimateBoard {
    public static final int MOVES = 81;

    private static final boolean[] HAS_LINE = new boolean[Ultimate.ALL + 1];
    private static final long[] KEYS =
            IntStream.range(0, 1024).mapToLong(ProofTable::hash).toArray();

    static {
        for (int mask = 0; mask <= Ultimate.ALL; mask++) {
            HAS_LINE[mask] = Ultimate.lineIn(mask) != 0;
        }
    }

    /** For each side, its squares in each board. */
    private final int[] squares = new int[2 * Ultimate.BOARDS];

    private final int[] won = new int[2];
    private final int[] playableBefore = new int[MOVES + 1];
    private int closed;
    private int playable;
    private int stones;
    private long key;

    public void load(Position position) {
        closed = 0;
        key = 0;
        won[0] = 0;
        won[1] = 0;
        for (int board = 0; board < Ultimate.BOARDS; board++) {
            for (Side side : Side.values()) {
                int mask = position.squaresOf(board, side);
                squares[side.index() * Ultimate.BOARDS + board] = mask;
                for (int square = 0; square < Ultimate.BOARDS; square++) {
                    key ^= (mask >> square & 1) == 0 ? 0 : keyOf(side.index(), 9 * board + square);
                }
            }
            settle(board, 0);
            settle(board, 1);
        }
        playable = position.playableBoards();
        stones = position.stoneCount();
    }

    public static int cell(int move) {
        return Ultimate.cell(move / 9, move % 9);
    }

    /** Writes the legal moves into a list, and returns how many there are. */
    public int listMoves(int[] list) {
        int count = 0;
        for (int boards = playable; boards != 0; boards &= boards - 1) {
            int board = Integer.numberOfTrailingZeros(boards);
            for (int free = freeSquares(board); free != 0; free &= free - 1) {
                list[count++] = 9 * board + Integer.numberOfTrailingZeros(free);
            }
        }
        return count;
    }

    public void play(int move) {
        int side = side();
        int board = move / 9;
        int square = 1 << (move - 9 * board);
        playableBefore[stones++] = playable;
        squares[side * Ultimate.BOARDS + board] |= square;
        key ^= keyOf(side, move);
        settle(board, side);
        playable = (closed & square) == 0 ? square : Ultimate.ALL & ~closed;
    }

    public void undo(int move) {
        playable = playableBefore[--stones];
        int side = side();
        int board = move / 9;
        squares[side * Ultimate.BOARDS + board] &= ~(1 << (move - 9 * board));
        key ^= keyOf(side, move);
        won[side] &= ~(1 << board);
        closed &= ~(1 << board);
    }

    private void settle(int board, int side) {
        if (HAS_LINE[squares(side, board)]) {
            won[side] |= 1 << board;
            closed |= 1 << board;
        } else if (freeSquares(board) == 0) {
            closed |= 1 << board;
        }
    }

    /** Whether the move just made won the game. */
    public boolean isLost() {
        return HAS_LINE[won[side() ^ 1]];
    }

    /** Whether a side has a line of boards that are its own or still open. */
    boolean canStillWin(int side) {
        return HAS_LINE[won[side] | (Ultimate.ALL & ~closed)];
    }

    /** Whether the mover can win the game with this move. */
    boolean hasWinningMove() {
        int side = side();
        for (int boards = playable; boards != 0; boards &= boards - 1) {
            int board = Integer.numberOfTrailingZeros(boards);
            if (HAS_LINE[won[side] | (1 << board)] && canTake(side, board)) {
                return true;
            }
        }
        return false;
    }

    private boolean canTake(int side, int board) {
        for (int free = freeSquares(board); free != 0; free &= free - 1) {
            if (HAS_LINE[squares(side, board) | Integer.lowestOneBit(free)]) {
                return true;
            }
        }
        return false;
    }

    boolean takesBoard(int move) {
        return HAS_LINE[squares(side(), move / 9) | (1 << (move % 9))];
    }

    boolean isClosed(int board) {
        return (closed >> board & 1) != 0;
    }

    int squares(int side, int board) {
        return squares[side * Ultimate.BOARDS + board];
    }

    private int freeSquares(int board) {
        return Ultimate.ALL & ~(squares[board] | squares[Ultimate.BOARDS + board]);
    }

    int playable() {
        return playable;
    }

    int side() {
        return stones & 1;
    }

    int emptyCount() {
        return MOVES - stones;
    }

    long key() {
        return key ^ KEYS[512 + playable];
    }

    private static long keyOf(int side, int move) {
        return KEYS[side * MOVES + move];
    }
}
