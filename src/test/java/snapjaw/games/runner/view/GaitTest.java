package snapjaw.games.runner.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import snapjaw.core.Ids;
import snapjaw.files.Resources;
import snapjaw.games.runner.career.Mission;
import snapjaw.games.runner.model.Lesson;
import snapjaw.games.runner.model.Power;
import snapjaw.games.runner.model.RunnerEvent.Moment;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Track;
import snapjaw.games.runner.solver.Guide;

class GaitTest {
    @Test
    void theFallPoseShowsOnlyAfterTheDoubleJump() {
        assertThat(actions("'line': [500]"))
                .containsExactly(Gait.Action.RUN, Gait.Action.JUMP, Gait.Action.RUN, Gait.Action.CHEER);
        assertThat(actions("'line': [500, 650]"))
                .containsExactly(
                        Gait.Action.RUN,
                        Gait.Action.JUMP,
                        Gait.Action.SPIN,
                        Gait.Action.FALL,
                        Gait.Action.RUN,
                        Gait.Action.CHEER);
    }

    @Test
    void slidesHitsAndExhaustionHaveTheirOwnPoses() {
        String thorns = IntStream.rangeClosed(1, 7)
                .mapToObj(i -> ", {'kind': 'low', 'x': " + i * 1000 + "}")
                .collect(Collectors.joining());
        assertThat(actions("'hazards': [{'kind': 'hanging', 'x': 400}" + thorns + "]"))
                .containsSubsequence(Gait.Action.SLIDE, Gait.Action.HIT)
                .endsWith(Gait.Action.EXHAUSTED);
    }

    @Test
    void aRunnerWhoFallsInComesUpAfloat() {
        assertThat(actions("'pits': [{'x': 600, 'width': 400}]")).endsWith(Gait.Action.AFLOAT);
    }

    @Test
    void everyEventHasASoundAndEveryThingAName() {
        String effects = new String(Resources.read("sound/runner/effects.json"), StandardCharsets.UTF_8);
        assertThat(Stream.of(Moment.values(), Power.values()).flatMap(Arrays::stream))
                .allSatisfy(thing -> assertThat(effects).contains('"' + Ids.of(thing) + "\":"));
        assertThat(Lesson.values())
                .allSatisfy(lesson -> assertThat(Names.words("lesson", lesson)).isNotBlank());
        assertThat(IntStream.range(0, 24).mapToObj(number -> MissionList.words(new Mission(number, 0))))
                .doesNotHaveDuplicates();
    }

    private static List<Gait.Action> actions(String pieces) {
        RunnerSimulation simulation = new Track(pieces).simulation;
        Gait gait = new Gait(simulation);
        List<Gait.Action> seen = new ArrayList<>(List.of(Gait.Action.RUN));
        assertThat(gait.action()).isEqualTo(Gait.Action.READY);
        while (gait.ticksOver() < 60) {
            gait.tick(simulation.step(Guide.input(simulation)));
            if (gait.action() != seen.getLast()) {
                seen.add(gait.action());
            }
        }
        return seen;
    }
}
