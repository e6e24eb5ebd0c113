package snapjaw.games.tictactoe.solver.line;

import java.util.Arrays;
import snapjaw.games.tictactoe.model.Grid;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Renju;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.search.ProofTable;
import snapjaw.games.tictactoe.solver.search.Score;

/**
 * The engine's mutable board. For every empty point and each side it keeps a code: the four {@link
 * Shapes} that a stone there would make. A move updates only the points in line with it, and with
 * them the sets of points that make each of the {@link Threats}. Sides are 0 and 1.
 */
public final class LineBoard {
    private static final int MAX_PLIES = 640;
    private static final int MAX_CHANGES_PER_MOVE = 41;
    private static final long TURN_KEY = ProofTable.hash(-1);

    private final LineRule rule;
    private final Weights weights;
    private final Shapes shapes;
    private final int reach;
    private final int lastWord;
    private final byte[] firstThreats;
    private final byte[] secondThreats = Threats.byCode(false);
    private final byte[] stones = new byte[Points.COUNT];
    private final Grid grid = new Grid(stones, Points.STRIDE);

    /** The stones of each row, column and diagonal, two bits a point. */
    private final long[] lines = new long[Points.LINES];

    /** The first side's code in the low half, the second's in the high half; 0 on a taken point. */
    private final int[] codes = new int[Points.COUNT];

    private final int[] threatCounts = new int[2 * Threats.COUNT];
    private final long[] threatSets = new long[2 * Threats.COUNT * Points.WORDS];

    // For each ply: its move, and where its changes start in the journal.
    private final int[] moves = new int[MAX_PLIES];
    private final int[] journalStarts = new int[MAX_PLIES];

    // The journal: each point that changed, with its old codes above its new ones.
    private final short[] changedPoints = new short[MAX_PLIES * MAX_CHANGES_PER_MOVE];
    private final long[] changes = new long[MAX_PLIES * MAX_CHANGES_PER_MOVE];

    /** The network's sums: zeros, those of the empty board, and then those after each ply. */
    private final long[] sums = new long[(MAX_PLIES + 2) * Network.WORDS];

    private int summed;

    private int journalSize;
    private int ply;
    private int side;
    private int emptyCount;
    private long key;

