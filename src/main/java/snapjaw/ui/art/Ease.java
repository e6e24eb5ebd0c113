package snapjaw.ui.art;

import java.util.function.DoubleUnaryOperator;
import javafx.animation.Interpolator;

/** The curves that things move along. Each maps 0 to 0 and 1 to 1, and holds still outside that range. */
public final class Ease extends Interpolator {
    /** Starts fast and settles. */
    public static final Ease OUT = new Ease(t -> 1 - (1 - t) * (1 - t) * (1 - t));
    /** Starts and ends gently. */
    public static final Ease SMOOTH = new Ease(t -> t * t * (3 - 2 * t));
    /** Overshoots by a tenth and springs back. */
    public static final Ease POP = new Ease(t -> 1 + (t - 1) * (t - 1) * (2.7 * (t - 1) + 1.7));

    private final DoubleUnaryOperator shape;

    private Ease(DoubleUnaryOperator shape) {
        this.shape = shape;
    }

    public double at(double progress) {
        return shape.applyAsDouble(Math.clamp(progress, 0, 1));
    }

    @Override
    protected double curve(double progress) {
        return at(progress);
    }
}
