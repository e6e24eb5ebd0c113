package snapjaw.games.rope.view;

import snapjaw.core.Vec;
import snapjaw.games.rope.model.Carrier;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Fruit;
import snapjaw.games.rope.model.Geometry;
import snapjaw.games.rope.model.MovingThorns;
import snapjaw.games.rope.model.Pose;
import snapjaw.games.rope.model.Pulley;
import snapjaw.games.rope.model.Ramp;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.model.Seesaw;
import snapjaw.games.rope.model.Star;
import snapjaw.ui.audio.Audio;

/** The sounds of toys that simply move. The rules report no event for these, so they come from comparing two ticks. */
final class Murmurs {
    private static final int BUZZ_TICKS = 200;
    private static final int TICKS_PER_TICK_TOCK = 15;
    private static final int WARNING_TICKS = 45;

    private Murmurs() {}

    static void play(Audio audio, RopeLevel level, Scene before, Scene now) {
        for (int i = 0; i < level.toys().size() && !now.outcome().isOver(); i++) {
            Pose from = before.poses().get(i);
            Pose to = now.poses().get(i);
            switch (level.toys().get(i)) {
                case Carrier bee when now.tick() % BUZZ_TICKS == 1 -> audio.play("rope/buzz");
                case Pulley pulley when passes(from.angle(), to.angle(), 120) -> audio.play("rope/squeak");
                case Seesaw seesaw when passes(from.angle() + 6, to.angle() + 6, 12) -> audio.play("rope/creak");
                case MovingThorns thorns
                when passes(from.amount() + 0.5, to.amount() + 0.5, 1) -> audio.play("rope/rustle");
                case Ramp ramp when rollsOn(ramp, before, now) -> audio.play("rope/roll");
                case Crocodile jaw when runningOut(to) -> audio.play("rope/tick");
                case Star star when to.active() && runningOut(to) -> audio.play("rope/tick");
                default -> {}
            }
        }
    }

    /** Whether a value has crossed a multiple of the step. */
    private static boolean passes(double from, double to, double step) {
        return Math.floor(from / step) != Math.floor(to / step);
    }

    private static boolean runningOut(Pose pose) {
        return pose.countdown() <= WARNING_TICKS && pose.countdown() % TICKS_PER_TICK_TOCK == 0;
    }

    private static boolean rollsOn(Ramp ramp, Scene before, Scene now) {
        return now.fruits().stream().anyMatch(fruit -> {
            Vec nearest = Geometry.nearestOnBar(ramp.at(), Geometry.heading(ramp.angle()), ramp.length(), fruit.at());
            return nearest.distance(fruit.at()) < Fruit.RADIUS + Ramp.THICKNESS
                    && passes(before.poses().get(fruit.toy()).angle() + 45, fruit.angle() + 45, 90);
        });
    }
}
