package snapjaw.games.runner.view;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.core.Vec;
import snapjaw.games.runner.model.RunnerEvent;
import snapjaw.games.runner.model.Supply;
import snapjaw.ui.art.Sprites;

/** The supply that lifts the runner out of a pit, and then drifts away. */
final class Balloon {
    private static final int HELD_TICKS = 34;
    private static final int LIFE_TICKS = 90;

    /** From the runner's feet to the middle of the balloon, in units. */
    private static final double STRING = 140;

    /** Units a tick, once it is let go. */
    private static final Vec DRIFT = new Vec(-6, 9);

    private final Sprites sprites;
    private int age = LIFE_TICKS;
    private Vec place = new Vec(0, 0);
    private Vec before = place;

    Balloon(Sprites sprites) {
        this.sprites = sprites;
    }

    void tick(Figure runner, List<RunnerEvent> events) {
        age = events.contains(new RunnerEvent.Used(Supply.BALLOON)) ? 0 : Math.min(LIFE_TICKS, age + 1);
        Vec held = new Vec(0, runner.feet(1).y() + STRING);
        before = age == 0 ? held : place;
        place = age < HELD_TICKS ? held : place.plus(DRIFT);
    }

    void draw(GraphicsContext g, Camera camera, double blend) {
        if (age < LIFE_TICKS) {
            Vec at = before.towards(place, blend);
            sprites.get(Names.supply(Supply.BALLOON), 1.3)
                    .draw(g, Camera.RUNNER_X + at.x(), Camera.stageY(at.y()), 0.12 * camera.wave(2, 0) - 0.1);
        }
    }
}
