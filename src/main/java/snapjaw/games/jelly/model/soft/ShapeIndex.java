package snapjaw.games.jelly.model.soft;

import java.util.function.Supplier;
import org.jbox2d.callbacks.DebugDraw;
import org.jbox2d.collision.broadphase.BroadPhaseStrategy;

/**
 * Tells JBox2D which shapes are near each other, in place of its own tree. That takes out and puts back every moving
 * shape at every step, and pairs up the circles of one blob only for them to be told that they never meet.
 */
public abstract class ShapeIndex implements BroadPhaseStrategy {
    /** The number of a shape that is part of no blob. */
    protected static final int NO_BLOB = 0;

    private int blobInMaking = NO_BLOB;

    /** Takes the shapes that {@code maker} creates to be the circles of the blob with this number. */
    final Blob admit(int number, Supplier<Blob> maker) {
        blobInMaking = number;
        Blob blob = maker.get();
        blobInMaking = NO_BLOB;
        return blob;
    }

    protected final int blobInMaking() {
        return blobInMaking;
    }

    // The rest describe a tree, for JBox2D's debugging tools.

    @Override
    public final int computeHeight() {
        return 0;
    }

    @Override
    public final int getHeight() {
        return 0;
    }

    @Override
    public final int getMaxBalance() {
        return 0;
    }

    @Override
    public final int getInsertionCount() {
        return 0;
    }

    @Override
    public final float getAreaRatio() {
        return 0;
    }

    @Override
    public final void drawTree(DebugDraw pen) {}
}
