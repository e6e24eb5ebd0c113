package snapjaw;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snapjaw.core.Engine;
import snapjaw.core.Outcome;
import snapjaw.core.Replay;
import snapjaw.files.Json;
import snapjaw.files.Replays;
import snapjaw.files.Resources;
import snapjaw.games.runner.career.Locker;
import snapjaw.games.runner.model.Feat;
import snapjaw.games.slide.model.Attempt;
import snapjaw.games.tictactoe.bout.Shelf;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.store.Store;
import snapjaw.store.Trouble;
import snapjaw.ui.Game;

/** The files in {@code format-1} were written by release 1.0.0. They never change, and every release must open them. */
class FormatOneTest {
    @Test
    void theDataFileOpensWhole(@TempDir Path home) throws IOException {
        Files.write(home.resolve("snapjaw.db"), Resources.read("format-1/snapjaw.db"));
        List<Trouble> troubles = new ArrayList<>();
        try (Store store = new Store(home, troubles::add)) {
            assertThat(store.results().best("rope", "morning-1").score()).isEqualTo(4850);
            assertThat(store.settings().text("slide.size", "")).isEqualTo("5x5");
            assertThat(new Locker(store.saves()).career().missions()).hasSize(3);
            assertThat(new Locker(store.saves()).logbook().total(Feat.METRES)).isEqualTo(44);
            assertThat(store.saves().load("slide", "unfinished-5x5", Attempt.Saved.class))
                    .map(Attempt.Saved::moves)
                    .contains("LURDLU");
            assertThat(new Shelf(store).setup().right().name()).isEqualTo("Lulu");
            assertThat(new Shelf(store).unfinished(Variant.CLASSIC)).isPresent();
            assertWon(store.replays().best("rope", "morning-1").orElseThrow(), engine("rope"));
            assertWon(store.replays().best("slide", "2x2").orElseThrow(), engine("slide"));
        }
        assertThat(troubles).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"rope", "jelly", "runner"})
    void aLevelAndItsReplayOpenWhole(String game) {
        Replay<?, ?> replay = assertWon(Resources.read("format-1/" + game + ".replay.json"), engine(game));
        Object level = Json.resource("format-1/" + game + ".json", engine(game).levelType());
        assertThat(level).isEqualTo(replay.level());
    }

    /** Under later rules a replay is only read, because it would be refused before it played. */
    private static <L, I> Replay<L, I> assertWon(byte[] json, Engine<L, I, ?, ?> engine) {
        Replay<L, I> replay = Replays.parse(json, "the fixture", engine);
        Outcome outcome = replay.rules() == engine.rulesVersion()
                ? engine.verify(replay).simulation().outcome()
                : replay.outcome();
        assertThat(outcome).isEqualTo(Outcome.WON);
        return replay;
    }

    private static Engine<?, ?, ?, ?> engine(String game) {
        return Game.find(Games.all(), game).orElseThrow().replays().engine();
    }
}
