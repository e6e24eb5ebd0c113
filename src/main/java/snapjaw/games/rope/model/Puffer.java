package snapjaw.games.rope.model;

import java.util.List;
import snapjaw.core.Vec;

/** Blows fruit towards {@code angle} when tapped. Its pose's amount is how squeezed it is. */
public record Puffer(Vec at, double angle) implements Toy {
    /** How far the air carries, in units. */
    public static final double RANGE = 460;

    /** Half the width of the gust at the nozzle, and how much that grows with each unit. */
    private static final double WIDTH = 80;

    private static final double SPREAD = 0.35;

    /** Units/s that a fruit gains at the nozzle; it gains half as much at the end of the range. */
    private static final double STRENGTH = 380;

    private static final int REFILL_TICKS = 12;

    public Puffer {
        Field.requireInside("at", at);
        Field.requireAngle("angle", angle);
    }

    /** The speed that one puff adds to a fruit at a point. */
    public Vec gustAt(Vec point) {
        Vec way = Geometry.heading(angle);
        double ahead = point.minus(at).dot(way);
        double aside = point.distance(at.plus(way.times(ahead)));
        boolean reached = ahead > 0 && ahead < RANGE && aside < WIDTH + SPREAD * ahead;
        return reached ? way.times(STRENGTH * (1 - ahead / RANGE / 2)) : Vec.ZERO;
    }

    static final class Live extends Part {
        private final Puffer toy;
        private int refilling;

        Live(Puffer toy, Stage stage, int index) {
            super(stage, index);
            this.toy = toy;
        }

        @Override
        void tap() {
            if (refilling == 0) {
                refilling = REFILL_TICKS;
                stage.emit(new RopeEvent.Puffed(toy.at, toy.angle));
                for (Fruit.Live fruit : stage.fruits) {
                    fruit.setVelocity(fruit.velocity().plus(toy.gustAt(fruit.at())));
                }
            }
        }

        @Override
        void react() {
            refilling = Math.max(0, refilling - 1);
        }

        @Override
        void offer(List<Control> controls) {
            controls.add(new Control(toy.at, new Action.Tap(index)));
        }

        @Override
        boolean canHelp(Fruit.Live fruit) {
            return toy.gustAt(fruit.at()).length() > 0;
        }

        @Override
        Pose pose() {
            return new Pose(toy.at, toy.angle, true, (double) refilling / REFILL_TICKS, Pose.NEVER);
        }

        @Override
        void sync(Tape tape) {
            refilling = tape.sync(refilling);
        }
    }
}
