package snapjaw.games.tictactoe.solver.line;

import snapjaw.games.tictactoe.model.Grid;
import snapjaw.games.tictactoe.model.Side;

/**
 * What a stone on an empty point would make along one line. Shapes have their Gomoku names, but are
 * defined by distance from a win, so they serve any length: a "four" is one move short, an "open
 * four" can be completed in two places, an "open three" is one move from an open four, and so on.
 *
 * <p>A window is the stones on either side of the point, two bits each. Its shapes are worked out
 * when first needed, from those of the windows that have one more stone.
 */
final class Shapes {
    static final int DEAD = 0;

    /** Renju: an overline, or two fours in one line. */
    static final int FOUL = 1;

    static final int ONE = 2;
    static final int OPEN_ONE = 3;
    static final int TWO = 4;
    static final int WIDE_TWO = 5;
    static final int OPEN_TWO = 6;
    static final int WIDE_OPEN_TWO = 7;
    static final int WIDEST_OPEN_TWO = 8;
    static final int THREE = 9;
    static final int WIDE_THREE = 10;
    static final int OPEN_THREE = 11;
    static final int WIDE_OPEN_THREE = 12;
    static final int FOUR = 13;
    static final int OPEN_FOUR = 14;
    static final int FIVE = 15;
    static final int COUNT = 16;

    /** The second side has no fouls, so a pair of shapes with these bits flipped is never 0, which means unknown. */
    private static final int KNOWN = FOUL << 4;

    private final LineRule rule;
    private final int reach;
    private final int halfMask;
    private final byte[] table;

    Shapes(LineRule rule) {
        this.rule = rule;
        this.reach = rule.reach();
        this.halfMask = (1 << (2 * reach)) - 1;
        this.table = new byte[1 << (4 * reach)];
    }

    /** The shape in one direction, from a point's code of four shapes. */
    static int in(int code, int direction) {
        return (code >> (4 * direction)) & 15;
    }

    /** The first side's shape in bits 0 to 3 and the second's in bits 4 to 7, for a place in a line. */
    int at(long line, int place) {
        int around = (int) (line >>> (2 * (place - reach)));
        return of((around & halfMask) | ((around >>> 2) & (halfMask << (2 * reach))));
    }

    private int of(int window) {
        int known = table[window] & 0xff;
        return known != 0 ? known ^ KNOWN : learn(window);
    }

    private int learn(int window) {
        int both = classify(window, Side.FIRST) | (classify(window, Side.SECOND) << 4);
        table[window] = (byte) (both ^ KNOWN);
        return both;
    }

    private int classify(int window, Side side) {
        int before = span(window, side, -1, false);
        int after = span(window, side, 1, false);
        int excess = before + 1 + after - rule.line();
        boolean restricted = rule.isRenju() && side == Side.FIRST;
        if (excess > 0 && !rule.rule().overlineWins(side)) {
            return restricted ? FOUL : DEAD;
        }
        if (excess >= 0) {
            byte enemy = side.other().stone();
            boolean capped = stone(window, -before - 1) == enemy && stone(window, after + 1) == enemy;
            return rule.caro() && capped ? DEAD : FIVE;
        }
        int from = -span(window, side, -1, true);
        int to = span(window, side, 1, true);
        if (to - from + 1 < rule.line()) {
            return DEAD;
        }
        int[] next = new int[COUNT];
        for (int offset = from; offset <= to; offset++) {
            if (offset != 0 && stone(window, offset) == Grid.EMPTY) {
                next[in(of(window | (side.stone() << shift(offset))), side.index())]++;
            }
        }
        return restricted && next[FIVE] > 1 && excess != -1 ? FOUL : oneMoveBefore(next);
    }

    /** Names a shape by how many moves turn it into each of the others. */
    private static int oneMoveBefore(int[] next) {
        int openThrees = next[OPEN_THREE] + next[WIDE_OPEN_THREE];
        int threes = next[THREE] + next[WIDE_THREE];
        if (next[FIVE] > 0) {
            return next[FIVE] > 1 ? OPEN_FOUR : FOUR;
        } else if (next[OPEN_FOUR] > 0) {
            return next[OPEN_FOUR] > 1 ? WIDE_OPEN_THREE : OPEN_THREE;
        } else if (next[FOUR] > 0) {
            return next[FOUR] > 2 ? WIDE_THREE : THREE;
        } else if (openThrees > 0) {
            return OPEN_TWO + Math.clamp(openThrees - 2L, 0, 2);
        } else if (threes > 0) {
            return threes > 3 ? WIDE_TWO : TWO;
        } else if (next[OPEN_TWO] + next[WIDE_OPEN_TWO] + next[WIDEST_OPEN_TWO] > 0) {
            return OPEN_ONE;
        }
        return next[TWO] + next[WIDE_TWO] + next[ONE] + next[OPEN_ONE] > 0 ? ONE : DEAD;
    }

    /** How many of a side's stones, and empty points if those count, follow the middle one way. */
    private int span(int window, Side side, int way, boolean overEmpty) {
        int steps = 0;
        while (true) {
            int stone = stone(window, way * (steps + 1));
            if (stone != side.stone() && !(overEmpty && stone == Grid.EMPTY)) {
                return steps;
            }
            steps++;
        }
    }

    private int stone(int window, int offset) {
        return Math.abs(offset) > reach ? Grid.WALL : (window >> shift(offset)) & 3;
    }

    private int shift(int offset) {
        return 2 * (offset < 0 ? reach + offset : reach + offset - 1);
    }
}
