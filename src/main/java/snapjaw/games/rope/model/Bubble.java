package snapjaw.games.rope.model;

import java.util.List;
import snapjaw.core.Vec;

/**
 * Lifts the first fruit that touches it, until it is popped. Its pose is active while it waits;
 * after that, see {@link Scene.FruitState#inBubble}.
 */
public record Bubble(Vec at) implements Toy {
    public static final double RADIUS = 44;

    /** A fruit whose centre comes this near is taken in. */
    public static final double REACH = 60;

    /** Lift as a share of gravity, and drag per second: together, a rise of 120 units/s. */
    static final float LIFT = 0.3f;

    static final float DRAG = 2;

    /** The share of its speed that a fruit keeps as it enters. */
    private static final double CUSHION = 0.45;

    public Bubble {
        Field.requireInside("at", at);
    }

    static final class Live extends Snare {
        Live(Bubble toy, Stage stage, int index) {
            super(stage, index, toy.at, REACH);
        }

        @Override
        void take(Fruit.Live fruit) {
            fruit.enter(this);
            fruit.setVelocity(fruit.velocity().times(CUSHION));
            stage.emit(new RopeEvent.BubbleEntered(fruit.at()));
        }

        @Override
        void tap() {
            stage.fruits.stream().filter(fruit -> fruit.isIn(this)).forEach(Fruit.Live::pop);
        }

        @Override
        void offer(List<Control> controls) {
            for (Fruit.Live fruit : stage.fruits) {
                if (fruit.isIn(this)) {
                    controls.add(new Control(fruit.at(), new Action.Tap(index)));
                }
            }
        }

        @Override
        boolean canHelp(Fruit.Live fruit) {
            return fruit.isIn(this);
        }
    }
}