    public LineBoard(LineRule rule, Weights weights) {
        this.rule = rule;
        this.weights = weights;
        this.shapes = new Shapes(rule);
        this.reach = rule.reach();
        this.lastWord = Points.of(0, rule.height() - 1) / Long.SIZE;
        this.firstThreats = Threats.byCode(rule.isRenju());
        Arrays.fill(stones, Grid.WALL);
        Arrays.fill(lines, -1L);
        emptyCount = rule.width() * rule.height();
        for (int cell = 0; cell < emptyCount; cell++) {
            toggle(point(cell), Grid.WALL);
        }
        for (int cell = 0; cell < emptyCount; cell++) {
            int point = point(cell);
            for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                refresh(point, direction, line(point, direction), Points.place(point, direction));
            }
        }
    }

    /** An empty board, judged by the weights that ship with the game. */
    static LineBoard of(Variant variant) {
        return new LineBoard(LineRule.of(variant), Weights.trained());
    }

    /** Takes every stone off. */
    public void clear() {
        while (ply > 0) {
            undo();
        }
    }

    /** Sets up a position, with its last move played last. */
    public void load(Position position) {
        clear();
        int last = position.lastMove();
        for (int cell = 0; cell < position.variant().cellCount(); cell++) {
            if (cell != last && !position.isEmpty(cell)) {
                add(cell, position.owner(cell).orElseThrow().stone());
            }
        }
        if (last != Position.NO_CELL) {
            add(last, position.toMove().other().stone());
        }
        giveTurnTo(position.toMove());
    }

    /** Puts a side's stone, or a wall, on an empty cell. The turn passes. */
    public void add(int cell, byte stone) {
        place(point(cell), stone);
    }

    public void giveTurnTo(Side mover) {
        if (side != mover.index()) {
            pass();
        }
    }

    void play(int point) {
        place(point, side + 1);
    }

    void pass() {
        beginPly(Points.NONE);
    }

    void undo() {
        int point = moves[--ply];
        side ^= 1;
        summed = Math.min(summed, ply + 1);
        if (point == Points.NONE) {
            return;
        }
        for (int start = journalStarts[ply]; journalSize > start; ) {
            journalSize--;
            setCodes(changedPoints[journalSize], (int) (changes[journalSize] >>> 32));
        }
        toggle(point, stones[point]);
        emptyCount++;
    }

    private void beginPly(int point) {
        moves[ply] = point;
        journalStarts[ply] = journalSize;
        ply++;
        side ^= 1;
    }

    private void place(int point, int stone) {
        beginPly(point);
        toggle(point, stone);
        emptyCount--;
        change(point, 0);
        long span = Points.EVEN_BITS & ((1L << (4 * reach + 2)) - 1);
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            long line = line(point, direction);
            int place = Points.place(point, direction);
            int step = Points.step(direction);
            long empty = ~(line | (line >>> 1)) & (span << (2 * (place - reach)));
            for (; empty != 0; empty &= empty - 1) {
                int other = Long.numberOfTrailingZeros(empty) >> 1;
                refresh(point + (other - place) * step, direction, line, other);
            }
        }
    }

    private void toggle(int point, int stone) {
        stones[point] = (byte) (stones[point] ^ stone);
        key ^= ProofTable.hash(4L * point + stone);
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            lines[Points.line(point, direction)] ^= (long) stone << (2 * Points.place(point, direction));
        }
    }

    private void refresh(int point, int direction, long line, int place) {
        int both = shapes.at(line, place);
        int shift = 4 * direction;
        int spread = (both & 0x0f) | ((both & 0xf0) << 12);
        int updated = (codes[point] & ~(0x000f_000f << shift)) | (spread << shift);
        if (updated != codes[point]) {
            change(point, updated);
        }
    }

    private void change(int point, int updated) {
        changedPoints[journalSize] = (short) point;
        changes[journalSize++] = ((long) codes[point] << 32) | (updated & 0xffff_ffffL);
        setCodes(point, updated);
    }

    private void setCodes(int point, int updated) {
        int old = codes[point];
        codes[point] = updated;
        moveBetweenSets(point, firstThreats[old & 0xffff], firstThreats[updated & 0xffff]);
        moveBetweenSets(
                point, Threats.COUNT + secondThreats[old >>> 16], Threats.COUNT + secondThreats[updated >>> 16]);
    }

    private void moveBetweenSets(int point, int from, int to) {
        if (from != to) {
            threatCounts[from]--;
            threatCounts[to]++;
            threatSets[from * Points.WORDS + (point >> 6)] ^= 1L << point;
            threatSets[to * Points.WORDS + (point >> 6)] ^= 1L << point;
        }
    }

    /** The static {@link Score} for the side to move. */
    int evaluate() {
        // Many positions are never judged, so the sums catch up only now.
        for (; summed <= ply; summed++) {
            int start = summed == 0 ? 0 : journalStarts[summed - 1];
            int end = summed == ply ? journalSize : journalStarts[summed];
            weights.network().addChanges(sums, summed, changes, start, end);
        }
        return weights.network().score(sums, ply + 1, side);
    }

    /** Whether the side to move may take an empty point. */
    boolean isAllowed(int point) {
        if (!isRestricted(side) || threat(0, point) == Threats.FIVE) {
            return true;
        }
        int code = code(0, point);
        boolean suspect = Threats.count(code, Shapes.OPEN_THREE, Shapes.WIDE_OPEN_THREE) > 1;
        return !Threats.isFoul(code) && !(suspect && Renju.isForbidden(grid, point));
    }

    boolean isRestricted(int who) {
        return who == 0 && rule.isRenju();
    }

    /** The threat that a side would still have on a point, were another in line with it blocked. */
    int threatIfBlocked(int who, int point, int direction, int steps) {
        int place = Points.place(point, direction);
        long line = line(point, direction) | ((long) (2 - who) << (2 * (place + steps)));
        int shape = Shapes.in(shapes.at(line, place), who);
        int code = (code(who, point) & ~(15 << (4 * direction))) | (shape << (4 * direction));
        return (who == 0 ? firstThreats : secondThreats)[code];
    }

    /** Writes the points where a side makes a threat into a list, and returns the list's new end. */
    int collect(int who, int threat, int[] list, int start) {
        int end = start + count(who, threat);
        int set = (who * Threats.COUNT + threat) * Points.WORDS;
        for (int word = Points.BORDER / 2, next = start; next < end; word++) {
            for (long bits = threatSets[set + word]; bits != 0; bits &= bits - 1) {
                list[next++] = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
            }
        }
        return end;
    }

    /** One point where a side makes a threat, or {@link Points#NONE}. */
    int find(int who, int threat) {
        int set = (who * Threats.COUNT + threat) * Points.WORDS;
        for (int word = Points.BORDER / 2; word <= lastWord; word++) {
            if (threatSets[set + word] != 0) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(threatSets[set + word]);
            }
        }
        return Points.NONE;
    }

    int count(int who, int threat) {
        return threatCounts[who * Threats.COUNT + threat];
    }

    int code(int who, int point) {
        return (codes[point] >>> (16 * who)) & 0xffff;
    }

    int threat(int who, int point) {
        return (who == 0 ? firstThreats : secondThreats)[code(who, point)];
    }

    /** The stones along the line through a point, two bits each. */
    long line(int point, int direction) {
        return lines[Points.line(point, direction)];
    }

    /** The move made some plies ago, or {@link Points#NONE}. */
    int moveBefore(int plies) {
        return ply >= plies ? moves[ply - plies] : Points.NONE;
    }

    boolean isEmpty(int point) {
        return stones[point] == Grid.EMPTY;
    }

    int emptyCount() {
        return emptyCount;
    }

    int side() {
        return side;
    }

    long key() {
        return side == 0 ? key : key ^ TURN_KEY;
    }

    LineRule rule() {
        return rule;
    }

    Promise promise() {
        return weights.promise(Weights.danger(this));
    }

    int point(int cell) {
        return Points.of(cell % rule.width(), cell / rule.width());
    }

    int cell(int point) {
        return (Points.y(point) - Points.BORDER) * rule.width() + Points.x(point) - Points.BORDER;
    }
}
