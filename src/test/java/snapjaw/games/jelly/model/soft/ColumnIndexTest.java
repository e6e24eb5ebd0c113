package snapjaw.games.jelly.model.soft;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.broadphase.BroadPhaseStrategy;
import org.jbox2d.collision.broadphase.DynamicTree;
import org.jbox2d.common.Vec2;
import org.junit.jupiter.api.Test;

class ColumnIndexTest {
    private final Random random = new Random(1);
    private final BroadPhaseStrategy tree = new DynamicTree();
    private final BroadPhaseStrategy columns = new ColumnIndex();

    private record Ids(int inTree, int inColumns) {}

    /** What a replay depends on: the padded boxes, and which shapes are near one, in the order of their ids. */
    @Test
    void itAnswersAsTheTreeThatReplaysWereRecordedWith() {
        List<Ids> shapes = new ArrayList<>();
        for (int turn = 0; turn < 3000; turn++) {
            AABB box = anyBox();
            if (shapes.size() < 20 || random.nextInt(5) == 0) {
                shapes.add(new Ids(tree.createProxy(box, turn), columns.createProxy(box, turn)));
            } else if (random.nextInt(5) == 0) {
                Ids gone = shapes.remove(random.nextInt(shapes.size()));
                tree.destroyProxy(gone.inTree());
                columns.destroyProxy(gone.inColumns());
            } else {
                Ids ids = shapes.get(random.nextInt(shapes.size()));
                Vec2 moved = new Vec2(random.nextFloat(-1, 1), random.nextFloat(-1, 1));
                assertThat(columns.moveProxy(ids.inColumns(), box, moved))
                        .isEqualTo(tree.moveProxy(ids.inTree(), box, moved));
                assertThat(columns.getFatAABB(ids.inColumns()))
                        .hasToString(tree.getFatAABB(ids.inTree()).toString());
            }
            assertThat(near(columns, box)).isEqualTo(near(tree, box));
        }
    }

    private AABB anyBox() {
        float reach = random.nextInt(10) == 0 ? 900 : 12;
        Vec2 corner = new Vec2(random.nextFloat(-reach, reach), random.nextFloat(-8, 8));
        return new AABB(corner, corner.add(new Vec2(random.nextFloat(0, reach), random.nextFloat(0, 9))));
    }

    private static List<Object> near(BroadPhaseStrategy index, AABB box) {
        List<Integer> found = new ArrayList<>();
        index.query(found::add, box);
        return found.stream().sorted().map(index::getUserData).toList();
    }
}
