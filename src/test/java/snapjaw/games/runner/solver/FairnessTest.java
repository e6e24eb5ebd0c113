package snapjaw.games.runner.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import snapjaw.core.Daily;
import snapjaw.core.FixedStep;
import snapjaw.core.Outcome;
import snapjaw.core.Replay;
import snapjaw.games.runner.career.Stages;
import snapjaw.games.runner.model.Biome;
import snapjaw.games.runner.model.Body;
import snapjaw.games.runner.model.Chunk;
import snapjaw.games.runner.model.Course;
import snapjaw.games.runner.model.Feat;
import snapjaw.games.runner.model.Hazard;
import snapjaw.games.runner.model.Hero;
import snapjaw.games.runner.model.Kit;
import snapjaw.games.runner.model.Motion;
import snapjaw.games.runner.model.Pet;
import snapjaw.games.runner.model.RunnerEvent.Moment;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.games.runner.model.RunnerLevel;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Skill;
import snapjaw.games.runner.model.Stretch;
import snapjaw.games.runner.model.Team;
import snapjaw.games.runner.model.Tour;
import snapjaw.games.runner.model.Track;
import snapjaw.games.runner.model.Tuning;

/** The proof that no death is unfair. */
class FairnessTest {
    private static final RunnerLevel ENDLESS = Stages.CAMPAIGN.level(Stages.ENDLESS);
    private static final List<Double> PACES = List.of(Tuning.SLOWEST_PACE, Tuning.FASTEST_PACE);

    static List<String> stages() {
        return Stages.CAMPAIGN.ids().stream()
                .filter(id -> !id.equals(Stages.ENDLESS))
                .toList();
    }

    /** Chunks of one land follow each other, and a clearing stands between lands. */
    @Tag("proof")
    @ParameterizedTest
    @EnumSource(Biome.class)
    void theBotClearsEveryPairOfChunks(Biome land) {
        List<Chunk> chunks = Stream.concat(
                        ENDLESS.chunks().stream().filter(chunk -> chunk.biome() == land),
                        Stream.of(Chunk.clearing(land, Course.RUN_UP)))
                .toList();
        for (Chunk first : chunks) {
            for (Chunk second : chunks) {
                for (double pace : PACES) {
                    assertThat(botOver(pace, first, second).clears(Body.standingAt(0)))
                            .as("%s, then %s, at pace %s", first.name(), second.name(), pace)
                            .isTrue();
                }
            }
        }
    }

