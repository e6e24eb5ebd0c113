package snapjaw.games.runner.view;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.games.runner.model.Biome;
import snapjaw.ui.Viewport;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Sprites;

/** What lives in a land's scenery: a large sight every few seconds, a flock, and drifting motes. */
record Wildlife(Sprites sprites, Biome land) {
    /** A sight is a still picture and a part that sways about their common origin. */
    static final List<String> PARTS = List.of("sight-0", "sight-0-part", "sight-1", "sight-1-part", "bird", "mote");

    private static final int SIGHTS = 2;

    /** The sights' speed as a share of the runner's, and the stage units between two of them. */
    private static final double SIGHT_SHARE = 0.32;

    private static final double SIGHT_SPACING = 1900;
    private static final double SIGHT_REACH = 320;
    private static final double SIGHT_Y = 380;
    private static final int BIRDS = 5;

    /** Stage units from one flock to the next. */
    private static final double FLOCK_SPACING = 2600;

    private static final int MOTES = 12;

    void drawFlock(GraphicsContext g, Camera camera) {
        double span = Math.max(FLOCK_SPACING, camera.area().getWidth() + 400);
        double leader = camera.area().getMaxX() + 40 - (camera.x() * 0.1 + camera.seconds() * 45 + 300) % span;
        for (int i = 0; i < BIRDS; i++) {
            int rank = (i + 1) / 2;
            double y = 190 + (i % 2 == 0 ? 22 : -17) * rank + 6 * camera.wave(0.4, i);
            part("bird").draw(g, leader + 46 * rank + 9 * i, y, 0, 1, 0.25 + 0.75 * camera.wave(1.9, i * 0.8));
        }
    }

    void drawSights(GraphicsContext g, Camera camera) {
        double scrolled = camera.x() * SIGHT_SHARE - Viewport.WIDTH - SIGHT_REACH;
        long first = (long) Math.ceil((camera.area().getMinX() - SIGHT_REACH + scrolled) / SIGHT_SPACING);
        for (long i = first; i * SIGHT_SPACING - scrolled < camera.area().getMaxX() + SIGHT_REACH; i++) {
            String sight = "sight-" + Math.floorMod(i, SIGHTS);
            double x = i * SIGHT_SPACING - scrolled;
            part(sight + "-part").draw(g, x, SIGHT_Y, 0.16 * camera.wave(0.45, 0));
            part(sight).draw(g, x, SIGHT_Y);
        }
    }

    void drawMotes(GraphicsContext g, Camera camera) {
        double span = camera.area().getWidth() + 40;
        for (int i = 0; i < MOTES; i++) {
            double drifted = camera.x() * (0.3 + i % 4 * 0.1) + camera.seconds() * 20 + i * 397;
            double y = 110 + i * 173 % 400 + 34 * camera.wave(0.15 + i * 0.02, i);
            part("mote").draw(g, camera.area().getMaxX() + 20 - drifted % span, y, camera.wave(0.4, i));
        }
    }

    private Sprite part(String name) {
        return sprites.get(Names.land(land, name));
    }
}
