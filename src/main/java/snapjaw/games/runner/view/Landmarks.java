package snapjaw.games.runner.view;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;
import snapjaw.games.runner.model.Biome;
import snapjaw.games.runner.model.Course;
import snapjaw.games.runner.model.Section;
import snapjaw.games.runner.model.Tuning;
import snapjaw.ui.Text;
import snapjaw.ui.Theme;
import snapjaw.ui.art.Sprites;

/** What stands beside the course and touches no one: the start, the finish, signs and flags. */
record Landmarks(Sprites sprites, Course course) {
    private static final Font SIGN = Theme.bold(21);
    private static final int METRES_BETWEEN_SIGNS = 250;

    /** Where Snapjaw stands, in units from the start and from the finish. */
    private static final double STARTER = -130;

    private static final double GREETER = 430;
    private static final double START_SIGN = 760;

    /** These stand behind the ground, which hides their feet. */
    void drawBehind(GraphicsContext g, Camera camera, double bestDistance) {
        draw(g, camera, "start", START_SIGN);
        draw(g, camera, "finish", course.finish());
        draw(g, camera, "best", bestDistance);
        if (Double.isInfinite(course.finish())) {
            drawMilestone(g, camera);
        }
    }

    void drawInFront(GraphicsContext g, Camera camera) {
        Biome previous = course.sections().getFirst().stretch().chunk().biome();
        for (Section section : course.sections()) {
            Biome biome = section.stretch().chunk().biome();
            if (biome != previous) {
                draw(g, camera, "gate", section.stretch().origin());
            }
            previous = biome;
        }
        Crocodile snapjaw = new Crocodile(sprites);
        snapjaw.drawWaving(g, camera, STARTER, 1);
        snapjaw.drawWaving(g, camera, course.finish() + GREETER, -1);
    }

    private void drawMilestone(GraphicsContext g, Camera camera) {
        long metres = METRES_BETWEEN_SIGNS * Math.round(camera.x() / Tuning.UNITS_PER_METRE / METRES_BETWEEN_SIGNS);
        double x = metres * Tuning.UNITS_PER_METRE;
        if (metres > 0 && camera.sees(x, x)) {
            draw(g, camera, "milestone", x);
            Lettering.plain(g, Text.of("runner.metres", metres), SIGN, camera.stageX(x), Camera.GROUND_Y - 213);
        }
    }

    private void draw(GraphicsContext g, Camera camera, String name, double x) {
        if (camera.sees(x, x)) {
            sprites.get("runner/props/" + name).draw(g, camera.stageX(x), Camera.GROUND_Y);
        }
    }
}
