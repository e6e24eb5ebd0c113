package snapjaw.games.jelly.view.gadgets;

import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.gadgets.Area;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Sprites;

/**
 * What drawing a gadget takes, for one frame.
 *
 * @param view the part of the course that is in the window
 * @param seconds on the clock that scenery moves by
 * @param runSeconds since the run began
 */
public record Brush(
        GraphicsContext g, Sprites sprites, Rectangle2D view, double blend, double seconds, double runSeconds) {
    /** A channel is told by a shape as well as a colour. */
    private static final List<String> MARKS = List.of("mark-sun", "mark-heart", "mark-drop", "mark-leaf");

    public Sprite sprite(String name) {
        return sprites.get("jelly/gadgets/" + name);
    }

    public boolean sees(Vec centre, double reach) {
        return view.intersects(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach);
    }

    boolean sees(Area area) {
        return sees(area.centre(), Math.max(area.width(), area.height()));
    }

    public void put(String name, Vec at) {
        if (sees(at, 250)) {
            sprite(name).draw(g, at.x(), at.y());
        }
    }

    public void put(String name, Vec at, double angle, double scaleX, double scaleY) {
        Sprite sprite = sprite(name);
        if (sees(at, sprite.width() * Math.abs(scaleX) + sprite.height() * Math.abs(scaleY))) {
            sprite.draw(g, at.x(), at.y(), angle, scaleX, scaleY);
        }
    }

    /** Fills a box with copies of a square picture of this side, stretched a little to come out even. */
    void tile(String name, double side, Vec centre, Area size) {
        if (!sees(centre, Math.max(size.width(), size.height()))) {
            return;
        }
        int columns = (int) Math.max(1, Math.round(size.width() / side));
        int rows = (int) Math.max(1, Math.round(size.height() / side));
        double width = size.width() / columns;
        double height = size.height() / rows;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                Vec at =
                        centre.plus(new Vec((column + 0.5 - columns / 2.0) * width, (row + 0.5 - rows / 2.0) * height));
                put(name, at, 0, ((row + column) % 2 == 0 ? 1 : -1) * width / side, height / side);
            }
        }
    }

    /** Shows which switch works a gadget. */
    void mark(int channel, Vec at) {
        if (channel > 0) {
            put(MARKS.get((channel - 1) % MARKS.size()), at);
        }
    }
}
