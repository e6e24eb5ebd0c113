package snapjaw.games.jelly.model.soft;

import java.util.List;
import org.jbox2d.dynamics.Body;

/** The places and velocities of a blob's bodies in stage units, copied out of JBox2D and back. */
final class Nodes {
    /** In units a second. Faster circles would pass through each other between two steps. */
    private static final double MAX_SPEED = 1500;

    final double[] x = new double[Blob.BODIES];
    final double[] y = new double[Blob.BODIES];
    final double[] vx = new double[Blob.BODIES];
    final double[] vy = new double[Blob.BODIES];
    double middleX;
    double middleY;
    double driftX;
    double driftY;

    void read(List<Body> bodies) {
        for (int i = 0; i < Blob.BODIES; i++) {
            Body body = bodies.get(i);
            x[i] = Units.stage(body.getPosition().x);
            y[i] = Units.stage(body.getPosition().y);
            vx[i] = Units.stage(body.getLinearVelocity().x);
            vy[i] = Units.stage(body.getLinearVelocity().y);
        }
        middleX = mean(x);
        middleY = mean(y);
        driftX = mean(vx);
        driftY = mean(vy);
    }

    void writeVelocities(List<Body> bodies) {
        for (int i = 0; i < Blob.BODIES; i++) {
            double squared = vx[i] * vx[i] + vy[i] * vy[i];
            double kept = squared > MAX_SPEED * MAX_SPEED ? MAX_SPEED / Math.sqrt(squared) : 1;
            bodies.get(i).getLinearVelocity().set(Units.metres(vx[i] * kept), Units.metres(vy[i] * kept));
        }
    }

    void addVelocity(double dx, double dy) {
        for (int i = 0; i < Blob.BODIES; i++) {
            vx[i] += dx;
            vy[i] += dy;
        }
        driftX += dx;
        driftY += dy;
    }

    void addSpin(double spin) {
        for (int i = 0; i < Blob.BODIES; i++) {
            vx[i] -= spin * (y[i] - middleY);
            vy[i] += spin * (x[i] - middleX);
        }
    }

    double angularMomentum() {
        double sum = 0;
        for (int i = 0; i < Blob.BODIES; i++) {
            sum += (x[i] - middleX) * vy[i] - (y[i] - middleY) * vx[i];
        }
        return sum;
    }

    double inertia() {
        double sum = 1e-9;
        for (int i = 0; i < Blob.BODIES; i++) {
            sum += (x[i] - middleX) * (x[i] - middleX) + (y[i] - middleY) * (y[i] - middleY);
        }
        return sum;
    }

    private static double mean(double[] values) {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        return sum / values.length;
    }
}
