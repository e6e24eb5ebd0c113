package snapjaw.games.rope.model;

import java.util.Arrays;
import java.util.List;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import snapjaw.core.Vec;

/**
 * Writes the changing state of a world as a row of numbers, or reads it back. Each part lists its
 * fields once, as {@code field = tape.sync(field)}, and so serves snapshots and checksums alike.
 */
final class Tape {
    private final boolean reading;
    private double[] values;
    private int next;

    private Tape(double[] values, boolean reading) {
        this.values = values;
        this.reading = reading;
    }

    static Tape blank() {
        return new Tape(new double[64], false);
    }

    static Tape playing(double[] values) {
        return new Tape(values, true);
    }

    double[] written() {
        return Arrays.copyOf(values, next);
    }

    double sync(double value) {
        if (!reading) {
            if (next == values.length) {
                values = Arrays.copyOf(values, 2 * next);
            }
            values[next] = value;
        }
        return values[next++];
    }

    int sync(int value) {
        return (int) sync((double) value);
    }

    boolean sync(boolean value) {
        return sync(value ? 1 : 0) == 1;
    }

    <T> T sync(T value, List<T> choices) {
        return choices.get(sync(choices.indexOf(value)));
    }

    Vec sync(Vec value) {
        return new Vec(sync(value.x()), sync(value.y()));
    }

    void sync(Body body) {
        Vec2 position = syncFloats(body.getPosition());
        Vec2 velocity = syncFloats(body.getLinearVelocity());
        float angle = (float) sync(body.getAngle());
        float spin = (float) sync(body.getAngularVelocity());
        boolean active = sync(body.isActive());
        if (reading) {
            body.setActive(active);
            body.setTransform(position, angle);
            body.setLinearVelocity(velocity);
            body.setAngularVelocity(spin);
        }
    }

    private Vec2 syncFloats(Vec2 value) {
        return new Vec2((float) sync(value.x), (float) sync(value.y));
    }
}
