package snapjaw.games.runner.view;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.ui.art.Ease;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Sprites;

/** Snapjaw himself: he waves the flag at both ends of a stage, and lurks in wide water. */
record Crocodile(Sprites sprites) {
    static final List<String> PARTS = List.of("snapjaw", "snapjaw-jaw", "starter", "starter-arm");

    /** He rises, jaws wide, as the runner comes near, and snaps them shut just too late. */
    void drawLurking(GraphicsContext g, Camera camera, double x, double surface) {
        double ahead = x - Camera.RUNNER_X;
        double eager = Ease.SMOOTH.at((520 - ahead) / 360) * Ease.OUT.at((ahead + 70) / 60);
        g.save();
        g.translate(x, surface - 12 - 20 * eager);
        g.scale(-1, 1);
        drawHead(g, camera, eager);
        g.restore();
    }

    /** He faces right for 1, and left for -1. */
    void drawWaving(GraphicsContext g, Camera camera, double courseX, int facing) {
        if (!camera.sees(courseX, courseX)) {
            return;
        }
        double swing = camera.wave(1.8, 0);
        g.save();
        g.translate(camera.stageX(courseX), Camera.GROUND_Y + 2);
        g.scale(facing, 1 + 0.02 * swing);
        part("starter-arm").draw(g, -20, -68, 0.3 * swing - 0.1);
        part("starter").draw(g, 0, 0, 0);
        g.translate(16, -120);
        drawHead(g, camera, 0.3 + 0.2 * swing);
        g.restore();
    }

    /** The gape goes from 0 to 1. */
    private void drawHead(GraphicsContext g, Camera camera, double gape) {
        part("snapjaw-jaw").draw(g, -18, 16, -0.1 * gape);
        part("snapjaw").draw(g, 0, -8 * gape, -0.6 * gape - 0.04 * camera.wave(0.8, 0));
    }

    private Sprite part(String name) {
        return sprites.get("runner/props/" + name);
    }
}
