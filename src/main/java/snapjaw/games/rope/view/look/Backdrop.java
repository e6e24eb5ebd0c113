package snapjaw.games.rope.view.look;

import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import snapjaw.core.Ids;
import snapjaw.games.rope.model.Scenery;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Sprites;

/** A world's painted scenery, mirrored at the sides and stretched above and below to fill any window. */
public final class Backdrop {
    /** The scenery's width in stage units, and the widest picture that every graphics card takes. */
    private static final double WIDTH = 1760;

    private static final double MAX_PIXELS = 4000;

    private Backdrop() {}

    public static String pictureOf(Scenery scenery) {
        return "rope/scenery/" + Ids.of(scenery);
    }

    static Sprite sprite(Sprites sprites, Scenery scenery) {
        return sprites.get(pictureOf(scenery), size(sprites));
    }

    private static double size(Sprites sprites) {
        return Math.min(1, MAX_PIXELS / WIDTH / sprites.get("rope/bolt").density());
    }

    static void draw(Easel easel, Scenery scenery, Rectangle2D visible) {
        Sprite sprite = sprite(easel.sprites(), scenery);
        double zoom = 1 / size(easel.sprites());
        double left = sprite.left() * zoom;
        double top = sprite.top() * zoom;
        double width = sprite.width() * zoom;
        double height = sprite.height() * zoom;
        Image image = sprite.image();
        GraphicsContext g = easel.g();

        double above = top - visible.getMinY() + 2;
        if (left > visible.getMinX()) {
            sprite.draw(g, 2 * left + 2, 0, 0, -zoom, zoom);
            sprite.draw(g, 2 * (left + width) - 2, 0, 0, -zoom, zoom);
        } else if (above > 0) {
            g.drawImage(image, 0, 2, image.getWidth(), 1, left, top - above, width, above + 4);
            g.drawImage(image, 0, image.getHeight() - 3, image.getWidth(), 1, left, top + height - 4, width, above + 8);
        }
        if (zoom == 1) {
            sprite.draw(g, 0, 0);
        } else {
            sprite.draw(g, 0, 0, 0, zoom, zoom);
        }
    }
}
