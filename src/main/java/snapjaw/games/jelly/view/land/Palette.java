package snapjaw.games.jelly.view.land;

import java.awt.Color;
import snapjaw.core.Ids;
import snapjaw.games.jelly.model.course.Course;

/** The colours of a world's ground that its pictures in {@code resources/art/jelly} don't hold. */
record Palette(String folder, Color turf, Color turfLight, Color turfShade, Color rim) {
    static Palette of(Course.Theme theme) {
        return switch (theme) {
            case MEADOW -> of(theme, 0x7ccf4f, 0xb9ee7e, 0x4ea43f, 0x7d4524);
            case GROTTO -> of(theme, 0x3fd0b4, 0xa8f7dc, 0x21968f, 0x4a3577);
            case PEAKS -> of(theme, 0xfff3f0, 0xffffff, 0xe9bfd6, 0x8a3d3a);
        };
    }

    private static Palette of(Course.Theme theme, int turf, int light, int shade, int rim) {
        return new Palette(
                "jelly/" + Ids.of(theme) + "/", new Color(turf), new Color(light), new Color(shade), new Color(rim));
    }
}
