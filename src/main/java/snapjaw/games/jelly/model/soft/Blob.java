package snapjaw.games.jelly.model.soft;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.MassData;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.FixtureDef;
import org.jbox2d.dynamics.World;
import snapjaw.core.Vec;

/** A soft body: a ring of 14 small circles and a centre body, held together by {@link Springs}. */
public final class Blob {
    public static final int RING = 14;

    /** The ring, and then the centre. */
    public static final int BODIES = RING + 1;

    /** A circle's share of the blob's radius: enough that neighbours overlap and leave no gap. */
    public static final double SKIN = 0.2;

    private final List<Body> bodies = new ArrayList<>();
    private final Nodes nodes = new Nodes();
    private final Springs springs;
    private final Outline outline;
    private final double radius;
    private final double[] lastX = new double[BODIES];
    private final double[] lastY = new double[BODIES];
    private Material material = Material.JELLY;

    Blob(World world, int group, Outline outline, double radius, Vec at, double angle) {
        this.outline = outline;
        this.radius = radius;
        double ringRadius = radius * (1 - SKIN);
        springs = new Springs(nodes, outline, ringRadius);
        CircleShape circle = new CircleShape();
        circle.setRadius(Units.metres(radius * SKIN));
        FixtureDef fixture = new FixtureDef();
        fixture.shape = circle;
        fixture.filter.groupIndex = -group;
        BodyDef body = new BodyDef();
        body.type = BodyType.DYNAMIC;
        body.fixedRotation = true;
        body.allowSleep = false;
        body.gravityScale = 0;
        body.userData = this;
        for (int i = 0; i < BODIES; i++) {
            Vec place = i < RING ? at.plus(outline.rest(i).times(ringRadius).rotated(angle)) : at;
            body.position = Units.metres(place);
            bodies.add(world.createBody(body));
            bodies.get(i).createFixture(fixture);
        }
        setDensity(1);
        nodes.read(bodies);
        rememberPlace();
    }

    public Outline outline() {
        return outline;
    }

    public double radius() {
        return radius;
    }

    public Material material() {
        return material;
    }

    public void setMaterial(Material material) {
        this.material = material;
    }

    /** Sets the mass for each square metre of the round blob of this radius. */
    public void setDensity(double density) {
        MassData mass = new MassData();
        mass.mass = (float) (density * Math.PI * Units.metres(radius) * Units.metres(radius) / BODIES);
        bodies.forEach(body -> body.setMassData(mass));
    }

    /** Makes the blob want to be {@code size} times as large, and flattened across {@code up}. */
    public void pose(double size, double flatness, Vec up) {
        springs.pose(size, flatness, up);
    }

    public Vec centre() {
        return new Vec(nodes.middleX, nodes.middleY);
    }

    public Vec velocity() {
        return new Vec(nodes.driftX, nodes.driftY);
    }

    public double angle() {
        return springs.angle();
    }

    /** In radians a second, clockwise on screen. */
    public double spin() {
        return springs.spin();
    }

    /** How oval the blob is: 0 at rest, and 0.5 when it is 2.6 times as wide as it is high. */
    public double flatness() {
        return springs.flatness();
    }

    /** Where a body is: those of the ring first, and the centre at {@link #RING}. */
    public Vec node(int index) {
        return new Vec(nodes.x[index], nodes.y[index]);
    }

    /** Where a body was a share {@code alpha} of the way through the last tick. */
    public Vec node(int index, double alpha) {
        return new Vec(lastX[index], lastY[index]).towards(node(index), alpha);
    }

    /** The area inside the ring, which would be negative for a blob turned inside out. */
    public double signedArea() {
        double twice = 0;
        for (int i = 0, j = RING - 1; i < RING; j = i++) {
            twice += nodes.x[j] * nodes.y[i] - nodes.x[i] * nodes.y[j];
        }
        return twice / 2;
    }

    /** Whether a point is inside the polygon through the ring's centres. */
    public boolean encloses(Vec point) {
        boolean inside = false;
        for (int i = 0, j = RING - 1; i < RING; j = i++) {
            if ((nodes.y[i] > point.y()) != (nodes.y[j] > point.y())) {
                double along = (point.y() - nodes.y[i]) / (nodes.y[j] - nodes.y[i]);
                inside ^= point.x() < nodes.x[i] + along * (nodes.x[j] - nodes.x[i]);
            }
        }
        return inside;
    }

    /** Changes the velocity of the whole blob. */
    public void push(Vec change) {
        nodes.addVelocity(change.x(), change.y());
    }

    /** Changes the velocity of one body. */
    public void push(int index, Vec change) {
        nodes.vx[index] += change.x();
        nodes.vy[index] += change.y();
        nodes.driftX += change.x() / BODIES;
        nodes.driftY += change.y() / BODIES;
    }

    public void addSpin(double change) {
        nodes.addSpin(change);
    }

    /** Flattens whatever lies past a line onto it, and stops it from moving out again. */
    public void pressBehind(Vec onLine, Vec outward) {
        boolean moved = false;
        for (int i = 0; i < BODIES; i++) {
            double past = node(i).minus(onLine).dot(outward);
            if (past > 0) {
                Body body = bodies.get(i);
                body.setTransform(Units.metres(node(i).minus(outward.times(past))), 0);
                Vec velocity = Units.stage(body.getLinearVelocity());
                Vec escape = outward.times(Math.max(0, velocity.dot(outward)));
                body.setLinearVelocity(Units.metres(velocity.minus(escape)));
                moved = true;
            }
        }
        if (moved) {
            nodes.read(bodies);
        }
    }

    /** The JBox2D bodies, for reading their contacts. Move the blob with {@link #push}. */
    public List<Body> bodies() {
        return Collections.unmodifiableList(bodies);
    }

    void rememberPlace() {
        System.arraycopy(nodes.x, 0, lastX, 0, BODIES);
        System.arraycopy(nodes.y, 0, lastY, 0, BODIES);
    }

    void beforeStep(double dt) {
        springs.pull(material, dt);
        nodes.writeVelocities(bodies);
    }

    void afterStep() {
        nodes.read(bodies);
    }
}
