package snapjaw.games.jelly.model.soft;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jbox2d.callbacks.TreeCallback;
import org.jbox2d.callbacks.TreeRayCastCallback;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.RayCastInput;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Vec2;

/**
 * Files the shapes of a long, low world by the columns that they cross.
 *
 * <p>Replays were recorded with JBox2D's {@code DynamicTree}, and the order of contacts follows from the shapes' ids and
 * padded boxes. So ids are handed out in the tree's order, and boxes are padded by its arithmetic, to the last bit.
 */
public final class ColumnIndex extends ShapeIndex {
    /** In metres. */
    private static final float WIDTH = 2;

    /** Enough for any level. Whatever strays further is filed in the outermost. */
    private static final int COLUMNS = 640;

    /** A shape's padded box. */
    private static final class Entry extends AABB {
        private final int id;
        private final Object shape;
        private final int blob;
        private int first;
        private int last = -1;

        Entry(int id, Object shape, int blob) {
            this.id = id;
            this.shape = shape;
            this.blob = blob;
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private final Deque<Integer> freeIds = new ArrayDeque<>();
    private final List<List<Entry>> columns =
            Stream.<List<Entry>>generate(ArrayList::new).limit(COLUMNS).toList();

    @Override
    public int createProxy(AABB bounds, Object shape) {
        Entry entry = new Entry(freeIds.isEmpty() ? entries.size() : freeIds.pop(), shape, blobInMaking());
        if (entry.id == entries.size()) {
            entries.add(entry);
        } else {
            entries.set(entry.id, entry);
        }
        pad(entry, bounds, 0, 0);
        return entry.id;
    }

    @Override
    public void destroyProxy(int id) {
        file(entries.get(id), 0, -1);
        freeIds.push(id);
    }

    @Override
    public boolean moveProxy(int id, AABB bounds, Vec2 moved) {
        Entry entry = entries.get(id);
        // The tree means to skip a shape that is still inside its box, but has the test the wrong way round.
        if (entry.lowerBound.x > bounds.lowerBound.x
                && entry.lowerBound.y > bounds.lowerBound.y
                && bounds.upperBound.x > entry.upperBound.x
                && bounds.upperBound.y > entry.upperBound.y) {
            return false;
        }
        pad(entry, bounds, moved.x * Settings.aabbMultiplier, moved.y * Settings.aabbMultiplier);
        return true;
    }

    private void pad(Entry entry, AABB bounds, float aheadX, float aheadY) {
        float slack = Settings.aabbExtension;
        entry.lowerBound.set(
                bounds.lowerBound.x - slack + Math.min(0, aheadX), bounds.lowerBound.y - slack + Math.min(0, aheadY));
        entry.upperBound.set(
                bounds.upperBound.x + slack + Math.max(0, aheadX), bounds.upperBound.y + slack + Math.max(0, aheadY));
        file(entry, column(entry.lowerBound.x), column(entry.upperBound.x));
    }

    private void file(Entry entry, int first, int last) {
        if (first != entry.first || last != entry.last) {
            columns.subList(entry.first, entry.last + 1).forEach(column -> column.remove(entry));
            columns.subList(first, last + 1).forEach(column -> column.add(entry));
            entry.first = first;
            entry.last = last;
        }
    }

    @Override
    public Object getUserData(int id) {
        return entries.get(id).shape;
    }

    @Override
    public AABB getFatAABB(int id) {
        return entries.get(id);
    }

    @Override
    public void query(TreeCallback found, AABB bounds) {
        int ownBlob = bounds instanceof Entry asking ? asking.blob : NO_BLOB;
        int first = column(bounds.lowerBound.x);
        int last = column(bounds.upperBound.x);
        for (int column = first; column <= last; column++) {
            for (Entry near : columns.get(column)) {
                // A shape that shares several columns with the bounds is reported in the first of them.
                if ((near.blob != ownBlob || ownBlob == NO_BLOB)
                        && column == Math.max(first, near.first)
                        && AABB.testOverlap(near, bounds)
                        && !found.treeCallback(near.id)) {
                    return;
                }
            }
        }
    }

    /** Offers every shape along the whole ray, whatever the callback answers. */
    @Override
    public void raycast(TreeRayCastCallback hit, RayCastInput ray) {
        query(
                id -> {
                    hit.raycastCallback(ray, id);
                    return true;
                },
                new AABB(Vec2.min(ray.p1, ray.p2), Vec2.max(ray.p1, ray.p2)));
    }

    private static int column(float metres) {
        return Math.clamp((int) (metres / WIDTH + COLUMNS / 2f), 0, COLUMNS - 1);
    }
}
