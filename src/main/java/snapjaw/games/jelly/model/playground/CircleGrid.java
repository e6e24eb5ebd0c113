package snapjaw.games.jelly.model.playground;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jbox2d.callbacks.TreeCallback;
import org.jbox2d.callbacks.TreeRayCastCallback;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.RayCastInput;
import org.jbox2d.collision.broadphase.DynamicTree;
import org.jbox2d.common.Vec2;
import org.jspecify.annotations.Nullable;
import snapjaw.games.jelly.model.soft.ShapeIndex;
import snapjaw.games.jelly.model.soft.Units;

/**
 * Files the circles of a full box in a fine grid, and leaves only the walls and ramps in JBox2D's tree. Ray casts, which
 * the playground never makes, would miss the circles.
 */
final class CircleGrid extends ShapeIndex {
    /** Ids from here on are circles. */
    private static final int FIRST_CIRCLE = 1 << 20;

    /** In metres: a cell's side, and the slack that lets a circle move a little without a new search. */
    private static final float CELL = 0.5f;

    private static final float SLACK = 0.05f;
    private static final int COLUMNS = (int) (Units.metres(Box.RIGHT) / CELL) + 1;
    private static final int ROWS = (int) (Units.metres(Box.BOTTOM) / CELL) + 1;

    /** The room that one circle may move in. */
    private static final class Circle extends AABB {
        private final int id;
        private Object fixture = this;
        private int blob;
        private @Nullable Circle nextInCell;

        Circle(int id) {
            this.id = id;
        }
    }

    private final DynamicTree tree = new DynamicTree();
    private final List<Circle> circles = new ArrayList<>();
    private final Deque<Circle> spare = new ArrayDeque<>();
    private final @Nullable Circle[] cells = new Circle[COLUMNS * ROWS];
    private boolean filed;
    private float widest;

    @Override
    public int createProxy(AABB bounds, Object fixture) {
        if (blobInMaking() == NO_BLOB) {
            return tree.createProxy(bounds, fixture);
        }
        if (spare.isEmpty()) {
            circles.add(new Circle(FIRST_CIRCLE + circles.size()));
            spare.add(circles.getLast());
        }
        Circle circle = spare.remove();
        circle.fixture = fixture;
        circle.blob = blobInMaking();
        surround(circle, bounds, new Vec2());
        return circle.id;
    }

    @Override
    public void destroyProxy(int id) {
        if (id < FIRST_CIRCLE) {
            tree.destroyProxy(id);
        } else {
            circle(id).blob = NO_BLOB;
            spare.add(circle(id));
            filed = false;
        }
    }

    @Override
    public boolean moveProxy(int id, AABB bounds, Vec2 moved) {
        if (id < FIRST_CIRCLE) {
            return tree.moveProxy(id, bounds, moved);
        }
        Circle circle = circle(id);
        boolean escaped = bounds.lowerBound.x < circle.lowerBound.x
                || bounds.lowerBound.y < circle.lowerBound.y
                || bounds.upperBound.x > circle.upperBound.x
                || bounds.upperBound.y > circle.upperBound.y;
        if (escaped) {
            surround(circle, bounds, moved);
        }
        return escaped;
    }

    private void surround(Circle circle, AABB bounds, Vec2 moved) {
        circle.lowerBound.set(
                bounds.lowerBound.x - SLACK + Math.min(0, moved.x), bounds.lowerBound.y - SLACK + Math.min(0, moved.y));
        circle.upperBound.set(
                bounds.upperBound.x + SLACK + Math.max(0, moved.x), bounds.upperBound.y + SLACK + Math.max(0, moved.y));
        filed = false;
    }

    @Override
    public Object getUserData(int id) {
        return id < FIRST_CIRCLE ? tree.getUserData(id) : circle(id).fixture;
    }

    @Override
    public AABB getFatAABB(int id) {
        return id < FIRST_CIRCLE ? tree.getFatAABB(id) : circle(id);
    }

    @Override
    public void query(TreeCallback found, AABB bounds) {
        tree.query(found, bounds);
        if (!filed) {
            fileCircles();
        }
        int ownBlob = bounds instanceof Circle asking ? asking.blob : NO_BLOB;
        int lastRow = cell(bounds.upperBound.y, ROWS);
        int lastColumn = cell(bounds.upperBound.x, COLUMNS);
        for (int row = cell(bounds.lowerBound.y - widest, ROWS); row <= lastRow; row++) {
            for (int column = cell(bounds.lowerBound.x - widest, COLUMNS); column <= lastColumn; column++) {
                for (Circle near = cells[row * COLUMNS + column]; near != null; near = near.nextInCell) {
                    if (near.blob != ownBlob && AABB.testOverlap(near, bounds)) {
                        found.treeCallback(near.id);
                    }
                }
            }
        }
    }

    @Override
    public void raycast(TreeRayCastCallback hit, RayCastInput ray) {
        tree.raycast(hit, ray);
    }

    /** Each circle goes in the cell of its top left corner. */
    private void fileCircles() {
        Arrays.fill(cells, null);
        widest = 0;
        for (Circle circle : circles) {
            if (circle.blob != NO_BLOB) {
                int cell = cell(circle.lowerBound.y, ROWS) * COLUMNS + cell(circle.lowerBound.x, COLUMNS);
                circle.nextInCell = cells[cell];
                cells[cell] = circle;
                widest = Math.max(
                        widest,
                        Math.max(circle.upperBound.x - circle.lowerBound.x, circle.upperBound.y - circle.lowerBound.y));
            }
        }
        filed = true;
    }

    private static int cell(float metres, int count) {
        return Math.clamp((int) (metres / CELL), 0, count - 1);
    }

    private Circle circle(int id) {
        return circles.get(id - FIRST_CIRCLE);
    }
}
