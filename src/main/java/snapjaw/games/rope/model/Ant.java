package snapjaw.games.rope.model;

import java.util.Comparator;
import java.util.List;
import snapjaw.core.Vec;

/**
 * Walks down the rope whose anchor is nearest, and steals the fruit at its end. Its pose is active
 * until that rope is cut; the amount is how far down it is, and the countdown runs until it sets
 * off.
 *
 * @param delay seconds that it waits once the rope is tied
 * @param speed units/s
 */
public record Ant(Vec at, double delay, double speed) implements Toy {
    public Ant {
        Field.requireInside("at", at);
        Field.requireSeconds("delay", delay, 0);
        Field.requireSpeed(speed);
    }

    /** The index of the rope that it walks on in a scene, or -1 if it is on none. */
    public int lineIn(Scene scene, int toy) {
        Pose pose = scene.poses().get(toy);
        for (int i = 0; i < scene.lines().size(); i++) {
            Scene.LineState line = scene.lines().get(i);
            Vec place = line.anchor().towards(line.end(), pose.amount());
            if (line.status() == Scene.Status.TIED && place.distance(pose.at()) < 1) {
                return i;
            }
        }
        return -1;
    }

    static final class Live extends Part {
        private final Ant toy;

        /** A peg has a rope for each fruit, of which at most one is ever tied. */
        private final List<Line> ropes;

        private boolean aboard = true;
        private int waited;
        private double progress;
        private Vec place;

        Live(Ant toy, Stage stage, int index) {
            super(stage, index);
            this.toy = toy;
            place = stage.lines.stream()
                    .map(Line::anchor)
                    .min(Comparator.comparingDouble(toy.at::distance))
                    .orElse(toy.at);
            ropes = stage.lines.stream()
                    .filter(line -> line.anchor().equals(place))
                    .toList();
        }

        @Override
        void react() {
            if (!aboard) {
                return;
            }
            for (Line rope : ropes) {
                if (rope.tied()) {
                    walk(rope);
                    return;
                }
            }
            if (waited > 0) {
                aboard = false;
                stage.emit(new RopeEvent.AntDropped(place));
            }
        }

        private void walk(Line rope) {
            int walked = waited++ - Field.ticks(toy.delay);
            if (walked == 0) {
                stage.emit(new RopeEvent.AntStarted(place));
            }
            double length = Math.max(rope.state().length(), rope.span());
            double end = 1 - Fruit.RADIUS / Math.max(length, Fruit.RADIUS);
            if (walked >= 0) {
                progress = Math.min(end, progress + toy.speed * Field.TICK / length);
            }
            place = rope.pointAt(progress);
            if (walked >= 0 && progress >= end && rope.load instanceof Fruit.Live fruit) {
                aboard = false;
                stage.emit(new RopeEvent.Stolen(fruit.at()));
                fruit.meet(Fate.STOLEN, fruit.at());
            }
        }

        @Override
        Pose pose() {
            return new Pose(place, 0, aboard, progress, Math.max(0, Field.ticks(toy.delay) - waited));
        }

        @Override
        void sync(Tape tape) {
            aboard = tape.sync(aboard);
            waited = tape.sync(waited);
            progress = tape.sync(progress);
            place = tape.sync(place);
        }
    }
}
