package snapjaw.games.jelly.view.land;

import java.awt.Color;
import snapjaw.games.jelly.model.course.Course;

/**
 * The colours of a world that its pictures in {@code resources/art/jelly} don't hold.
 *
 * @param above fills the window above the sky's picture
 * @param below fills it below the nearest layer's
 */
record Palette(String folder, int above, int below, Color turf, Color turfLight, Color turfShade, Color rim) {
    static Palette of(Course.Theme theme) {
        return switch (theme) {
            case MEADOW -> of("meadow", 0x7fd6e6, 0x52a77c, 0x7ccf4f, 0xb9ee7e, 0x4ea43f, 0x7d4524);
            case GROTTO -> of("grotto", 0x171a42, 0x171a42, 0x3fd0b4, 0xa8f7dc, 0x21968f, 0x4a3577);
            case PEAKS -> of("peaks", 0x7a74cf, 0xdfa0bb, 0xfff3f0, 0xffffff, 0xe9bfd6, 0x8a3d3a);
        };
    }

    private static Palette of(String name, int above, int below, int turf, int light, int shade, int rim) {
        return new Palette(
                "jelly/" + name + "/",
                above,
                below,
                new Color(turf),
                new Color(light),
                new Color(shade),
                new Color(rim));
    }
}
