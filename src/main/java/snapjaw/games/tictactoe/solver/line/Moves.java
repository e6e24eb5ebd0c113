package snapjaw.games.tictactoe.solver.line;

import snapjaw.games.tictactoe.model.Grid;

/** A reusable list of points for the side to move, handed out in order of their rank. */
final class Moves {
    private static final int CAPACITY = 512;
    private static final int POINT_BITS = 10;

    private final LineBoard board;

    /** Each is a point in the low bits, under its rank once ranked. */
    private final int[] items = new int[CAPACITY];

    private int size;

    Moves(LineBoard board) {
        this.board = board;
    }

    int size() {
        return size;
    }

    int point(int index) {
        return items[index] & (Points.COUNT - 1);
    }

    int rank(int index) {
        return items[index] >> POINT_BITS;
    }

    void setRank(int index, int rank) {
        items[index] = (rank << POINT_BITS) | point(index);
    }

    /** Ranks every move by how promising it looks. */
    void rankByPromise() {
        Promise promise = board.promise();
        int me = board.side();
        int last = board.moveBefore(1);
        int own = board.moveBefore(2);
        for (int i = 0; i < size; i++) {
            int point = point(i);
            int shapes = promise.ofCodes(board.code(me, point), board.code(me ^ 1, point));
            setRank(i, shapes + promise.ofPlace(point, last, own));
        }
    }

    /** Brings the best of the moves from an index onwards to that index, and returns its point. */
    int pick(int index) {
        int best = index;
        int bestItem = items[index];
        for (int i = index + 1; i < size; i++) {
            if (items[i] > bestItem) {
                best = i;
                bestItem = items[i];
            }
        }
        items[best] = items[index];
        items[index] = bestItem;
        return point(index);
    }

    /** Lists every empty point. */
    void listAll() {
        size = 0;
        for (int row = 0; row < board.rule().height(); row++) {
            addRow(row, -1L);
        }
    }

    /** Lists the empty points within two of a stone, or three along a line; failing that, all. */
    void listNearStones() {
        size = 0;
        long above3 = 0;
        long above2 = 0;
        long above1 = 0;
        long level = stonesIn(0);
        long below1 = stonesIn(1);
        long below2 = stonesIn(2);
        for (int row = 0; row < board.rule().height(); row++) {
            long below3 = stonesIn(row + 3);
            long close = above2 | above1 | level | below1 | below2;
            long far = above3 | below3;
            long straight = far | level;
            close |= (close << 2) | (close >>> 2);
            addRow(row, close | (close << 2) | (close >>> 2) | far | (straight << 6) | (straight >>> 6));
            above3 = above2;
            above2 = above1;
            above1 = level;
            level = below1;
            below1 = below2;
            below2 = below3;
        }
        if (size == 0) {
            listAll();
        }
    }

    /** Drops the points where the mover makes no shape at least this strong. */
    void keepShapesFrom(int weakest) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (Threats.count(board.code(board.side(), point(i)), weakest, Shapes.FIVE) > 0) {
                items[kept++] = items[i];
            }
        }
        size = kept;
    }

    /** Lists the mover's points that make threats in a range. */
    void listThreats(int weakest, int strongest) {
        size = 0;
        addThreats(weakest, strongest);
    }

    /** Lists the answers to a threatened open four: the points that stop it, and the mover's fours. */
    void listDefences() {
        int me = board.side();
        int enemy = me ^ 1;
        int threats = board.collect(enemy, Threats.OPEN_FOUR, items, 0);
        int target = items[0];
        int reach = board.rule().reach();
        size = threats;
        addIfStopsAll(target, threats);
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            if (Shapes.in(board.code(enemy, target), direction) >= Shapes.FOUR) {
                for (int steps = -reach; steps <= reach; steps++) {
                    if (steps != 0) {
                        addIfStopsAll(target + steps * Points.step(direction), threats);
                    }
                }
            }
        }
        size -= threats;
        System.arraycopy(items, threats, items, 0, size);
        addThreats(Threats.FOUR, Threats.OPEN_FOUR);
    }

    private void addIfStopsAll(int block, int threats) {
        if (!board.isEmpty(block) || board.threat(board.side(), block) >= Threats.FOUR) {
            return;
        }
        for (int i = 0; i < threats; i++) {
            if (!stops(block, items[i])) {
                return;
            }
        }
        items[size++] = block;
    }

    private boolean stops(int block, int threat) {
        if (block == threat) {
            return true;
        }
        if (!Points.inLine(block, threat, board.rule().reach())) {
            return false;
        }
        int dx = Points.x(block) - Points.x(threat);
        int dy = Points.y(block) - Points.y(threat);
        int diagonal = dx == dy ? 2 : 3;
        int straight = dy == 0 ? 0 : 1;
        int direction = dx == 0 || dy == 0 ? straight : diagonal;
        int left = board.threatIfBlocked(board.side() ^ 1, threat, direction, dx == 0 ? dy : dx);
        return left < Threats.OPEN_FOUR;
    }

    private void addThreats(int weakest, int strongest) {
        for (int threat = strongest; threat >= weakest; threat--) {
            size = board.collect(board.side(), threat, items, size);
        }
    }

    private long stonesIn(int row) {
        long line = board.line(Points.of(0, row), 0);
        return (line ^ (line >>> 1)) & Points.EVEN_BITS;
    }

    private void addRow(int row, long wanted) {
        int start = Points.of(-Points.BORDER, row);
        long line = board.line(start, 0);
        for (long bits = wanted & ~(line | (line >>> 1)) & Points.EVEN_BITS; bits != 0; bits &= bits - 1) {
            items[size++] = start + (Long.numberOfTrailingZeros(bits) >> 1);
        }
    }
}
