package snapjaw.games.rope.model;

import java.util.List;
import org.jbox2d.common.Vec2;
import snapjaw.core.Require;
import snapjaw.core.Vec;

/** A pineapple. Every one must reach the crocodile. Its pose is active while it can be seen. */
public record Fruit(String id, Vec at) implements Toy, Toy.Hangable {
    public static final double RADIUS = 26;
    public static final int SINKING_TICKS = 180;

    /** Units that it goes down after the splash. */
    private static final double SINKING_DEPTH = 130;

    private static final int SWALLOWING_TICKS = 4;

    /** Per second. Keeps a swing alive for about half a minute. */
    private static final float AIR_DRAG = 0.04f;

    private static final float ROLLING_DRAG = 0.35f;

    /** Per second: how fast its crown turns towards the rope. */
    private static final double RIGHTING = 9;

    /** Units beyond the stage's edge from which it may still come back. */
    private static final double MARGIN = 70;

    public Fruit {
        Require.present("id", id);
        Field.requireInside("at", at);
    }

    static final class Live extends Load {
        private static final int NO_BUBBLE = -1;
        private static final List<Fate> FATES = List.of(Fate.values());

        private int bubble = NO_BUBBLE;
        private Fate fate = Fate.IN_PLAY;
        private int fateTick;
        private Vec restingPlace = Vec.ZERO;

        Live(Fruit toy, Stage stage, int index) {
            super(stage, index, toy.id, toy.at);
            Bodies.addCircle(body, RADIUS, 1);
            body.setAngularDamping(ROLLING_DRAG);
            stage.fruits.add(this);
        }

        Fate fate() {
            return fate;
        }

        boolean inPlay() {
            return fate == Fate.IN_PLAY;
        }

        boolean inBubble() {
            return bubble != NO_BUBBLE;
        }

        boolean isIn(Part part) {
            return bubble == part.index;
        }

        void enter(Part part) {
            bubble = part.index;
        }

        void pop() {
            if (inBubble()) {
                bubble = NO_BUBBLE;
                stage.emit(new RopeEvent.BubblePopped(at()));
            }
        }

        /** Takes it out of play. It is shown moving on to {@code restingPlace}. */
        void meet(Fate fate, Vec restingPlace) {
            this.fate = fate;
            this.restingPlace = restingPlace;
            fateTick = stage.tick;
            pop();
            untie();
            body.setActive(false);
        }

        @Override
        void push() {
            super.push();
            body.setGravityScale(inBubble() ? -Bubble.LIFT : 1);
            body.setLinearDamping(inBubble() ? Bubble.DRAG : AIR_DRAG);
            if (inBubble() || held()) {
                turnUpright();
            }
        }

        /** Ropes hold the centre, so that spin never changes a swing; this makes it hang by its crown. */
        private void turnUpright() {
            Vec up = new Vec(0, -0.2);
            for (Line line : lines) {
                if (line.tied() && !inBubble()) {
                    up = up.plus(line.towardsAnchor());
                }
            }
            Vec2 crown = body.getWorldVector(new Vec2(0, -1));
            body.setAngularVelocity((float) (RIGHTING * (crown.x * up.y() - crown.y * up.x())));
        }

        @Override
        void react() {
            if (!inPlay()) {
                return;
            }
            super.react();
            Vec at = at();
            if (at.y() > Field.WATER) {
                stage.emit(new RopeEvent.Splashed(new Vec(at.x(), Field.WATER)));
                meet(Fate.SUNK, at.plus(new Vec(0, SINKING_DEPTH)));
            } else if (!held() && hasLeft(at)) {
                meet(Fate.STRAYED, at);
            }
        }

        private boolean hasLeft(Vec at) {
            boolean rising = inBubble() != stage.upwards;
            return at.x() < -MARGIN || at.x() > Field.WIDTH + MARGIN || (rising && at.y() < -MARGIN);
        }

        Scene.FruitState state() {
            Pose pose = pose();
            int age = inPlay() ? 0 : stage.tick - fateTick;
            return new Scene.FruitState(index, pose.at(), pose.angle(), velocity(), inBubble(), fate, age);
        }

        @Override
        Pose pose() {
            double ticks = fate == Fate.SUNK ? SINKING_TICKS : SWALLOWING_TICKS;
            double gone = inPlay() ? 0 : Math.min(1, (stage.tick - fateTick) / ticks);
            boolean seen =
                    switch (fate) {
                        case IN_PLAY, STUCK -> true;
                        case EATEN, SUNK -> gone < 1;
                        case BURST, STOLEN, STRAYED -> false;
                    };
            double angle = Math.toDegrees(body.getAngle());
            return new Pose(at().towards(restingPlace, gone), angle, seen, gone, Pose.NEVER);
        }

        @Override
        void sync(Tape tape) {
            super.sync(tape);
            bubble = tape.sync(bubble);
            fate = tape.sync(fate, FATES);
            fateTick = tape.sync(fateTick);
            restingPlace = tape.sync(restingPlace);
        }
    }
}
