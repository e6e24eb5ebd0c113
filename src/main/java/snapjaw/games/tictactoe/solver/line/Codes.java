package snapjaw.games.tictactoe.solver.line;

import java.util.Arrays;
import snapjaw.games.tictactoe.model.Grid;

/** What the engine's judgement sees in a point's code: four shapes, their six pairs, and the threat. */
final class Codes {
    private static final int PAIRS = Shapes.COUNT * (Shapes.COUNT + 1) / 2;

    private static final int FEATURES_OF_A_KIND = 4 + 6 + 1;

    static final int FEATURES = Shapes.COUNT + PAIRS + Threats.COUNT;

    /** The ways to pick four of the shapes, in any order. */
    static final int KINDS = 3_876;

    private static final short[] KIND = new short[Threats.CODES];
    private static final int[] EXAMPLE = new int[KINDS];

    static {
        short kinds = 0;
        for (int code = 0; code < Threats.CODES; code++) {
            int lowest = lowestAlike(code);
            KIND[code] = lowest == code ? kinds++ : KIND[lowest];
            EXAMPLE[KIND[code]] = lowest;
        }
    }

    private Codes() {}

    /** Codes are of one kind if they differ only in which direction has which shape. */
    static int kind(int code) {
        return KIND[code];
    }

    /**
     * The features of a kind. Kind 0 stands for every point that no stone helps. It has none, so that
     * the size of the board doesn't sway the judgement.
     */
    static int[] features(int kind) {
        int code = EXAMPLE[kind];
        int[] features = new int[FEATURES_OF_A_KIND];
        int count = 0;
        for (int i = 0; i < Grid.DIRECTIONS; i++) {
            int low = Shapes.in(code, i);
            features[count++] = low;
            for (int j = 0; j < i; j++) {
                int high = Shapes.in(code, j);
                features[count++] = Shapes.COUNT + high * (high + 1) / 2 + low;
            }
        }
        features[count] = Shapes.COUNT + PAIRS + Threats.byCode(false)[code];
        return kind == 0 ? new int[0] : features;
    }

    private static int lowestAlike(int code) {
        int[] shapes = {Shapes.in(code, 0), Shapes.in(code, 1), Shapes.in(code, 2), Shapes.in(code, 3)};
        Arrays.sort(shapes);
        return shapes[3] <= Shapes.OPEN_ONE ? 0 : (shapes[0] << 12) | (shapes[1] << 8) | (shapes[2] << 4) | shapes[3];
    }
}
