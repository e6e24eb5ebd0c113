package snapjaw.games.rope.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import snapjaw.core.Outcome;
import snapjaw.core.Run;
import snapjaw.games.rope.model.Action;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.RopeEvent;
import snapjaw.games.rope.model.RopeInput;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.solver.Hints;
import snapjaw.games.rope.solver.Plan;
import snapjaw.games.rope.solver.Trial;

class GuideTest {
    private static final int ASKS_AFTER_TICKS = 20;

    private static Plan solution(String id) {
        return Plan.of(Course.CAMPAIGN.solution(id).orElseThrow());
    }

    @Test
    void aPlayerWhoOnlyFollowsHintsGetsEveryStar() {
        for (Course.Stop stop : Course.stops()) {
            RopeWorld world = followHints(new Trial(stop.level()), solution(stop.id()));
            assertThat(world.outcome()).as(stop.id()).isEqualTo(Outcome.WON);
            assertThat(world.stars()).as(stop.id()).isEqualTo(Field.MAX_STARS);
        }
    }

    /** Acts only once time has stopped, and asks again soon after each hint. */
    private static RopeWorld followHints(Trial trial, Plan solution) {
        Run<RopeLevel, RopeInput, RopeEvent, RopeWorld> run = RopeWorld.ENGINE.start(trial.level(), 0);
        for (int hints = 0;
                hints <= solution.steps().size() && !run.simulation().outcome().isOver();
                hints++) {
            Hints.Advice advice = Hints.next(trial, solution, Plan.of(run.replay()), run.tick());
            run = run.rewoundTo(advice.tick());
            Guide guide = new Guide(trial.level(), advice.plan(), advice.tick(), false);
            while (!guide.finished() && !run.simulation().outcome().isOver()) {
                int tick = run.tick();
                run.step(guide.steer(tick, List.of())
                        .or(() -> guide.steer(
                                tick, advice.plan().inputAt(tick).actions().subList(0, 1)))
                        .orElseThrow());
            }
            for (int i = 0; i < ASKS_AFTER_TICKS; i++) {
                run.step(RopeInput.IDLE);
            }
        }
        return run.simulation();
    }

    @Test
    void aStepMadeALittleEarlyIsKeptUntilItIsDue() {
        Guide guide =
                new Guide(Course.stops().getFirst().level(), Plan.NOTHING.then(50, Action.Cut.middleOf(0)), 0, false);

        assertThat(guide.steer(40, List.of(new Action.Cut(0, 100)))).contains(RopeInput.IDLE);
        assertThat(guide.steer(50, List.of())).contains(RopeInput.of(Action.Cut.middleOf(0)));
        assertThat(guide.finished()).isTrue();
    }

    @Test
    void anyOtherActionIsPlayedAndEndsTheHint() {
        Guide guide =
                new Guide(Course.stops().getFirst().level(), Plan.NOTHING.then(50, Action.Cut.middleOf(0)), 0, false);

        assertThat(guide.steer(50, List.of(Action.Cut.middleOf(1)))).contains(RopeInput.of(Action.Cut.middleOf(1)));
        assertThat(guide.finished()).isTrue();
    }
}
