package snapjaw.games.rope.model;

import java.util.List;

/** A part with a setting from 0 to 1 that glides to wherever the player last dragged it. */
abstract class Adjustable extends Part {
    private final double step;
    private final double notches;
    private double setting;
    private double target;

    /** {@code range} and {@code notch} are in units, and {@code speed} in units/s. */
    Adjustable(Stage stage, int index, double setting, double range, double speed, double notch) {
        super(stage, index);
        this.setting = setting;
        target = setting;
        step = speed * Field.TICK / range;
        notches = range / notch;
    }

    abstract Line line();

    /** Takes up a new setting, or refuses it. */
    abstract boolean adjust(double next);

    abstract RopeEvent notch();

    final double setting() {
        return setting;
    }

    @Override
    final void move(double setting) {
        target = setting;
    }

    @Override
    final void push() {
        double next = Geometry.approach(setting, target, step);
        if (adjust(next)) {
            if ((int) (next * notches) != (int) (setting * notches)) {
                stage.emit(notch());
            }
            setting = next;
        }
    }

    @Override
    final void offer(List<Control> controls) {
        if (line().tied()) {
            Action move = new Action.Move(index, (int) Math.round(target * Action.FULL));
            controls.add(new Control(line().anchor(), move));
        }
    }

    @Override
    final void sync(Tape tape) {
        setting = tape.sync(setting);
        target = tape.sync(target);
    }
}
