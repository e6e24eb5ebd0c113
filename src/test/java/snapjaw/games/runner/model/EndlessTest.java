package snapjaw.games.runner.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import snapjaw.core.FixedStep;
import snapjaw.core.Outcome;
import snapjaw.core.Replay;
import snapjaw.core.Run;
import snapjaw.files.Json;
import snapjaw.files.Replays;
import snapjaw.games.runner.career.Stages;
import snapjaw.games.runner.solver.Guide;

class EndlessTest {
    private static final RunnerLevel ENDLESS = Stages.CAMPAIGN.level(Stages.ENDLESS);

    @Test
    void everyLandHasItsOwnChunks() {
        assertThat(ENDLESS.chunks().stream().map(chunk -> List.of(chunk.pits(), chunk.platforms(), chunk.hazards())))
                .doesNotHaveDuplicates();
        assertThat(ENDLESS.chunks().stream().collect(Collectors.groupingBy(Chunk::biome)))
                .containsOnlyKeys(Biome.values())
                .allSatisfy((land, chunks) -> assertThat(chunks).hasSizeGreaterThanOrEqualTo(12));
    }

    @Test
    void theSeedAloneDecidesTheCourse() {
        assertThat(stretchesRun(5, 1)).isEqualTo(stretchesRun(5, 1)).isNotEqualTo(stretchesRun(6, 1));
    }

    @Test
    void itSpeedsUpAndPassesThroughEveryLand() {
        List<Stretch> run = stretchesRun(1, 7);
        assertThat(run.stream().map(stretch -> stretch.chunk().biome()).distinct())
                .containsExactly(Biome.values());
        assertThat(run.stream().map(Stretch::pace))
                .isSorted()
                .startsWith(ENDLESS.pace())
                .endsWith(Tuning.FASTEST_PACE);
    }

    @Test
    void anHourOfGoodPlayNeverEndsAndKeepsOnlyWhatIsNear() {
        RunnerSimulation simulation = RunnerSimulation.ENGINE.start(ENDLESS, 2).simulation();
        int mostSections = 0;
        for (int tick = 0; tick < 3600 * FixedStep.TICKS_PER_SECOND; tick++) {
            simulation.step(Guide.input(simulation));
            mostSections = Math.max(mostSections, simulation.course().sections().size());
        }
        assertThat(simulation.outcome()).isEqualTo(Outcome.PLAYING);
        assertThat(mostSections).isLessThanOrEqualTo(5);
    }

    @Property(tries = 40, seed = "2")
    void anyMashingOfKeysReplaysExactly(@ForAll long seed, @ForAll Hero hero, @ForAll Pet pet) {
        Run<RunnerLevel, RunnerInput, RunnerEvent, RunnerSimulation> run =
                RunnerSimulation.ENGINE.start(ENDLESS.with(Team.of(hero, pet)), seed);
        Random keys = new Random(seed);
        while (run.tick() < 3000) {
            run.step(new RunnerInput(keys.nextInt(20) == 0, keys.nextBoolean(), keys.nextInt(4) == 0));
            assertThat(run.simulation().satchel().energy()).isBetween(0.0, Tuning.FULL_ENERGY);
        }
        Replay<RunnerLevel, RunnerInput> read =
                Replays.parse(Json.bytes(run.replay()), "test", RunnerSimulation.ENGINE);
        assertThat(RunnerSimulation.ENGINE.verify(read).checksum()).isEqualTo(run.checksum());
    }

    private static List<Stretch> stretchesRun(long seed, int minutes) {
        RunnerSimulation simulation =
                RunnerSimulation.ENGINE.start(ENDLESS, seed).simulation();
        List<Stretch> run = new ArrayList<>(List.of(simulation.stretch()));
        for (int tick = 0; tick < minutes * 60 * FixedStep.TICKS_PER_SECOND; tick++) {
            simulation.step(Guide.input(simulation));
            if (simulation.stretch().origin() > run.getLast().origin()) {
                run.add(simulation.stretch());
            }
        }
        return run;
    }
}
