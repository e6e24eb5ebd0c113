package snapjaw.games.jelly.model.playground;

import java.util.List;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.World;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.soft.Blob;
import snapjaw.games.jelly.model.soft.Units;

/** A ramp with rounded ends, or a peg when both ends are at one place. */
public record Obstacle(Vec from, Vec to) {
    private static final double PEG_RADIUS = 18;
    private static final double RAMP_RADIUS = 12;

    public Obstacle {
        Box.requireInside("from", from);
        Box.requireInside("to", to);
    }

    public boolean isPeg() {
        return from.distance(to) < 1;
    }

    public double radius() {
        return isPeg() ? PEG_RADIUS : RAMP_RADIUS;
    }

    /** How far a point is from the surface; negative inside. */
    public double clearance(Vec point) {
        return point.distance(point.nearestOn(from, to)) - radius();
    }

    Body build(World world) {
        Body body = world.createBody(new BodyDef());
        for (Vec end : isPeg() ? List.of(from) : List.of(from, to)) {
            CircleShape cap = new CircleShape();
            cap.setRadius(Units.metres(radius()));
            cap.m_p.set(Units.metres(end));
            body.createFixture(cap, 0);
        }
        if (!isPeg()) {
            PolygonShape plank = new PolygonShape();
            plank.setAsBox(
                    Units.metres(from.distance(to) / 2),
                    Units.metres(radius()),
                    Units.metres(from.towards(to, 0.5)),
                    (float) to.minus(from).angle());
            body.createFixture(plank, 0);
        }
        return body;
    }

    /** Frees a blob that has been forced onto this obstacle, which would skewer it for good. */
    void expel(Blob blob) {
        Vec nearest = blob.centre().nearestOn(from, to);
        if (nearest.distance(blob.centre()) < blob.radius() && blob.encloses(nearest)) {
            Vec inward = nearest.equals(blob.centre())
                    ? new Vec(0, 1)
                    : nearest.minus(blob.centre()).unit();
            blob.pressBehind(nearest.minus(inward.times(radius() + blob.radius() * Blob.SKIN)), inward);
        }
    }
}
