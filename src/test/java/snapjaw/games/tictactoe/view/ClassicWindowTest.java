package snapjaw.games.tictactoe.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import snapjaw.games.tictactoe.bout.Animal;
import snapjaw.games.tictactoe.bout.Bout;
import snapjaw.games.tictactoe.bout.Setup;
import snapjaw.games.tictactoe.bout.Shelf;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.view.arena.Motif;
import snapjaw.store.Standing;

class ClassicWindowTest extends TableTest {
    private void rename(String field, String name) {
        fx(() -> robot.lookup(field).queryAs(TextField.class).setText(name));
    }

    @Test
    void twoPlayersSetUpAndWinOnTheLastMoveAndAreInTheScores() {
        show(SetupScreen::new);
        click("#rivals-1");
        rename("#hero-name", "Annabellina");
        click("#tictactoe-fight");
        assertThat(read(() -> robot.lookup("#hero-problem").queryLabeled().getText()))
                .contains("1 to 9");
        rename("#hero-name", " 김하늘 ");
        awaitText("Ahoy, 김하늘! All aboard!");
        click("#tictactoe-fight");
        table();
        awaitText("Your turn, 김하늘");
        clickCells("a1 b1 a2 c1 c2 b2 b3 c3 a3");
        awaitText("김하늘 wins!");
        assertThat(store.results().standings(Shelf.GAME, ""))
                .extracting(Standing::player, Standing::wins, Standing::losses, Standing::ties)
                .containsExactly(tuple("김하늘", 1, 0, 0), tuple("Guest", 0, 1, 0));

        click("#tictactoe-topScore");
        await(() -> robot.lookup(".table-view").tryQuery().isPresent());
        assertThat(read(() ->
                        robot.lookup(".table-view").queryTableView().getItems().size()))
                .isEqualTo(2);
    }

    @Test
    void perfectOpensWhenThePlayerGoesSecondAndDoesNotLose() {
        show(SetupScreen::new);
        click("#rungs-5");
        click("#starts-1");
        click("#tictactoe-fight");
        table();
        do {
            await(() -> position().toMove() == Side.SECOND || position().isOver());
            read(() -> position().legalMoves()).stream().findFirst().ifPresent(this::clickCell);
        } while (!read(() -> position().isOver()));
        Standing record = store.results().headToHead(Shelf.GAME, "classic").getFirst();
        assertThat(record.opponent()).isEqualTo("Snapjaw (computer)");
        assertThat(List.of(record.battles(), record.wins())).containsExactly(1, 0);
    }

    @Test
    void theKeysAlonePlayUndoAndRedoAndAGameCountsOnce() {
        startFriendly("classic");
        robot.type(KeyCode.UP, KeyCode.UP, KeyCode.LEFT, KeyCode.SPACE, KeyCode.DIGIT4, KeyCode.NUMPAD8);
        robot.type(KeyCode.Z, KeyCode.Z, KeyCode.Y);
        assertThat(game()).isEqualTo("classic a1 a2");
        robot.type(KeyCode.Y, KeyCode.DIGIT5, KeyCode.DIGIT3);
        awaitText("Ann wins!");
        robot.type(KeyCode.Z, KeyCode.DIGIT3, KeyCode.ENTER);
        assertThat(game()).isEqualTo("classic");
        assertThat(store.results().standings(Shelf.GAME, "").getFirst().battles())
                .isEqualTo(1);
    }

    @Test
    void helpAndTheThemeSwitchAndAPauseKeepsClicksOffTheBoard() {
        BoutScreen screen = startFriendly("classic");
        click("#tictactoe-help-show");
        awaitText("Show Help");
        click("#tictactoe-theme");
        assertThat(read(screen.arena::motif)).isEqualTo(Motif.BATTLEFIELD);
        robot.type(KeyCode.ESCAPE);
        clickCells("a1");
        assertThat(game()).isEqualTo("classic");
    }

    @Test
    void theReviewFindsTheLosingMoveAndLetsThePlayerTryAgain() {
        startFriendly("classic b2 b1 a1 c3 a3 a2 c1");
        click("#tictactoe-review");
        awaitScreen(ReviewScreen.class);
        await(() -> robot.lookup("#status").queryLabeled().getText().startsWith("b1 lost the game"));
        assertThat(read(() -> board().hint())).isIn(0, 2, 6, 8);
        click("#tictactoe-review-try");
        awaitScreen(BoutScreen.class);
        assertThat(game()).isEqualTo("classic b2");
    }

    @Test
    void aFirstWinBringsTheCrownAndThenTheNextRivalAtHome() {
        Setup easy = Setup.of(Variant.CLASSIC, ANN, Animal.DUCKLING.asComputer(), true);
        BoutScreen screen = start(Bout.resume(new Bout.Saved(1, easy, "a1 a2 b1 b2", List.of(0, 0), false, false)));
        clickCells("c1");
        awaitText("Against Pip");
        awaitText("You have won Pip’s crown!");
        robot.type(KeyCode.ENTER);
        awaitText("Lulu");
        assertThat(game()).isEqualTo("classic");
        assertThat(read(screen.arena::backdrop)).isEqualTo("tictactoe/chapters/nine");
        click("#tictactoe-exit");
        awaitScreen(SetupScreen.class);
        awaitText("1 / 3");
    }
}
