package snapjaw.games.rope.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.solver.Plan;

class TraceTest {
    @Test
    void itFollowsTheFruitAndMarksEachCutAwayFromTheStart() {
        RopeWorld world = new RopeWorld(Course.CAMPAIGN.level("morning-2"), 0);
        Plan plan = Plan.of(Course.CAMPAIGN.solution("morning-2").orElseThrow());
        List<Scene> scenes = new ArrayList<>(List.of(world.scene()));
        while (!world.outcome().isOver()) {
            world.step(plan.inputAt(world.tick()));
            scenes.add(world.scene());
        }

        Trace trace = Trace.of(scenes);

        assertThat(trace.cuts())
                .containsExactly(
                        scenes.get(plan.lastTick() + 1).fruits().getFirst().at());
        assertThat(trace.dots()).hasSizeBetween(15, 60);
        assertThat(Trace.of(scenes.subList(0, plan.steps().getFirst().tick()))).isEqualTo(Trace.NONE);
    }
}
