package snapjaw.ui;

import java.util.function.DoubleConsumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Slider;

/** Sliders whose track is filled up to the thumb. */
public final class Sliders {
    private static final int STEP_PERCENT = 5;

    private Sliders() {}

    public static Slider of(double least, double most, double value) {
        Slider slider = new Slider(least, most, value);
        // Whole percents, because JavaFX keeps every inline style that it has parsed.
        slider.styleProperty()
                .bind(slider.valueProperty()
                        .map(now -> Math.round(100 * (now.doubleValue() - least) / Math.max(1, most - least)))
                        .map(share -> "-groove: linear-gradient(to right, -leaf " + share + "%, -wood-light " + share
                                + "%)"));
        return slider;
    }

    /** Sets a share that is at most 1, in steps of 5%. The text is what a screen reader says. */
    public static Slider share(String textKey, double least, double value, DoubleConsumer changed) {
        Slider slider = of(100 * least, 100, 100 * value);
        slider.setAccessibleText(Text.of(textKey));
        slider.setBlockIncrement(STEP_PERCENT);
        percentOf(slider).subscribe((before, percent) -> changed.accept(percent / 100.0));
        return slider;
    }

    /** Where a slider from {@link #share} stands. */
    public static ObservableValue<Long> percentOf(Slider slider) {
        return slider.valueProperty().map(exact -> Math.round(exact.doubleValue() / STEP_PERCENT) * STEP_PERCENT);
    }
}
