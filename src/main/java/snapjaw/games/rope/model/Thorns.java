package snapjaw.games.rope.model;

import snapjaw.core.Vec;

/** A thorny bar that bursts any fruit that touches it. */
public record Thorns(Vec at, double length, double angle) implements Toy {
    /** A fruit whose centre comes this near the bar's middle line bursts. A graze is forgiven. */
    public static final double REACH = Fruit.RADIUS + 4;

    public Thorns {
        Field.requireInside("at", at);
        Field.requireLength("length", length);
        Field.requireAngle("angle", angle);
    }

    static void prick(Stage stage, Vec centre, double length, double angle) {
        for (Fruit.Live fruit : stage.fruits) {
            Vec at = fruit.at();
            if (fruit.inPlay()
                    && at.distance(centre) < length / 2 + REACH
                    && Geometry.nearestOnBar(centre, Geometry.heading(angle), length, at)
                                    .distance(at)
                            < REACH) {
                stage.emit(new RopeEvent.Burst(at));
                fruit.meet(Fate.BURST, at);
            }
        }
    }

    static final class Live extends Part {
        private final Thorns toy;

        Live(Thorns toy, Stage stage, int index) {
            super(stage, index);
            this.toy = toy;
        }

        @Override
        void react() {
            prick(stage, toy.at, toy.length, toy.angle);
        }

        @Override
        Pose pose() {
            return Pose.still(toy.at, toy.angle);
        }
    }
}
