package snapjaw.games.rope.view.look;

import snapjaw.core.Vec;
import snapjaw.games.rope.model.Pose;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.model.cord.Frame;
import snapjaw.games.rope.model.cord.Strand;

/** An instant between two ticks. */
public record Moment(Frame previous, Frame current, double blend) {
    /** Anything that moves further in one tick has jumped, and is not shown on its way. */
    private static final double LEAP = 60;

    public static Moment of(Frame still) {
        return new Moment(still, still, 1);
    }

    public Scene scene() {
        return current.scene();
    }

    public Pose pose(int toy) {
        Pose from = previous.scene().poses().get(toy);
        Pose to = scene().poses().get(toy);
        if (from.equals(to) || from.at().distance(to.at()) > LEAP) {
            return to;
        }
        double angle = to.angle() - (1 - blend) * Math.IEEEremainder(to.angle() - from.angle(), 360);
        return new Pose(from.at().towards(to.at(), blend), angle, to.active(), to.amount(), to.countdown());
    }

    /** The points of one of the current strands. */
    Vec[] points(Strand strand) {
        Strand before = strand;
        for (Strand other : previous.strands()) {
            if (other.line() == strand.line()
                    && other.piece() == strand.piece()
                    && other.size() == strand.size()
                    && other.point(0).distance(strand.point(0)) < LEAP) {
                before = other;
            }
        }
        Vec[] points = new Vec[strand.size()];
        for (int i = 0; i < points.length; i++) {
            points[i] = before.point(i).towards(strand.point(i), blend);
        }
        return points;
    }
}
