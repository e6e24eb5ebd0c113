package snapjaw.games.rope;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import snapjaw.files.Campaign;
import snapjaw.games.rope.model.Carrier;
import snapjaw.games.rope.model.RopeInput;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.model.Scenery;
import snapjaw.games.rope.model.Toy;
import snapjaw.games.rope.solver.Hands;
import snapjaw.games.rope.solver.Plan;
import snapjaw.games.rope.solver.Proof;
import snapjaw.games.rope.solver.Solver;
import snapjaw.games.rope.solver.Trial;

/** What is promised of every shipped level. */
class CampaignTest {
    private static final Campaign<RopeLevel, RopeInput> CAMPAIGN = new Campaign<>(RopeWorld.ENGINE);

    /** Counted in tries, not seconds, so that the result is the same on any machine. */
    private static final int SOLVER_TRIES = 100_000;

    static List<String> ids() {
        return CAMPAIGN.ids().stream()
                .filter(id -> !id.equals(Campaign.CLASSIC))
                .toList();
    }

    static List<String> idsAfterTheFirstThree() {
        return ids().stream().skip(3).toList();
    }

    private static Trial trial(String id) {
        return new Trial(CAMPAIGN.level(id));
    }

    private static Plan solution(String id) {
        return Plan.of(CAMPAIGN.solution(id).orElseThrow());
    }

    @Test
    void sixWorldsOfTwelveNamedLevelsUseEveryToy() {
        List<RopeLevel> levels = ids().stream().map(CAMPAIGN::level).toList();
        assertThat(levels).hasSize(72).extracting(RopeLevel::name).doesNotHaveDuplicates();
        for (int i = 0; i < levels.size(); i++) {
            Scenery world = Scenery.values()[i / 12];
            assertThat(levels.get(i).scenery()).isEqualTo(world);
            assertThat(ids().get(i)).isEqualTo(world.name().toLowerCase(Locale.ROOT) + "-" + (i % 12 + 1));
        }
        assertThat(levels.stream().flatMap(level -> level.toys().stream()).<Class<?>>map(Toy::getClass))
                .containsAll(Arrays.asList(Toy.class.getPermittedSubclasses()));
    }

    @Test
    void theClassicLevelsSolutionWins() {
        assertThat(CAMPAIGN.prove(Campaign.CLASSIC).tick()).isPositive();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void theStoredSolutionTakesThreeStarsAndNeedsEveryAction(String id) {
        Trial trial = trial(id);
        Plan plan = solution(id);
        assertThat(CAMPAIGN.prove(id).tick()).isEqualTo(trial.play(plan).tick());
        assertThat(trial.play(plan).stars()).isEqualTo(3);
        for (Plan.Step needless : plan.steps()) {
            Plan rest = new Plan(
                    plan.steps().stream().filter(step -> !step.equals(needless)).toList());
            assertThat(trial.perfect(rest)).as("without %s", needless).isFalse();
        }
    }

    @ParameterizedTest
    @MethodSource("ids")
    void doingNothingNeverWins(String id) {
        assertThat(Proof.idlingWins(trial(id))).isFalse();
    }

    @Test
    void everyFruitStartsAtRestUnlessABeeCarriesIt() {
        assertThat(ids())
                .filteredOn(id -> CAMPAIGN.level(id).all(Carrier.class).isEmpty())
                .allSatisfy(id -> {
                    List<List<Scene.FruitState>> path = trial(id).path(Plan.NOTHING);
                    IntStream.range(0, path.getFirst().size())
                            .forEach(i -> assertThat(path.get(30)
                                            .get(i)
                                            .at()
                                            .distance(path.getFirst().get(i).at()))
                                    .isLessThan(5));
                });
    }

    @Tag("proof")
    @ParameterizedTest
    @MethodSource("ids")
    void theSolutionSuitsHumanHands(String id) {
        assertThat(Hands.successRate(trial(id), solution(id), 200, 2026)).isGreaterThanOrEqualTo(Hands.ENOUGH);
    }

    @Tag("proof")
    @ParameterizedTest
    @MethodSource("idsAfterTheFirstThree")
    void cuttingEverythingAtOnceNeverGetsThreeStars(String id) {
        assertThat(Proof.oneSwipeIsPerfect(trial(id))).isFalse();
    }

    @Test
    void oneSwipeDoesSolveTheFirstLevel() {
        assertThat(Proof.oneSwipeIsPerfect(trial("morning-1"))).isTrue();
    }

    @Tag("proof")
    @ParameterizedTest
    @MethodSource("ids")
    void theSolverFindsThreeStarsFromScratch(String id) {
        Solver.Progress found = Solver.solve(trial(id), progress -> progress.tries() < SOLVER_TRIES);
        assertThat(found.best()).get().matches(trial(id)::perfect);
    }
}
