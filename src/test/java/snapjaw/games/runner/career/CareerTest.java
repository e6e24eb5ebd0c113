package snapjaw.games.runner.career;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snapjaw.core.Outcome;
import snapjaw.core.Replay;
import snapjaw.core.Run;
import snapjaw.files.Campaign;
import snapjaw.games.runner.model.Biome;
import snapjaw.games.runner.model.Feat;
import snapjaw.games.runner.model.Hat;
import snapjaw.games.runner.model.Hero;
import snapjaw.games.runner.model.Pet;
import snapjaw.games.runner.model.RunnerEvent;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.games.runner.model.RunnerLevel;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Skill;
import snapjaw.games.runner.model.Supply;
import snapjaw.games.runner.model.Tally;
import snapjaw.games.runner.model.Team;
import snapjaw.games.runner.model.Track;
import snapjaw.games.runner.solver.Guide;
import snapjaw.store.Result;
import snapjaw.store.Store;

class CareerTest {
    private static final RunnerLevel ENDLESS = Stages.CAMPAIGN.level(Stages.ENDLESS);
    private static final Ware FIREFLY = new Ware.Helper(Pet.FIREFLY);
    private static final Tally CLASSIC = Guide.run(Stages.CAMPAIGN.level(Campaign.CLASSIC))
            .simulation()
            .satchel()
            .tally();

    @TempDir
    private Path home;

    @Test
    void aRunPaysItsCoinsAndItsMissions() {
        Career after = Career.NEW.after(CLASSIC);
        assertThat(Career.NEW.completedBy(CLASSIC)).extracting(Mission::feat).containsExactly(Feat.JELLIES);
        assertThat(after.coins()).isEqualTo(CLASSIC.count(Feat.COINS) + 60);
        assertThat(after.missions()).contains(new Mission(2, 1));
    }

    @Test
    void thereAreAlwaysThreeDifferentMissionsAndPlayEarnsEveryFriend() {
        Career career = Career.NEW;
        for (int run = 0; run < 45; run++) {
            career = career.after(CLASSIC);
            assertThat(career.missions())
                    .noneMatch(Mission::isDone)
                    .extracting(Mission::feat)
                    .hasSize(3)
                    .doesNotHaveDuplicates();
        }
        for (Ware friend : Stream.concat(Shelf.RUNNERS.wares().stream(), Shelf.PETS.wares().stream())
                .toList()) {
            career = career.choosing(friend);
        }
        assertThat(career.friends()).isEqualTo(7);
    }

    @Test
    void aFriendIsPaidForOnceAndOnlyWithEnoughCoins() {
        assertThat(Career.NEW.choosing(new Ware.Runner(Hero.JAGUAR)).choosing(new Ware.Helper(Pet.TOUCAN)))
                .isEqualTo(Career.NEW);
        Career hired = Career.NEW.after(CLASSIC).after(CLASSIC).choosing(FIREFLY);
        assertThat(hired.team().pet()).isEqualTo(Pet.FIREFLY);
        assertThat(hired.choosing(FIREFLY).team().pet()).isNull();
        assertThat(hired.choosing(FIREFLY).choosing(FIREFLY)).isEqualTo(hired);
    }

    @Test
    void trainingAndStockStopAtTheirLimitsAndOutlastARestart() {
        Career career = rich();
        for (int i = 0; i < 7; i++) {
            career = career.choosing(new Ware.Training(Skill.FOCUS)).choosing(new Ware.Provision(Supply.FLASK));
        }
        career = career.choosing(new Ware.Headwear(Hat.PARTY)).choosing(new Ware.Runner(Hero.ARMADILLO));

        assertThat(career.gear())
                .isEqualTo(new Gear(Map.of(Skill.FOCUS, 5), Map.of(Supply.FLASK, 5), List.of(Hat.PARTY)));
        assertThat(career.team().hat()).isEqualTo(Hat.PARTY);
        assertThat(rich().coins() - career.coins()).isEqualTo(2850 + 5 * 80 + 150 + 400);
        try (Store store = open()) {
            new Locker(store.saves()).keep(career);
        }
        try (Store store = open()) {
            assertThat(new Locker(store.saves()).career()).isEqualTo(career);
        }
    }

