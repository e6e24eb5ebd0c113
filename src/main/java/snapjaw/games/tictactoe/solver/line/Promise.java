package snapjaw.games.tictactoe.solver.line;

/**
 * How promising a move looks, in hundredths of a logit: what it makes for the mover, what it denies
 * the opponent, and where it lies from the last two moves.
 */
final class Promise {
    private static final int FAR = 5;
    private static final int OFFSETS = (FAR + 1) * (FAR + 1);
    private static final int PER_LOGIT = 100;

    // Where each group of weights starts.
    static final int ATTACK = 0;
    static final int DEFENCE = ATTACK + Codes.FEATURES;
    static final int NEAR_LAST = DEFENCE + Codes.FEATURES;
    static final int NEAR_OWN = NEAR_LAST + OFFSETS;
    static final int WEIGHTS = NEAR_OWN + OFFSETS;

    private final short[] attack = new short[Codes.KINDS];
    private final short[] defence = new short[Codes.KINDS];
    private final short[] nearLast = new short[2 * Points.COUNT];
    private final short[] nearOwn = new short[2 * Points.COUNT];

    Promise(int[] weights) {
        for (int kind = 0; kind < Codes.KINDS; kind++) {
            attack[kind] = sum(weights, ATTACK, Codes.features(kind));
            defence[kind] = sum(weights, DEFENCE, Codes.features(kind));
        }
        for (int gap = -Points.COUNT; gap < Points.COUNT; gap++) {
            nearLast[Points.COUNT + gap] = sum(weights, NEAR_LAST, offset(gap));
            nearOwn[Points.COUNT + gap] = sum(weights, NEAR_OWN, offset(gap));
        }
    }

    private static short sum(int[] weights, int group, int... features) {
        int sum = 0;
        for (int feature : features) {
            sum += weights[group + feature];
        }
        return (short) (sum * PER_LOGIT / Weights.ONE);
    }

    /** The weight, within a group, for the difference between two points. */
    static int offset(int gap) {
        int rows = Math.floorDiv(gap + Points.STRIDE / 2, Points.STRIDE);
        int dx = Math.abs(gap - rows * Points.STRIDE);
        int dy = Math.abs(rows);
        return Math.max(dx, dy) > FAR ? 0 : Math.max(dx, dy) * (FAR + 1) + Math.min(dx, dy);
    }

    int ofCodes(int own, int enemy) {
        return attack[Codes.kind(own)] + defence[Codes.kind(enemy)];
    }

    /** What being close to the opponent's last move and to the mover's own adds. */
    int ofPlace(int point, int last, int own) {
        return nearLast[Points.COUNT + point - last] + nearOwn[Points.COUNT + point - own];
    }
}
