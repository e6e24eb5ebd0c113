package snapjaw.shell.players;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import snapjaw.shell.Lobby;
import snapjaw.store.Avatar;
import snapjaw.store.Player;
import snapjaw.ui.Look;
import snapjaw.ui.Text;
import snapjaw.ui.WindowTest;

class PlayersScreenTest extends WindowTest {
    @Test
    void eightPlayersFitWithoutScrolling() {
        IntStream.range(1, 8).forEach(number -> store.players().add("Child " + number, Avatar.FROG));
        show(PlayersScreen::new);
        ScrollPane list = read(() -> robot.lookup(".scroll-pane").query());
        assertThat(read(() -> list.getContent().getLayoutBounds().getHeight()))
                .isLessThanOrEqualTo(read(list::getHeight));
    }

    @Test
    void aNewPlayerNeedsAFreeNameOfTheRightLength() {
        show(PlayersScreen::new);
        click("#lobby-players-add");
        robot.type(KeyCode.ENTER);
        await(() -> shows("1 to 9 characters"));
        robot.write("PLAYER").type(KeyCode.ENTER);
        await(() -> shows("Another player has that name"));
        robot.write("2");
        click("#avatar-3");
        click("#ui-ok");
        await(() -> shows("PLAYER2"));
        assertThat(store.players().current())
                .extracting(Player::name, Player::avatar)
                .containsExactly("PLAYER2", Avatar.TIGER);
    }

    @Test
    void aPlayerIsRenamedAndThenSwitchedTo() {
        int id = store.players().add("Mina", Avatar.FROG).id();
        PlayersScreen before = show(PlayersScreen::new);
        click("#edit-" + id);
        robot.write("Joon").type(KeyCode.ENTER);
        await(() -> arcade.screen().filter(screen -> !screen.equals(before)).isPresent());
        click("#choose-" + id);
        awaitScreen(Lobby.class);
        assertThat(store.playerName()).isEqualTo("Joon");
    }

    @Test
    void theFirstPlayerIsShownInKoreanAndKeepsTheStoredName() {
        Look korean = new Look("ko", 100, false);
        arcade.comfort().setLook(korean);
        fx(korean::apply);
        PlayersScreen before = show(PlayersScreen::new);
        assertThat(read(() -> shows("Player"))).isFalse();
        click("#edit-" + store.players().current().id());
        click("#avatar-3");
        assertThat(read(() ->
                        robot.lookup("#player-name").queryTextInputControl().getText()))
                .isEqualTo("플레이어");
        click("#ui-ok");
        await(() -> arcade.screen().filter(screen -> !screen.equals(before)).isPresent());
        assertThat(store.players().current())
                .extracting(Player::name, Player::avatar)
                .containsExactly("Player", Avatar.TIGER);
    }

    @Test
    void deletingAsksFirstAndEnterMeansNo() {
        int id = store.players().add("Mina", Avatar.FROG).id();
        PlayersScreen screen = show(PlayersScreen::new);
        click("#delete-" + id);
        await(() -> shows("Delete Mina?"));
        robot.type(KeyCode.ENTER);
        await(() -> !screen.isCovered());
        assertThat(store.players().all()).hasSize(2);
        click("#delete-" + id);
        click("#lobby-players-delete");
        await(() -> !shows("Mina"));
        assertThat(store.players().all()).hasSize(1);
    }

    @Test
    void anImportBringsADeletedPlayerBackAndABadFileChangesNothing() throws IOException {
        Path good = home.resolve("all.snapjaw");
        Player mina = store.players().add("Mina", Avatar.FROG);
        store.transfer().export(good);
        store.players().delete(mina);
        Path bad = Files.writeString(home.resolve("notes.txt"), "milk, eggs");
        show(PlayersScreen::new);
        fx(() -> arcade.drop(bad));
        await(() -> shows(Text.of("lobby.import.other", "notes.txt")));
        robot.type(KeyCode.ENTER);
        assertThat(store.players().all()).hasSize(1);
        fx(() -> arcade.drop(good));
        click("#lobby-import-go");
        await(() -> shows("Mina") && shows("2 players have been imported"));
    }
}
