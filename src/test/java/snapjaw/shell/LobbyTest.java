package snapjaw.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static snapjaw.shell.SampleGame.BETA;
import static snapjaw.shell.SampleGame.BOTH;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.animation.Animation;
import javafx.scene.input.KeyCode;
import javafx.util.Duration;
import org.junit.jupiter.api.Test;
import snapjaw.core.Daily;
import snapjaw.core.Outcome;
import snapjaw.files.Json;
import snapjaw.shell.players.PlayersScreen;
import snapjaw.store.Result;
import snapjaw.ui.Text;
import snapjaw.ui.WindowTest;
import snapjaw.ui.replay.ReplayScreen;

class LobbyTest extends WindowTest {
    @Test
    void theKeyboardAloneChoosesAndOpensACabinet() {
        openLobby();
        robot.type(KeyCode.RIGHT);
        await(() -> shows("All about beta"));
        robot.type(KeyCode.ENTER);
        assertThat(awaitScreen(SampleGame.Table.class).opened).isEqualTo("beta home");
    }

    @Test
    void cabinetsShowProgressAndAnswerInAVeryWideWindow() {
        store.results().add(Result.of("alpha", "one", Outcome.WON));
        openLobby();
        await(() -> shows("1 levels of alpha") && shows("0 levels of beta"));
        resize(3440, 1440);
        click("#cabinet-alpha");
        assertThat(awaitScreen(SampleGame.Table.class).opened).isEqualTo("alpha home");
    }

    @Test
    void theHostHoldsStillWhileMinimisedAndStirsAtAKey() {
        openLobby();
        AtomicInteger moves = new AtomicInteger();
        fx(() ->
                robot.lookup("#host").query().translateYProperty().subscribe((before, now) -> moves.incrementAndGet()));
        await(() -> moves.get() > 0);
        fx(() -> arcade.window().setIconified(true));
        int atRest = moves.get();
        Animation severalFrames = read(() -> arcade.screen().orElseThrow().after(Duration.millis(200), () -> {}));
        await(() -> severalFrames.getStatus() == Animation.Status.STOPPED);
        assertThat(moves).hasValue(atRest);
        fx(() -> arcade.window().setIconified(false));
        fx(() -> arcade.window().requestFocus());
        robot.type(KeyCode.RIGHT);
        await(() -> moves.get() > atRest);
    }

    @Test
    void aKeptReplayOpensAndClosingItReturnsToTheList() {
        store.results().add(Result.of("beta", "first-steps", Outcome.WON), BETA.win());
        openLobby();
        click("#lobby-replays");
        awaitScreen(ReplaysScreen.class);
        await(() -> shows("First steps") && shows("Best"));
        robot.type(KeyCode.ENTER);
        awaitScreen(ReplayScreen.class);
        robot.type(KeyCode.ESCAPE);
        awaitScreen(ReplaysScreen.class);
        click("#replays-0");
        await(() -> shows("Finish a game, and its replay appears here."));
    }

    @Test
    void aDroppedExportIsOfferedForImport() {
        Path file = home.resolve("Family.SNAPJAW");
        store.transfer().export(file);
        openLobby();
        fx(() -> arcade.drop(file));
        awaitScreen(PlayersScreen.class);
        await(() -> shows("Import these players?"));
    }

    @Test
    void theHostWarnsOfAStreakThatWouldEnd() {
        Daily yesterday = new Daily(LocalDate.now(ZoneId.systemDefault()).minusDays(1));
        store.results().add(Result.of("alpha", yesterday.level(), Outcome.WON));
        show(host -> new Lobby(host, BOTH));
        await(() -> shows("Player! Win a daily challenge to keep your 1-day streak."));
    }

    @Test
    void aReplayFileThatIsOpenedFromTheListLeadsBackToIt() {
        Path file = home.resolve("friend.replay.json");
        Json.write(file, BETA.win());
        fx(() -> ReplayDrops.accept(arcade, BOTH));
        show(host -> ReplaysScreen.latest(host, BOTH));
        fx(() -> arcade.drop(file));
        awaitScreen(ReplayScreen.class);
        robot.type(KeyCode.ESCAPE);
        awaitScreen(ReplaysScreen.class);
    }

    @Test
    void aDroppedPhotoIsRefusedInPlainWords() throws IOException {
        Path photo = Files.writeString(home.resolve("cat.png"), "PNG");
        fx(() -> ReplayDrops.accept(arcade, BOTH));
        openLobby();
        fx(() -> arcade.drop(photo));
        await(() -> shows(Text.of("lobby.replays.other", "cat.png")));
    }

    private void openLobby() {
        show(host -> new Lobby(host, BOTH));
        await(() -> shows("Hello, Player! What shall we play?"));
    }
}
