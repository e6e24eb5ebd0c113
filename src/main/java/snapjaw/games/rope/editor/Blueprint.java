package snapjaw.games.rope.editor;

import javafx.geometry.Rectangle2D;
import javafx.scene.paint.Color;
import snapjaw.core.Ids;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Ant;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.model.cord.Film;
import snapjaw.games.rope.view.look.Easel;
import snapjaw.games.rope.view.look.Moment;
import snapjaw.games.rope.view.look.Picture;
import snapjaw.ui.Theme;

/** The level as it will start, with the editor's grid and knobs over it. */
final class Blueprint {
    private static final Color GRID_LINE = Color.web("#6f8fa055");
    private static final Color ARM = Color.web("#fff6ddbb");

    /** Every second line of the grid is drawn; all of them would hide the level. */
    private static final double DRAWN_GRID = 2 * Grip.GRID;

    private final RopeLevel level;
    private final Moment moment;
    private final Picture picture;

    Blueprint(RopeLevel level) {
        this.level = level;
        Scene first = new RopeWorld(level, 0).scene();
        moment = Moment.of(new Film(first).current());
        picture = new Picture(level, first);
    }

    RopeLevel level() {
        return level;
    }

    void draw(Easel easel, Rectangle2D visible, boolean grid) {
        picture.draw(easel, moment, visible);
        drawStrayAnts(easel);
        if (grid) {
            easel.g().setFill(GRID_LINE);
            for (double x = 0; x <= Field.WIDTH; x += DRAWN_GRID) {
                easel.g().fillRect(x, 0, 1, Field.WATER);
            }
            for (double y = 0; y < Field.WATER; y += DRAWN_GRID) {
                easel.g().fillRect(0, y, Field.WIDTH, 1);
            }
        }
    }

    /** An ant starts from the anchor nearest to where it was put, so both places are shown. */
    private void drawStrayAnts(Easel easel) {
        for (int i = 0; i < level.toys().size(); i++) {
            if (level.toys().get(i) instanceof Ant ant
                    && ant.at().distance(moment.pose(i).at()) > 1) {
                easel.dots(ant.at(), moment.pose(i).at());
                easel.faded(0.6, () -> easel.put("ant-0", ant.at().plus(new Vec(0, -20))));
            }
        }
    }

    void drawSelection(Easel easel, int selected) {
        Vec at = level.toys().get(selected).at();
        easel.ring(at, 44 + 2 * easel.wave(1, 0), 1, Theme.GOLD);
        for (Grip knob : Grip.knobs(level, selected, false)) {
            if (knob.kind() == Grip.Kind.POINT) {
                easel.line(at, knob.at(), ARM, 1.5);
            }
            easel.put("shelf/knob-" + Ids.of(knob.kind()), knob.at());
        }
    }
}
