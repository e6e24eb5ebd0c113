package snapjaw.bench.jelly;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.paint.ImagePattern;
import javafx.scene.transform.Affine;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.FixtureDef;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.joints.DistanceJointDef;
import org.jbox2d.dynamics.joints.RopeJointDef;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.playground.Box;
import snapjaw.games.jelly.model.playground.Mould;
import snapjaw.games.jelly.model.playground.Tuning;
import snapjaw.games.jelly.model.soft.Blob;
import snapjaw.games.jelly.model.soft.Outline;
import snapjaw.games.jelly.model.soft.Units;
import snapjaw.physics.Worlds;
import snapjaw.ui.Arcade;
import snapjaw.ui.Viewport;
import snapjaw.ui.play.Help;
import snapjaw.ui.play.RealTimeScreen;

/** The baseline: 15 bodies and 42 JBox2D joints a blob, two substeps, and 14 pattern-filled triangles. */
final class PlainBlobs extends RealTimeScreen {
    private static final double RADIUS = Mould.USUAL_RADIUS;

    private final World world = Worlds.create(new Vec2());
    private final List<List<Body>> blobs = new ArrayList<>();
    private final ImagePattern skin;

    PlainBlobs(Arcade arcade, List<Vec> places) {
        super(arcade, "jelly");
        skin = new ImagePattern(
                arcade.art().image("jelly/skins/strawberry", 128, 128, true),
                -RADIUS,
                -RADIUS,
                2 * RADIUS,
                2 * RADIUS,
                false);
        world.setAllowSleep(false);
        Box.build(world);
        places.forEach(this::addBlob);
    }

    private void addBlob(Vec at) {
        CircleShape circle = new CircleShape();
        circle.setRadius(Units.metres(RADIUS * Blob.SKIN));
        FixtureDef fixture = new FixtureDef();
        fixture.shape = circle;
        fixture.density = 1;
        fixture.filter.groupIndex = -1 - blobs.size();
        List<Body> bodies = new ArrayList<>();
        for (int i = 0; i < Blob.BODIES; i++) {
            BodyDef body = new BodyDef();
            body.type = BodyType.DYNAMIC;
            body.fixedRotation = true;
            body.position = Units.metres(i < Blob.RING ? at.plus(rest(i).times(1 - Blob.SKIN)) : at);
            bodies.add(world.createBody(body));
            bodies.getLast().createFixture(fixture);
        }
        for (int i = 0; i < Blob.RING; i++) {
            Body next = bodies.get((i + 1) % Blob.RING);
            spring(bodies.get(i), bodies.getLast(), 12);
            spring(bodies.get(i), next, 20);
            RopeJointDef limit = new RopeJointDef();
            limit.bodyA = bodies.get(i);
            limit.bodyB = next;
            limit.localAnchorA.setZero();
            limit.localAnchorB.setZero();
            limit.maxLength =
                    1.2f * next.getPosition().sub(bodies.get(i).getPosition()).length();
            world.createJoint(limit);
        }
        blobs.add(bodies);
    }

    private void spring(Body from, Body to, float hertz) {
        DistanceJointDef spring = new DistanceJointDef();
        spring.initialize(from, to, from.getPosition(), to.getPosition());
        spring.frequencyHz = hertz;
        spring.dampingRatio = 0.4f;
        world.createJoint(spring);
    }

    private static Vec rest(int node) {
        return Outline.ROUND.rest(node).times(RADIUS);
    }

    void tune(Tuning tuning) {
        world.setGravity(Units.metres(tuning.acceleration()));
    }

    @Override
    protected void tick() {
        world.step(1 / 120f, 8, 3);
        world.step(1 / 120f, 8, 3);
    }

    @Override
    protected void draw(GraphicsContext g, double blend) {
        g.setFill(Color.LIGHTBLUE);
        g.fillRect(0, 0, Viewport.WIDTH, Viewport.HEIGHT);
        g.setFill(skin);
        for (List<Body> blob : blobs) {
            Vec hub = Units.stage(blob.getLast().getPosition());
            for (int i = Blob.RING - 1, j = 0; j < Blob.RING; i = j++) {
                triangle(g, hub, rest(i), rest(j), spoke(blob.get(i), hub), spoke(blob.get(j), hub));
            }
        }
    }

    private static Vec spoke(Body node, Vec hub) {
        return Units.stage(node.getPosition()).minus(hub).times(1 / (1 - Blob.SKIN));
    }

    /** Fills the picture's triangle {@code a, b} through the transform that takes it to {@code p, q}. */
    private static void triangle(GraphicsContext g, Vec hub, Vec a, Vec b, Vec p, Vec q) {
        Vec across = p.times(b.y()).minus(q.times(a.y())).times(1 / a.cross(b));
        Vec down = q.times(a.x()).minus(p.times(b.x())).times(1 / a.cross(b));
        Affine before = g.getTransform();
        g.transform(across.x(), across.y(), down.x(), down.y(), hub.x(), hub.y());
        g.fillPolygon(new double[] {0, a.x(), b.x()}, new double[] {0, a.y(), b.y()}, 3);
        g.setTransform(before);
    }

    @Override
    protected Help help() {
        return new Help(List.of(), List.of());
    }

    @Override
    protected void retry() {}
}
