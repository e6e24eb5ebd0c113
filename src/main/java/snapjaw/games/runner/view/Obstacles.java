package snapjaw.games.runner.view;

import javafx.scene.canvas.GraphicsContext;
import snapjaw.games.runner.model.Biome;
import snapjaw.games.runner.model.Hazard;
import snapjaw.games.runner.model.Section;
import snapjaw.games.runner.model.Tuning;
import snapjaw.ui.Viewport;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Sprites;

/** The hazards, and the warnings that go before those that move. */
record Obstacles(Sprites sprites) {
    /** A flier is announced at the edge of the stage from this many units away. */
    private static final double WARNING_RANGE = 1700;

    /** Units run while a falling hazard trembles, and while it settles after landing. */
    private static final double TREMBLE = 260;

    private static final double SETTLE = 90;

    void draw(GraphicsContext g, Camera camera, Section section) {
        Biome biome = section.stretch().chunk().biome();
        double along = camera.x() - section.stretch().origin();
        for (Hazard hazard : section.hazards()) {
            double ahead = hazard.ahead(along);
            double x = Camera.RUNNER_X + ahead;
            double y = Camera.stageY(hazard.base(along));
            if (hazard.kind().flies() && ahead > Tuning.SIGHT && ahead < WARNING_RANGE) {
                warn(g, camera, Viewport.WIDTH - 40, y - hazard.kind().heart());
            }
            if (camera.sees(camera.x() + ahead, camera.x() + ahead)) {
                double breath = camera.wave(1.6, hazard.x());
                switch (hazard.kind()) {
                    case LOW ->
                        sprites.get(Names.land(biome, "low")).draw(g, x, y, 0, 1 - 0.04 * breath, 1 + 0.06 * breath);
                    case TALL -> sprites.get(Names.land(biome, "tall")).draw(g, x, y, 0.015 * breath);
                    case HANGING -> sprites.get(Names.land(biome, "hanging")).draw(g, x, y - 2 + 2 * breath);
                    case FALLING -> drawFalling(g, camera, biome, hazard, ahead, y);
                    case LOW_FLIER, HIGH_FLIER -> drawFlier(g, camera, biome, hazard, x, y);
                }
            }
        }
    }

    private void drawFalling(GraphicsContext g, Camera camera, Biome biome, Hazard hazard, double ahead, double y) {
        double x = Camera.RUNNER_X + ahead;
        double floor = Camera.stageY(hazard.y());
        Sprite body = sprites.get(Names.land(biome, "falling"));
        if (ahead > Hazard.DROP_END) {
            sprites.get("runner/props/target").draw(g, x, floor);
            warn(g, camera, x, floor - 40);
            sprites.get("runner/props/tether").draw(g, x, Camera.stageY(Hazard.PERCH) - 50);
            double unrest = Math.clamp((Hazard.DROP_START + TREMBLE - ahead) / TREMBLE, 0, 1);
            body.draw(g, x, y, 0.14 * unrest * camera.wave(9, hazard.x()));
        } else {
            double squash = 0.3 * Math.max(0, 1 - (Hazard.DROP_END - ahead) / SETTLE);
            sprites.get("runner/props/shadow").draw(g, x, floor);
            body.draw(g, x, y, 0, 1 + squash, 1 - squash);
        }
    }

    private void drawFlier(GraphicsContext g, Camera camera, Biome biome, Hazard hazard, double x, double floor) {
        double y = floor - hazard.kind().heart() + 3 * camera.wave(3, hazard.x());
        double flap = camera.wave(7, hazard.x());
        Sprite wing = sprites.get(Names.land(biome, "wing"));
        wing.draw(g, x - 4, y - 10, -0.7 - 0.3 * flap);
        sprites.get(Names.land(biome, "flier")).draw(g, x, y);
        wing.draw(g, x + 4, y - 8, 0.2 + 0.45 * flap);
    }

    private void warn(GraphicsContext g, Camera camera, double x, double y) {
        double size = 0.9 + 0.1 * camera.wave(2.5, 0);
        sprites.get("runner/hud/warning").draw(g, x, y, 0, size, size);
    }
}
