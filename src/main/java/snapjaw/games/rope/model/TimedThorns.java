package snapjaw.games.rope.model;

import snapjaw.core.Vec;

/**
 * Thorns that are out for {@code on} seconds, then harmless for {@code off}. Their pose is active
 * while they are out, and its amount is how much of the present wait is left.
 *
 * @param start seconds of the cycle that have already passed when the level begins
 */
public record TimedThorns(Vec at, double length, double angle, double on, double off, double start) implements Toy {
    public TimedThorns {
        Field.requireInside("at", at);
        Field.requireLength("length", length);
        Field.requireAngle("angle", angle);
        Field.requireSeconds("on", on, Field.MIN_PHASE);
        Field.requireSeconds("off", off, Field.MIN_PHASE);
        Field.requireSeconds("start", start, 0);
    }

    static final class Live extends Part {
        private final TimedThorns toy;
        private final int on;
        private final int off;

        Live(TimedThorns toy, Stage stage, int index) {
            super(stage, index);
            this.toy = toy;
            on = Field.ticks(toy.on);
            off = Field.ticks(toy.off);
        }

        private int phase() {
            return (stage.tick + Field.ticks(toy.start)) % (on + off);
        }

        @Override
        void react() {
            int phase = phase();
            if (phase == 0 || phase == on) {
                stage.emit(new RopeEvent.ThornsSwitched(toy.at, phase == 0));
            }
            if (phase < on) {
                Thorns.prick(stage, toy.at, toy.length, toy.angle);
            }
        }

        @Override
        Pose pose() {
            boolean out = phase() < on;
            int left = (out ? on : on + off) - phase();
            return new Pose(toy.at, toy.angle, out, (double) left / (out ? on : off), left);
        }
    }
}
