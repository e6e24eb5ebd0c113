package snapjaw.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Rectangle2D;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PlacementProperties {
    /** A laptop, and a larger monitor above it to the left. */
    private static final List<Rectangle2D> DISPLAYS =
            List.of(new Rectangle2D(0, 24, 1366, 744), new Rectangle2D(-2560, -900, 2560, 1440));

    @Property(seed = "8", tries = 500)
    void aWindowEndsUpWhollyOnOneDisplayAndStaysThere(
            @ForAll @IntRange(min = -5000, max = 5000) int x,
            @ForAll @IntRange(min = -3000, max = 3000) int y,
            @ForAll @IntRange(min = 1, max = 4000) int width,
            @ForAll @IntRange(min = 1, max = 2500) int height) {
        Rectangle2D wanted = new Rectangle2D(x, y, width, height);
        Rectangle2D placed = Placement.within(DISPLAYS, wanted);
        assertThat(DISPLAYS).anyMatch(display -> display.contains(placed));
        assertThat(Placement.within(DISPLAYS, placed)).isEqualTo(placed);
        assertThat(placed.equals(wanted)).isEqualTo(DISPLAYS.stream().anyMatch(display -> display.contains(wanted)));
    }
}
