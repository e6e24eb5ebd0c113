package snapjaw.games.runner.view;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.core.Vec;
import snapjaw.games.runner.model.Pet;
import snapjaw.games.runner.model.RunnerEvent;
import snapjaw.games.runner.model.RunnerEvent.Moment;
import snapjaw.ui.art.Sprites;

/** A pet. It trails after the runner, and swoops in to help. */
final class Companion {
    private static final Vec BESIDE = new Vec(-92, 128);

    /** At the starting line, Snapjaw has its usual place. */
    private static final Vec WAITING = new Vec(-24, 215);

    private static final Vec CARRYING = new Vec(0, 132);
    private static final int RESCUE_TICKS = 40;
    private static final double EASING = 0.09;
    private static final double SWOOP_EASING = 0.85;

    private final Sprites sprites;
    private final Pet pet;

    /** How far it is ahead of the runner, and above the ground. */
    private Vec place = WAITING;

    private Vec before = WAITING;
    private int rescuing;

    Companion(Sprites sprites, Pet pet) {
        this.sprites = sprites;
        this.pet = pet;
    }

    void tick(Figure runner, List<RunnerEvent> events) {
        rescuing = events.contains(Moment.RESCUED) ? RESCUE_TICKS : Math.max(0, rescuing - 1);
        double height = runner.feet(1).y();
        before = place;
        place = rescuing > 0
                ? place.towards(CARRYING.plus(new Vec(0, height)), SWOOP_EASING)
                : place.towards(BESIDE.times(Math.sqrt(runner.size())).plus(new Vec(0, Math.max(0, height))), EASING);
    }

    void draw(GraphicsContext g, Camera camera, double blend) {
        Vec at = before.towards(place, blend);
        draw(g, sprites, pet, new Vec(Camera.RUNNER_X + at.x(), Camera.stageY(at.y())), camera.seconds());
    }

    static void draw(GraphicsContext g, Sprites sprites, Pet pet, Vec at, double seconds) {
        double y = at.y() + 6 * Math.sin(seconds * 5);
        double flap = Math.sin(seconds * (pet == Pet.TOUCAN ? 22 : 55));
        sprites.get(Names.pet(pet, "body")).draw(g, at.x(), y, 0);
        sprites.get(Names.pet(pet, "wing")).draw(g, at.x() - 3, y - 2, -0.35 + 0.55 * flap);
    }
}
