package snapjaw.games.runner.view;

import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snapjaw.games.runner.model.Biome;
import snapjaw.games.runner.model.Course;
import snapjaw.games.runner.model.Pit;
import snapjaw.games.runner.model.Platform;
import snapjaw.games.runner.model.Section;
import snapjaw.games.runner.model.Stretch;
import snapjaw.games.runner.model.Tuning;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Sprites;

/** What the runner stands on, and falls between. */
record Terrain(Sprites sprites) {
    /** How far below the ground the water lies. */
    static final double WATER_DEPTH = 78;

    /** Every land's ground hides whatever is behind it from here down. */
    static final double OPAQUE_Y = Camera.GROUND_Y + 8;

    private static final double GROUND_TILE = 640;
    private static final double WATER_TILE = 320;
    private static final double BRIDGE_TILE = 80;
    private static final double BLOCK = 64;

    /** How much of the ground's end a bank covers. */
    private static final double BANK = 20;

    /** Snapjaw lurks in any water this wide. */
    private static final int LURKING_WIDTH = 400;

    private static final Color BEDROCK = Color.web("#1c120c");

    /** Whether plain ground, with no pit or bank, runs all the way between two places on the course. */
    static boolean isUnbroken(Course course, double from, double to) {
        Stretch stretch = course.at(from).stretch();
        double start = from - stretch.origin();
        double end = to - stretch.origin();
        return start >= 0
                && to <= stretch.end()
                && stretch.chunk().pits().stream()
                        .allMatch(pit -> end < pit.x() - 2 * BANK || start > pit.end() + 2 * BANK);
    }

    void drawGround(GraphicsContext g, Camera camera, Stretch stretch, boolean bridged) {
        Biome biome = stretch.chunk().biome();
        Sprite ground = sprites.get(Names.land(biome, "ground"));
        double scrolled = -camera.stageX(0);
        double from = stretch.origin() == 0 ? camera.area().getMinX() : camera.stageX(stretch.origin());
        for (Pit pit : stretch.chunk().pits()) {
            double start = camera.stageX(stretch.origin() + pit.x());
            double end = start + pit.width();
            camera.repeat(g, ground, GROUND_TILE, scrolled, Camera.GROUND_Y, from, start - BANK);
            from = end + BANK;
        }
        camera.repeat(g, ground, GROUND_TILE, scrolled, Camera.GROUND_Y, from, camera.stageX(stretch.end()));
        for (Pit pit : stretch.chunk().pits()) {
            if (camera.sees(stretch.origin() + pit.x(), stretch.origin() + pit.end())) {
                drawPit(g, camera, biome, camera.stageX(stretch.origin() + pit.x()), pit.width(), bridged);
            }
        }
    }

    private void drawPit(GraphicsContext g, Camera camera, Biome biome, double start, int width, boolean bridged) {
        double end = start + width;
        double surface = Camera.GROUND_Y + WATER_DEPTH + 3 * camera.wave(0.6, 0);
        if (width >= LURKING_WIDTH && biome != Biome.VOLCANO) {
            new Crocodile(sprites).drawLurking(g, camera, start + width / 2.0, surface);
        }
        double flowed = camera.seconds() * 24 - camera.stageX(0);
        camera.repeat(
                g,
                sprites.get(Names.land(biome, "liquid")),
                WATER_TILE,
                flowed,
                surface,
                start - BANK - 2,
                end + BANK + 2);
        if (bridged) {
            // It unrolls no further than safe passage is sure to last, so it never vanishes in front of the runner.
            camera.repeat(
                    g,
                    sprites.get("runner/props/bridge"),
                    BRIDGE_TILE,
                    -start,
                    Camera.GROUND_Y,
                    start,
                    Math.min(end, Camera.RUNNER_X + Stretch.CALM_AHEAD));
        }
        sprites.get(Names.land(biome, "bank-end")).draw(g, start, Camera.GROUND_Y);
        sprites.get(Names.land(biome, "bank-start")).draw(g, end, Camera.GROUND_Y);
    }

    /** Fills what a very tall window shows below the art. */
    void drawBedrock(GraphicsContext g, Camera camera) {
        Rectangle2D area = camera.area();
        if (area.getMaxY() > Camera.ART_BOTTOM) {
            g.setFill(BEDROCK);
            g.fillRect(area.getMinX(), Camera.ART_BOTTOM, area.getWidth(), area.getMaxY() - Camera.ART_BOTTOM + 1);
        }
    }

    void drawPlatforms(GraphicsContext g, Camera camera, Section section) {
        Stretch stretch = section.stretch();
        for (Platform platform : stretch.chunk().platforms()) {
            if (camera.sees(stretch.origin() + platform.x(), stretch.origin() + platform.end())) {
                drawPlatform(g, camera, stretch, platform, section.crackIn(platform));
            }
        }
    }

    private void drawPlatform(GraphicsContext g, Camera camera, Stretch stretch, Platform platform, double crackedAt) {
        double left = camera.stageX(stretch.origin() + platform.x());
        double y = Camera.stageY(platform.top(camera.x() - stretch.origin()));
        if (platform.kind() == Platform.Kind.MOVING) {
            Sprite tether = sprites.get("runner/props/tether");
            for (double knot = y; knot > camera.area().getMinY(); knot -= tether.height() - 8) {
                tether.draw(g, left + 14, knot);
                tether.draw(g, left + platform.width() - 14, knot);
            }
        }
        Sprite block = sprites.get(
                switch (platform.kind()) {
                    case FIRM -> Names.land(stretch.chunk().biome(), "platform");
                    case CRUMBLING -> "runner/props/crumbling";
                    case MOVING -> "runner/props/moving";
                });
        int blocks = (int) Math.ceil(platform.width() / BLOCK);
        double since = camera.x() - crackedAt;
        for (int i = 0; i < blocks; i++) {
            double x = left + BLOCK / 2 + i * (platform.width() - BLOCK) / (blocks - 1);
            if (since < 0) {
                block.draw(g, x, y);
            } else {
                // Blocks behind the runner go first, and all have gone by the time the floor gives way.
                double fallen = Math.max(0, since - Tuning.CRUMBLE_RUN * Math.min(1, (i + 0.5) / 3));
                double tilt = 0.07 * camera.wave(11, i * 2) + fallen * (i % 2 == 0 ? 0.004 : -0.003);
                block.draw(g, x, y + fallen * fallen / 220, tilt);
            }
        }
    }

    /** A spring squashes and wobbles as the runner goes over it. */
    void drawSprings(GraphicsContext g, Camera camera, Stretch stretch) {
        for (int spring : stretch.chunk().springs()) {
            double x = stretch.origin() + spring;
            if (camera.sees(x, x)) {
                double past = camera.x() - x + 42;
                double stretchBy =
                        past < 0 ? 0.05 * camera.wave(2, 0) : 0.7 * Math.sin(past / 26) * Math.exp(-past / 110);
                sprites.get("runner/props/spring")
                        .draw(g, camera.stageX(x), Camera.GROUND_Y, 0, 1 - stretchBy / 3, 1 + stretchBy);
            }
        }
    }
}