    @Test
    void onlyASupplyThatWasNeededIsUsedUp() {
        Career career = rich().choosing(new Ware.Provision(Supply.FLASK)).choosing(new Ware.Provision(Supply.BALLOON));
        Team team = career.team().carrying(career.gear().packed());
        Tally run = new Track("'pits': [{'x': 600, 'width': 400}]", team)
                .toTheEnd()
                .simulation
                .satchel()
                .tally();

        assertThat(career.after(run).gear().packed().supplies()).containsExactly(Supply.FLASK);
    }

    @Test
    void savesOfTheFirstFormatOpen() {
        try (Store store = open()) {
            store.saves().saveBytes("runner", "career", """
                    {"format":1,"coins":7,"heroes":["monkey","frog"],"pets":["toucan"],"team":{"hero":"frog","pet":"toucan"},
                     "missions":[{"number":3,"progress":4},{"number":1,"progress":0},{"number":2,"progress":1}]}""".getBytes(StandardCharsets.UTF_8));
            store.saves().saveBytes("runner", "logbook", """
                    {"format":1,"totals":{"big_jellies":12},"furthest":900,"courses":[{"seed":5,"metres":800}]}""".getBytes(StandardCharsets.UTF_8));
            Locker locker = new Locker(store.saves());
            assertThat(locker.career().team()).isEqualTo(Team.of(Hero.FROG, Pet.TOUCAN));
            assertThat(locker.logbook())
                    .isEqualTo(new Logbook(1, Map.of(Feat.BIG_JELLIES, 12L), 900, List.of(new Logbook.Entry(5, 800))));
        }
    }

    @Test
    void theGhostIsTheFurthestRunOnItsSeedAndOutlastsARestart() {
        try (Store store = open()) {
            List.of(40, 90, 60).forEach(metres -> new Locker(store.saves()).log(runOf(1, metres), metres));
        }
        try (Store store = open()) {
            Locker locker = new Locker(store.saves());
            assertThat(locker.ghost(ENDLESS, 1)).contains(runOf(1, 90));
            assertThat(locker.ghost(ENDLESS, 2)).isEmpty();
            assertThat(locker.ghost(ENDLESS.asTrial(), 1))
                    .as("on a course that has changed")
                    .isEmpty();
            LongStream.rangeClosed(2, Logbook.COURSES_KEPT + 1).forEach(seed -> locker.log(runOf(seed, 1), 1));
            assertThat(locker.ghost(ENDLESS, 1))
                    .as("after too many other seeds")
                    .isEmpty();
            assertThat(locker.logbook().furthest()).isEqualTo(90);
        }
    }

    @Test
    void aGhostThatNoLongerReadsGivesWayToTheNextRun() {
        try (Store store = open()) {
            Locker locker = new Locker(store.saves());
            locker.log(runOf(1, 90), 90);
            store.saves().save(Stages.GAME, "ghost-1", "not a replay");
            assertThat(locker.ghost(ENDLESS, 1)).isEmpty();
            locker.log(runOf(1, 40), 40);
            assertThat(locker.ghost(ENDLESS, 1)).contains(runOf(1, 40));
        }
    }

    @Test
    void nextLeadsIntoALandOnlyOnceItIsOpen() {
        try (Store store = open()) {
            assertThat(Stages.adventure()).hasSize(15);
            assertThat(Stages.after(Campaign.CLASSIC, store)).contains("first-steps");
            assertThat(Stages.after("high-road", store)).isEmpty();
            Stages.in(Biome.JUNGLE)
                    .forEach(id -> store.results()
                            .add(Result.of("runner", id, Outcome.WON).scoring(1, 2)));
            assertThat(Stages.after("high-road", store)).contains("stepping-stones");
            assertThat(Stages.after("custom", store)).isEmpty();
        }
    }

    private static Career rich() {
        return new Career(1, 10_000, Career.NEW.heroes(), List.of(), Team.STARTER, Career.NEW.missions(), Gear.NONE);
    }

    private Store open() {
        return new Store(home, trouble -> {
            throw new AssertionError(trouble);
        });
    }

    private static Replay<RunnerLevel, RunnerInput> runOf(long seed, int metres) {
        Run<RunnerLevel, RunnerInput, RunnerEvent, RunnerSimulation> run = RunnerSimulation.ENGINE.start(ENDLESS, seed);
        while (run.simulation().satchel().tally().count(Feat.METRES) < metres) {
            run.step(Guide.input(run.simulation()));
        }
        return run.replay();
    }
}
