package snapjaw.games.tictactoe.model;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The geometry of Ultimate. Boards, and the squares inside each, are numbered 0 to 8 by rows; a set
 * of either is a nine-bit mask.
 */
public final class Ultimate {
    public static final int BOARDS = 9;
    public static final int ALL = 0b111_111_111;

    /** The eight lines of a 3x3 grid. */
    public static final List<Integer> LINES = List.of(
            0b000_000_111,
            0b000_111_000,
            0b111_000_000,
            0b001_001_001,
            0b010_010_010,
            0b100_100_100,
            0b100_010_001,
            0b001_010_100);

    private Ultimate() {}

    public static int board(int cell) {
        return cell / 27 * 3 + cell % 9 / 3;
    }

    /** A cell's place within its board, which is also the board that it sends the opponent to. */
    public static int square(int cell) {
        return cell / 9 % 3 * 3 + cell % 3;
    }

    public static int cell(int board, int square) {
        return (board / 3 * 3 + square / 3) * 9 + board % 3 * 3 + square % 3;
    }

    /** A full line within a mask, or 0. */
    public static int lineIn(int mask) {
        for (int line : LINES) {
            if ((mask & line) == line) {
                return line;
            }
        }
        return 0;
    }

    /** The squares of one board that a side holds. */
    static int squaresOf(byte[] stones, int board, Side side) {
        int mask = 0;
        for (int square = 0; square < BOARDS; square++) {
            mask |= stones[cell(board, square)] == side.stone() ? 1 << square : 0;
        }
        return mask;
    }

    static int boardsWon(byte[] stones, Side side) {
        int mask = 0;
        for (int board = 0; board < BOARDS; board++) {
            mask |= lineIn(squaresOf(stones, board, side)) != 0 ? 1 << board : 0;
        }
        return mask;
    }

    /** The boards that are neither won nor full. */
    static int openBoards(byte[] stones) {
        int mask = 0;
        for (int board = 0; board < BOARDS; board++) {
            int first = squaresOf(stones, board, Side.FIRST);
            int second = squaresOf(stones, board, Side.SECOND);
            boolean open = (first | second) != ALL && lineIn(first) == 0 && lineIn(second) == 0;
            mask |= open ? 1 << board : 0;
        }
        return mask;
    }

    /** The middle cells of a side's three boards in a row; empty if it has none. */
    static List<Integer> winningLine(byte[] stones, Side side) {
        int line = lineIn(boardsWon(stones, side));
        return IntStream.range(0, BOARDS)
                .filter(board -> (line >> board & 1) != 0)
                .mapToObj(board -> cell(board, 4))
                .toList();
    }
}
