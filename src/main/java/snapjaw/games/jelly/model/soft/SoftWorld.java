package snapjaw.games.jelly.model.soft;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jbox2d.dynamics.World;
import snapjaw.core.Vec;
import snapjaw.physics.Worlds;

/** A JBox2D world with blobs in it. Blobs feel no gravity but what their owner pushes them with. */
public final class SoftWorld {
    /** Steps in each of the 60 ticks of a second. */
    private static final int SUBSTEPS = 2;

    /** The length of a step, in seconds. */
    public static final double STEP = 1.0 / (60 * SUBSTEPS);

    private static final int VELOCITY_ITERATIONS = 4;
    private static final int POSITION_ITERATIONS = 2;

    /** What a ray cast's callback answers to hear of every hit. JBox2D's edges pay no heed to a shortened ray. */
    private static final float WHOLE_RAY = 1;

    private final World world;
    private final ShapeIndex index;
    private final List<Blob> blobs = new ArrayList<>();
    private int made;

    /** Gravity acts on the rigid bodies alone. */
    public SoftWorld(Vec gravity, ShapeIndex index) {
        this.index = index;
        world = Worlds.create(Units.metres(gravity), index);
        world.setContactListener(new SkinContacts());
    }

    /** The JBox2D world, for adding rigid bodies. */
    public World rigid() {
        return world;
    }

    public List<Blob> blobs() {
        return Collections.unmodifiableList(blobs);
    }

    public Blob add(Outline outline, double radius, Vec at, double angle) {
        int number = ++made;
        Blob blob = index.admit(number, () -> new Blob(world, number, outline, radius, at, angle));
        blobs.add(blob);
        return blob;
    }

    public void remove(Blob blob) {
        blobs.remove(blob);
        blob.bodies().forEach(world::destroyBody);
    }

    /** Where a line first meets anything but a blob. Looking changes nothing, so a view may ask. */
    public Optional<Spot> firstSolid(Vec from, Vec to) {
        List<Spot> met = new ArrayList<>();
        world.raycast(
                (fixture, point, normal, share) -> {
                    Object owner = fixture.getBody().getUserData();
                    if (!(owner instanceof Blob)) {
                        met.add(new Spot(Units.stage(point), new Vec(normal.x, normal.y), owner));
                    }
                    return WHOLE_RAY;
                },
                Units.metres(from),
                Units.metres(to));

        return met.stream().min(Comparator.comparingDouble(spot -> spot.at().distance(from)));
    }

    /** Runs one tick, calling {@code forces} before each step of it to push the blobs about. */
    public void tick(Runnable forces) {
        blobs.forEach(Blob::rememberPlace);
        for (int step = 0; step < SUBSTEPS; step++) {
            forces.run();
            blobs.forEach(blob -> blob.beforeStep(STEP));
            Worlds.stepInTurn(world, (float) STEP, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
            blobs.forEach(Blob::afterStep);
        }
        Untangler.separate(blobs);
    }
}
