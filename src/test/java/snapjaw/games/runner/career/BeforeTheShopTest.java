package snapjaw.games.runner.career;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snapjaw.core.Replay;
import snapjaw.files.Json;
import snapjaw.files.Replays;
import snapjaw.files.Resources;
import snapjaw.games.runner.model.Feat;
import snapjaw.games.runner.model.Hat;
import snapjaw.games.runner.model.Hero;
import snapjaw.games.runner.model.Pet;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.games.runner.model.RunnerLevel;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Skill;
import snapjaw.games.runner.model.Tally;
import snapjaw.games.runner.model.Team;
import snapjaw.store.Store;
import snapjaw.store.Trouble;

/** The files in {@code format-1/runner} were written by release 1.0.0, which had no training, supplies or hats. */
class BeforeTheShopTest {
    private final List<Trouble> troubles = new ArrayList<>();
    private Store store;
    private Locker locker;

    @BeforeEach
    void open(@TempDir Path home) {
        store = new Store(home, troubles::add);
        locker = new Locker(store.saves());
    }

    @AfterEach
    void close() {
        store.close();
        assertThat(troubles).isEmpty();
    }

    @Test
    void aCareerOpensWholeAndLosesNothingByShopping() {
        store.saves().saveBytes(Stages.GAME, "career", fixture("career.json"));
        Career stored = new Career(
                1,
                1290,
                List.of(Hero.MONKEY, Hero.ARMADILLO, Hero.FROG),
                List.of(Pet.FIREFLY, Pet.TOUCAN),
                Team.of(Hero.FROG, Pet.TOUCAN),
                List.of(new Mission(3, 18), new Mission(1, 0), new Mission(2, 0)),
                Gear.NONE);
        assertThat(locker.career()).isEqualTo(stored);

        locker.keep(locker.career().choosing(new Ware.Training(Skill.GRIT)).choosing(new Ware.Headwear(Hat.PARTY)));

        assertThat(locker.career().coins()).isEqualTo(1040);
        assertThat(locker.career())
                .usingRecursiveComparison()
                .ignoringFields("coins", "gear", "team.hat")
                .isEqualTo(stored);
    }

    /** Between them, these runs have every runner, pet and power-up, flights, hits and a rescue. */
    @ParameterizedTest
    @CsvSource({"monkey, 27080, 1400", "armadillo, 28045, 1442", "frog, 28845, 1564", "jaguar, 31400, 1498"})
    void aReplayRunsAsItDidAndStillServesAsAGhost(String hero, long score, int metres) {
        byte[] json = fixture(hero + ".replay.json");
        Replay<RunnerLevel, RunnerInput> replay = Replays.parse(json, hero, RunnerSimulation.ENGINE);
        Tally tally =
                RunnerSimulation.ENGINE.verify(replay).simulation().satchel().tally();

        assertThat(tally.score()).isEqualTo(score);
        assertThat(tally.count(Feat.METRES)).isEqualTo(metres);
        assertThat(Json.bytes(replay)).isEqualTo(json);

        store.saves().saveBytes(Stages.GAME, "ghost-" + replay.seed(), json);
        Team shopped = new Team(
                Hero.FROG, null, Hat.CROWN, Gear.NONE.trained(Skill.GRIT).training());
        assertThat(locker.ghost(replay.level().with(shopped), replay.seed())).contains(replay);
    }

    private static byte[] fixture(String name) {
        return Resources.read("format-1/runner/" + name);
    }
}
