package snapjaw.games.runner.view;

import javafx.scene.canvas.GraphicsContext;
import snapjaw.core.Ids;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Sprites;

/** A long picture with two ends, such as a plaque or a gauge's filling, which is shortened by leaving out its middle. */
enum Slat {
    PLAQUE,
    PLAQUE_TALL,
    PLAQUE_THIN,
    FILL_ENERGY,
    FILL_LOW,
    FILL_LOST,
    FILL_PROGRESS;

    /** How long each one is in its file, in stage units. */
    private static final double LENGTH = 400;

    /** The right end is kept whole, and slides along with the width. */
    private static final double END = 28;

    private final String picture = "runner/hud/" + Ids.of(this).replace('_', '-');

    void draw(GraphicsContext g, Sprites sprites, double left, double y, double width) {
        if (width > 0) {
            Sprite sprite = sprites.get(picture);
            double joint = left + Math.max(width / 2, width - END);
            sprite.drawBetween(g, left, y, Double.NEGATIVE_INFINITY, joint + 1);
            sprite.drawBetween(g, left + width - LENGTH, y, joint, Double.POSITIVE_INFINITY);
        }
    }
}
