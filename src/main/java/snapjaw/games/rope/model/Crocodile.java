package snapjaw.games.rope.model;

import java.util.SplittableRandom;
import snapjaw.core.Require;
import snapjaw.core.Vec;

/**
 * Snapjaw, placed by the middle of his mouth. His pose is active while the jaw is open, and its
 * amount is how much of a timed jaw's present wait is left.
 *
 * @param open seconds that a timed jaw stays open
 * @param shut seconds that a timed jaw stays shut; it starts shut
 */
public record Crocodile(Vec at, Jaw jaw, double open, double shut) implements Toy {
    /** He eats a fruit whose centre comes this near. */
    public static final double REACH = 50;

    /** An eager jaw opens for a fruit this near. */
    private static final double NOTICE = 230;

    private static final int RANDOM_WAIT_LEAST = 3 * Field.TICKS_PER_SECOND;
    private static final int RANDOM_WAIT_MOST = 5 * Field.TICKS_PER_SECOND;

    /** When the mouth is open. */
    public enum Jaw {
        /** Whenever a fruit is near. */
        EAGER,
        /** On a fixed cycle. */
        TIMED,
        /** It changes every three to five seconds, by the run's seed. */
        RANDOM
    }

    public Crocodile {
        Field.requireInside("at", at);
        double least = Require.present("jaw", jaw) == Jaw.TIMED ? Field.MIN_PHASE : 0;
        Field.requireSeconds("open", open, least);
        Field.requireSeconds("shut", shut, least);
    }

    public static Crocodile eager(Vec at) {
        return new Crocodile(at, Jaw.EAGER, 1, 2);
    }

    /** 1 if he looks to the right, and -1 to the left: always towards the middle of the stage. */
    public double facing() {
        return at.x() > Field.WIDTH / 2 ? -1 : 1;
    }

    static final class Live extends Part {
        private final Crocodile toy;
        private boolean open;
        private int wait;
        private int countdown;

        Live(Crocodile toy, Stage stage, int index) {
            super(stage, index);
            this.toy = toy;
            startWaiting();
        }

        private void startWaiting() {
            wait = switch (toy.jaw) {
                case EAGER -> Pose.NEVER;
                case TIMED -> Field.ticks(open ? toy.open : toy.shut);
                case RANDOM ->
                    new SplittableRandom(stage.seed * 31 + stage.tick).nextInt(RANDOM_WAIT_LEAST, RANDOM_WAIT_MOST + 1);
            };
            countdown = wait;
        }

        private void setOpen(boolean open) {
            this.open = open;
            startWaiting();
            stage.emit(new RopeEvent.JawMoved(toy.at, open));
        }

        @Override
        void react() {
            boolean changes =
                    toy.jaw == Jaw.EAGER ? open != (stage.fruitNear(toy.at, NOTICE) != null) : --countdown == 0;
            if (changes) {
                setOpen(!open);
            }
            Fruit.Live fruit = stage.fruitNear(toy.at, REACH);
            if (open && fruit != null) {
                for (Line line : fruit.lines) {
                    if (line.tied()) {
                        line.setStatus(Scene.Status.GONE);
                    }
                }
                fruit.meet(Fate.EATEN, toy.at);
                stage.emit(new RopeEvent.Eaten(toy.at));
                setOpen(false);
            }
        }

        @Override
        boolean canHelp(Fruit.Live fruit) {
            return fruit.at().distance(toy.at) < REACH;
        }

        @Override
        Pose pose() {
            return new Pose(toy.at, 0, open, (double) countdown / wait, countdown);
        }

        @Override
        void sync(Tape tape) {
            open = tape.sync(open);
            wait = tape.sync(wait);
            countdown = tape.sync(countdown);
        }
    }
}
