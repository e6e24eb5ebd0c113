package snapjaw.games.jelly.view.blob;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.playground.Layout;
import snapjaw.games.jelly.model.playground.Mould;
import snapjaw.games.jelly.model.playground.Playground;
import snapjaw.games.jelly.model.playground.Tuning;
import snapjaw.games.jelly.model.soft.Blob;
import snapjaw.games.jelly.model.soft.Outline;

class FanPainterTest {
    private static final int SIDE = 240;
    private static final Vec MIDDLE = new Vec(640, 300);
    private static final Vec CORNER = MIDDLE.minus(new Vec(SIDE / 2.0, SIDE / 2.0));

    private static Blob blob(Outline outline, int radius, double angle) {
        Layout.Placed placed = new Layout.Placed(new Mould(outline, radius, 0), MIDDLE, angle, false);
        return new Playground(new Layout(Tuning.DEFAULT, List.of(), List.of(placed)))
                .toys()
                .getFirst()
                .blob();
    }

    /** Red on the left, and blue on the right. */
    private static int[] paint(Blob blob, Vec corner) {
        BufferedImage picture = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 64 * 64).forEach(i -> picture.setRGB(i % 64, i / 64, i % 64 < 32 ? 0xff0000 : 0x0000ff));
        int[] pixels = new int[SIDE * SIDE];
        new FanPainter(pixels, SIDE, SIDE).paint(blob, 1, new Skin(picture), corner, 1);
        return pixels;
    }

    @Property(tries = 40, seed = "3")
    void leavesNoSeamAndHasASoftEdge(
            @ForAll Outline outline,
            @ForAll @IntRange(min = 28, max = 80) int radius,
            @ForAll @IntRange(max = 360) int degrees) {
        int[] pixels = paint(blob(outline, radius, Math.toRadians(degrees)), CORNER);
        assertThat(IntStream.range(0, pixels.length)
                        .filter(i ->
                                Math.hypot(i % SIDE - SIDE / 2.0, Math.floorDiv(i, SIDE) - SIDE / 2.0) < radius * 0.7)
                        .map(i -> pixels[i] >>> 24)
                        .distinct())
                .containsExactly(255);
        assertThat(IntStream.of(pixels).map(pixel -> pixel >>> 24).distinct().count())
                .isGreaterThan(30);
    }

    @Test
    void thePictureTurnsWithTheBody() {
        int left = SIDE * SIDE / 2 + SIDE / 2 - 25;
        Color upright = new Color(paint(blob(Outline.ROUND, 60, 0), CORNER)[left]);
        Color turned = new Color(paint(blob(Outline.ROUND, 60, Math.PI), CORNER)[left]);
        assertThat(upright.getRed()).isGreaterThan(upright.getBlue() + 100);
        assertThat(turned.getBlue()).isGreaterThan(turned.getRed() + 100);
    }

    @Test
    void aBlobOverTheEdgeIsCutOffAndDoesNotWrapRound() {
        int[] pixels = paint(blob(Outline.STAR, 80, 1), MIDDLE);
        assertThat(pixels[0]).isNotZero();
        assertThat(IntStream.range(0, SIDE).map(row -> pixels[row * SIDE + SIDE - 1]))
                .containsOnly(0);
    }
}