    @Tag("proof")
    @Test
    void theBotGoesOnFromWhereverAPowerUpCanSetTheRunnerDown() {
        for (String id : Stages.CAMPAIGN.ids()) {
            RunnerLevel level = Stages.CAMPAIGN.level(id);
            for (Stretch stretch : stretches(level)) {
                Bot bot = new Bot(List.of(stretch));
                for (double x = 0; x < stretch.end(); x += Tuning.STEP * stretch.pace()) {
                    assertThat(!stretch.isCalmAt(x) || bot.clears(Body.standingAt(x)))
                            .as("%s from %s at pace %s", stretch.chunk().name(), x, stretch.pace())
                            .isTrue();
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("stages")
    void everyStageTakesAboutAMinuteAndCanBeWonButNotByDoingNothing(String id) {
        RunnerLevel stage = Stages.CAMPAIGN.level(id);
        RunnerSimulation solved = RunnerSimulation.ENGINE
                .verify(Stages.CAMPAIGN.solution(id).orElseThrow())
                .simulation();
        assertThat(solved.stars()).isEqualTo(3);
        assertThat(Stages.CAMPAIGN.prove(id).tick() / FixedStep.TICKS_PER_SECOND)
                .isBetween(55, 80);

        Kit fullyTrained = new Kit(
                Arrays.stream(Skill.values()).collect(Collectors.toMap(skill -> skill, skill -> Skill.TOP_RANK)),
                List.of());
        for (Hero hero : Hero.values()) {
            assertThat(new Track(stage.with(Team.of(hero, Pet.TOUCAN).carrying(fullyTrained)))
                            .toTheEnd()
                            .simulation
                            .outcome())
                    .isEqualTo(Outcome.LOST);
        }
    }

    @Tag("proof")
    @ParameterizedTest
    @MethodSource("stages")
    void theBotFinishesEveryStage(String id) {
        Trial trial = Trial.of(Stages.CAMPAIGN.level(id), 0, Integer.MAX_VALUE);

        assertThat(trial.run().simulation().outcome()).isEqualTo(Outcome.WON);
    }

    /** Each jump that the treats draw can be 50 ms early or late, and the others on time. */
    @Test
    void theJelliesAndTheCoinsNeverLeadIntoHarm() {
        for (String id : Stages.CAMPAIGN.ids()) {
            for (Stretch stretch : stretches(Stages.CAMPAIGN.level(id))) {
                Chunk chunk = stretch.chunk();
                assertThat(chunk.detour().isEmpty() || survives(stretch, chunk.detour()))
                        .as("the detour of %s", chunk.name())
                        .isTrue();
                for (int jump = 0; jump < chunk.line().size(); jump++) {
                    for (int ticks = -Bot.WINDOW / 2; ticks <= Bot.WINDOW / 2; ticks++) {
                        List<Integer> line = new ArrayList<>(chunk.line());
                        line.set(jump, line.get(jump) + (int) (ticks * Tuning.STEP * stretch.pace()));
                        assertThat(survives(stretch, line))
                                .as(
                                        "jump %d of %s, %d ticks late at pace %s",
                                        jump, chunk.name(), ticks, stretch.pace())
                                .isTrue();
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Hazard.Kind.class)
    void aHazardIsOnScreenLongBeforeItCanHit(Hazard.Kind kind) {
        String pieces = "'hazards': [{'kind': '" + kind + "', 'x': 300}]";
        Track track = new Track(Track.stage(pieces, Tuning.FASTEST_PACE));
        int ticksInSight = 0;
        while (track.simulation.isUnhurt() && track.simulation.outcome() == Outcome.PLAYING) {
            double x = track.step(RunnerInput.IDLE).body().x();
            boolean inSight = track.simulation.course().sections().stream()
                    .anyMatch(section -> section.hazards().stream()
                            .anyMatch(hazard -> section.heartOf(hazard, x).x() - x <= Tuning.SIGHT));
            ticksInSight += inSight ? 1 : 0;
        }
        assertThat(track.times(Moment.HIT)).isOne();
        assertThat(ticksInSight * FixedStep.TICK_SECONDS).isGreaterThanOrEqualTo(1.0);
    }

    @Test
    void theBotRefusesAJumpThatOnlyPerfectTimingMakes() {
        // Two pythons leave just room for one jump over the thorn between them.
        String pieces =
                "'hazards': [{'kind': 'hanging', 'x': 1000}, {'kind': 'low', 'x': 1230}, {'kind': 'hanging', 'x': 1460}]";
        Chunk tight = Track.stage(pieces, 1).chunks().getFirst();
        assertThat(IntStream.range(1000, 1200).anyMatch(jump -> survives(new Stretch(tight, 0, 1), List.of(jump))))
                .isTrue();
        assertThat(botOver(1, tight).clears(Body.standingAt(0))).isFalse();
    }

    @Test
    void theBotChangesItsKeysAtMostOnceIn100Milliseconds() {
        Trial trial = Trial.of(ENDLESS, 3, 1500);
        Replay<RunnerLevel, RunnerInput> replay = trial.run().replay();
        List<Integer> changes = IntStream.range(1, replay.ticks())
                .filter(tick -> {
                    RunnerInput before = replay.inputAt(tick - 1, RunnerInput.IDLE);
                    RunnerInput now = replay.inputAt(tick, RunnerInput.IDLE);
                    return now.jump() || before.lift() != now.lift() || before.slide() != now.slide();
                })
                .boxed()
                .toList();
        assertThat(trial.passed()).isTrue();
        assertThat(trial.run().simulation().satchel().tally().count(Feat.POWERS))
                .isZero();
        assertThat(changes).hasSizeGreaterThan(50);
        assertThat(IntStream.range(1, changes.size())
                        .map(i -> changes.get(i) - changes.get(i - 1))
                        .min())
                .hasValue(6);
    }

    @Tag("proof")
    @Test
    void theBotRunsFarOnManySeedsAndFinishesAYearOfDailyTours() {
        for (long seed = 0; seed < 20; seed++) {
            assertThat(Trial.of(ENDLESS, seed, 10_000).passed())
                    .as("seed %d", seed)
                    .isTrue();
        }
        LocalDate.of(2027, 1, 1)
                .datesUntil(LocalDate.of(2028, 1, 1))
                .map(Daily::new)
                .forEach(daily -> {
                    RunnerLevel tour = Tour.of("Tour", ENDLESS.chunks(), daily.seed());
                    assertThat(Trial.of(tour, 0, Integer.MAX_VALUE).passed())
                            .as(daily.level())
                            .isTrue();
                });
    }

    private static List<Stretch> stretches(RunnerLevel level) {
        return (level.isEndless() ? PACES : List.of(level.pace()))
                .stream()
                        .flatMap(pace -> level.chunks().stream().map(chunk -> new Stretch(chunk, 0, pace)))
                        .toList();
    }

    private static Bot botOver(double pace, Chunk... chunks) {
        List<Stretch> laid = new ArrayList<>();
        for (Chunk chunk : chunks) {
            laid.add(new Stretch(chunk, laid.isEmpty() ? 0 : laid.getLast().end(), pace));
        }
        return new Bot(laid);
    }

    private static boolean survives(Stretch stretch, List<Integer> jumps) {
        Motion motion = Motion.plain(stretch.pace());
        Body body = Body.standingAt(0);
        while (body.x() < stretch.end() && body.y() > -100 && !stretch.hurts(body)) {
            body = motion.next(body, stretch.inputAlong(jumps, body.x(), motion.step()), stretch);
        }
        return body.x() >= stretch.end();
    }
}
