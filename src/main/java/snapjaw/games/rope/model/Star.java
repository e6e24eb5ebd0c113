package snapjaw.games.rope.model;

import snapjaw.core.Vec;

/**
 * A star. Its pose is active until it is taken or expires; the amount is the time that is left.
 *
 * @param seconds how long it lasts from the start, or 0 for ever
 */
public record Star(Vec at, double seconds) implements Toy {
    /** A fruit whose centre comes this near takes it. */
    public static final double REACH = 50;

    public Star {
        Field.requireInside("at", at);
        Field.requireSeconds("seconds", seconds, 0);
    }

    static final class Live extends Part {
        private final Star toy;
        private final int life;
        private boolean there = true;

        Live(Star toy, Stage stage, int index) {
            super(stage, index);
            this.toy = toy;
            life = Field.ticks(toy.seconds);
        }

        @Override
        void react() {
            if (there && stage.fruitNear(toy.at, REACH) != null) {
                there = false;
                stage.emit(new RopeEvent.StarTaken(toy.at, ++stage.stars));
            } else if (there && stage.tick == life) {
                there = false;
                stage.emit(new RopeEvent.StarExpired(toy.at));
            }
        }

        @Override
        Pose pose() {
            if (life == 0) {
                return new Pose(toy.at, 0, there, 1, Pose.NEVER);
            }
            int left = Math.max(0, life - stage.tick);
            return new Pose(toy.at, 0, there, (double) left / life, left);
        }

        @Override
        void sync(Tape tape) {
            there = tape.sync(there);
        }
    }
}
