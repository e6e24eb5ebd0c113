package snapjaw.games.tictactoe.solver.line;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import snapjaw.games.tictactoe.model.Grid;
import snapjaw.games.tictactoe.solver.search.Score;

/**
 * The engine's judgement, learnt from its own games: what a position is worth, and how promising a
 * move looks. Both are sums of weights, one for each shape, pair of shapes and threat on a point.
 */
public final class Weights {
    /** Weight units in one point of {@link Score}. */
    static final int PER_POINT = 16;

    public static final int PER_LOGIT = PER_POINT * Score.PER_LOGIT;

    /** The weight units in one unit of a move's promise, which has 100 to the logit. */
    private static final int PER_PROMISE = PER_LOGIT / 100;

    private static final int PAIRS = Shapes.COUNT * (Shapes.COUNT + 1) / 2;
    private static final int CODE_FEATURES = Shapes.COUNT + PAIRS + Threats.COUNT;
    private static final int MAX_TALLY = 3;
    private static final int FAR = 5;
    private static final int OFFSETS = (FAR + 1) * (FAR + 1);

    // Where each group of weights starts.
    static final int MOVER = 0;
    static final int WAITER = MOVER + CODE_FEATURES;
    static final int ATTACK = WAITER + CODE_FEATURES;
    static final int DEFENCE = ATTACK + CODE_FEATURES;
    private static final int TALLIES = DEFENCE + CODE_FEATURES;
    static final int NEAR_LAST = TALLIES + 2 * Threats.COUNT * (MAX_TALLY + 1);
    static final int NEAR_OWN = NEAR_LAST + OFFSETS;
    public static final int COUNT = NEAR_OWN + OFFSETS;

    private static final class Trained {
        static final Weights WEIGHTS = read("/levels/tictactoe/gomoku-weights.txt");
    }

    private final int[] values;
    private final long[] worth = new long[Threats.CODES];
    private final short[] attack = new short[Threats.CODES];
    private final short[] defence = new short[Threats.CODES];
    private final short[] nearLast = new short[2 * Points.COUNT];
    private final short[] nearOwn = new short[2 * Points.COUNT];

    public Weights(int[] values) {
        this.values = values.clone();
        // Code 0 is a taken or useless point, and is worth nothing.
        for (int code = 1; code < Threats.CODES; code++) {
            int[] features = features(code);
            worth[code] = ((long) sum(MOVER, features) << 32) + sum(WAITER, features);
            attack[code] = (short) (sum(ATTACK, features) / PER_PROMISE);
            defence[code] = (short) (sum(DEFENCE, features) / PER_PROMISE);
        }
        for (int gap = -Points.COUNT; gap < Points.COUNT; gap++) {
            nearLast[Points.COUNT + gap] = (short) (values[NEAR_LAST + offset(gap)] / PER_PROMISE);
            nearOwn[Points.COUNT + gap] = (short) (values[NEAR_OWN + offset(gap)] / PER_PROMISE);
        }
    }

    /** The weights that ship with the game. */
    public static Weights trained() {
        return Trained.WEIGHTS;
    }

    private static Weights read(String resource) {
        try (InputStream in = Objects.requireNonNull(Weights.class.getResourceAsStream(resource))) {
            String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            return new Weights(Arrays.stream(text.strip().split("\\s+", -1))
                    .mapToInt(Integer::parseInt)
                    .toArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The weights, within a group, that apply to a code: four shapes, six pairs and a threat. */
    static int[] features(int code) {
        int[] features = new int[11];
        int count = 0;
        for (int i = 0; i < Grid.DIRECTIONS; i++) {
            features[count++] = Shapes.in(code, i);
            for (int j = 0; j < i; j++) {
                int high = Math.max(Shapes.in(code, i), Shapes.in(code, j));
                int low = Math.min(Shapes.in(code, i), Shapes.in(code, j));
                features[count++] = Shapes.COUNT + high * (high + 1) / 2 + low;
            }
        }
        features[count] = Shapes.COUNT + PAIRS + Threats.byCode(false)[code];
        return features;
    }

    /** The weight for having so many points that make a threat. */
    static int tally(boolean mover, int threat, int count) {
        int row = mover ? threat : Threats.COUNT + threat;
        return TALLIES + row * (MAX_TALLY + 1) + Math.min(count, MAX_TALLY);
    }

    /** The weight, within a group, for the difference between two points. */
    static int offset(int gap) {
        int rows = Math.floorDiv(gap + Points.STRIDE / 2, Points.STRIDE);
        int dx = Math.abs(gap - rows * Points.STRIDE);
        int dy = Math.abs(rows);
        return Math.max(dx, dy) > FAR ? 0 : Math.max(dx, dy) * (FAR + 1) + Math.min(dx, dy);
    }

    private int sum(int group, int[] features) {
        int sum = 0;
        for (int feature : features) {
            sum += values[group + feature];
        }
        return sum;
    }

    public int get(int index) {
        return values[index];
    }

    /** A code's worth to the side to move and to the side that waits, packed so that they add up. */
    long worth(int code) {
        return worth[code];
    }

    static int asMover(long worth) {
        return (int) ((worth - asWaiter(worth)) >> 32);
    }

    static int asWaiter(long worth) {
        return (int) worth;
    }

    /** How promising a point is, from what it makes for the mover and what it denies the opponent. */
    int promise(int ownCode, int enemyCode) {
        return attack[ownCode] + defence[enemyCode];
    }

    /** The promise added by being close to the opponent's last move and to the mover's own. */
    int nearness(int point, int last, int own) {
        return nearLast[Points.COUNT + point - last] + nearOwn[Points.COUNT + point - own];
    }
}
