package snapjaw.games.runner.view;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.ArcType;
import javafx.scene.shape.StrokeLineCap;
import snapjaw.games.runner.model.Power;
import snapjaw.games.runner.model.Powers;
import snapjaw.ui.art.Sprites;

/** How the power-ups look on the runner. A giant needs no aura, and a gold rush glitters with particles. */
record Auras(Sprites sprites, Powers powers) {
    /** An aura pulses for its last ticks. */
    private static final int WANING = 70;

    private static final int STREAKS = 9;
    private static final List<Color> FIELD = List.of(Color.web("#5ac8ff"), Color.web("#ff7f6f"), Color.WHITE);

    void drawBehind(GraphicsContext g, Camera camera, double y, double size) {
        if (show(g, camera, Power.BLAST)) {
            drawStreaks(g, camera);
            sprites.get("runner/props/comet")
                    .draw(
                            g,
                            Camera.RUNNER_X,
                            y,
                            0,
                            size * (1 + 0.1 * camera.wave(9, 0)),
                            size * (1 + 0.06 * camera.wave(13, 0)));
        }
        if (show(g, camera, Power.MAGNET)) {
            drawField(g, camera, y, size * (1.25 - 0.35 * (camera.seconds() * 2 % 1)));
        }
        g.setGlobalAlpha(1);
    }

    void drawInFront(GraphicsContext g, Camera camera, double y, double size) {
        if (show(g, camera, Power.SHIELD)) {
            double wobble = 0.04 * camera.wave(2, 0);
            sprites.get("runner/props/bubble").draw(g, Camera.RUNNER_X, y, 0, size * (1 + wobble), size * (1 - wobble));
        }
        g.setGlobalAlpha(1);
    }

    private boolean show(GraphicsContext g, Camera camera, Power power) {
        g.setGlobalAlpha(powers.ticksLeft(power) < WANING ? 0.6 + 0.4 * camera.wave(2.5, 0) : 1);
        return powers.has(power);
    }

    /** Stroked, because a turned sprite costs its whole box without a GPU, and this one would be nearly empty. */
    private static void drawField(GraphicsContext g, Camera camera, double y, double size) {
        double radius = 78 * size;
        g.setLineWidth(5 * size);
        g.setLineCap(StrokeLineCap.ROUND);
        for (int i = 0; i < FIELD.size(); i++) {
            g.setStroke(FIELD.get(i));
            double degrees = 120 * i - camera.seconds() * 400 % 360;
            g.strokeArc(Camera.RUNNER_X - radius, y - radius, 2 * radius, 2 * radius, degrees, 58, ArcType.OPEN);
        }
    }

    private static void drawStreaks(GraphicsContext g, Camera camera) {
        double span = camera.area().getWidth() + 300;
        g.setFill(Color.rgb(255, 255, 255, 0.55));
        for (int i = 0; i < STREAKS; i++) {
            double x = camera.area().getMaxX() - (camera.seconds() * 2600 + i * 523) % span;
            g.fillRect(x, 110 + i * 197 % 460, 160 + i % 3 * 60, 3);
        }
    }
}
