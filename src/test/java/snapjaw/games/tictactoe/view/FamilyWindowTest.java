package snapjaw.games.tictactoe.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import snapjaw.core.Daily;
import snapjaw.games.tictactoe.bout.Animal;
import snapjaw.games.tictactoe.bout.Bout;
import snapjaw.games.tictactoe.bout.Chapter;
import snapjaw.games.tictactoe.bout.Setup;
import snapjaw.games.tictactoe.bout.Shelf;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Puzzle;
import snapjaw.games.tictactoe.model.Transcript;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.PuzzleJudge;
import snapjaw.games.tictactoe.solver.Puzzles;
import snapjaw.games.tictactoe.solver.search.Value;
import snapjaw.ui.Text;

class FamilyWindowTest extends TableTest {
    private void paste(String text) {
        fx(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
        click("#tictactoe-paste");
    }

    @Test
    void ultimateTakesOnlyTheBoardThatWasSentToAndIsThereOnReturn() {
        startFriendly("ultimate");
        clickCells("d4 i9 b2");
        assertThat(game()).isEqualTo("ultimate d4 b2");
        click("#tictactoe-exit");
        awaitScreen(SetupScreen.class);
        click("#families-1");
        click("#tictactoe-resume");
        table();
        assertThat(game()).isEqualTo("ultimate d4 b2");
    }

    @Test
    void swap2IsLaidAndPickedAndRenjuRefusesADoubleThree() {
        startFriendly("renju swap2");
        clickCells("h8 a1 i8");
        click("#pick-two");
        clickCells("a3 j9");
        click("#pick-white");
        awaitText("Your turn, Ann");
        clickCells("a5 j10 c1 j8");
        awaitText(Text.of("tictactoe.forbidden"));
        assertThat(game()).isEqualTo("renju swap2 h8 a1 i8 two a3 j9 white a5 j10 c1");
    }

    @Test
    void aReviewGoesToAMoveThatIsClickedAndCountsNoPickAsAMove() {
        startFriendly("freestyle-15 swap2 h8 a1 i8 white a3 j8 a5 k8 a7 l8");
        click("#tictactoe-review");
        awaitScreen(ReviewScreen.class);
        await(() -> arcade.window().getScene().lookup("#chart") != null);
        robot.type(KeyCode.DOWN);
        robot.clickOn("k8");
        await(() -> position().stoneCount() == 7);
        robot.type(KeyCode.UP);
        awaitText("Move 0 of 9");
    }

    @Test
    void aMoveLeavesThePicturesOfTheRulesInPlace() {
        startFriendly("classic");
        Node before = read(() -> arcade.window().getScene().lookup(".example"));
        clickCells("b2");
        assertThat(read(() -> arcade.window().getScene().lookup(".example")))
                .isSameAs(before)
                .isNotNull();
    }

    @Test
    void theMoveListOfALongGameKeepsAThumbToDrag() {
        // Pairs of stones that change colour from row to row make no line.
        List<Integer> cells = IntStream.range(0, 300)
                .map(move -> move / 4 * 4 + (move / 2 % 2) + 2 * ((move + move / 20) % 2))
                .boxed()
                .toList();
        startFriendly(Transcript.of(Variant.parse("freestyle-20"), cells).format());
        await(() -> arcade.window().getScene().getRoot().lookupAll("#moves .scroll-bar:vertical .thumb").stream()
                .anyMatch(thumb -> thumb.getLayoutBounds().getHeight() >= 20
                        && thumb.getLayoutBounds().getWidth() < 20));
    }

    @Test
    void aPositionIsCopiedAndPastedAndUndoBringsBackTheGameItReplaced() {
        startFriendly("20x7x6 t7 a1");
        click("#tictactoe-copy");
        assertThat(read(() -> Clipboard.getSystemClipboard().getString())).isEqualTo("20x7x6 t7 a1");
        paste("ULTIMATE E5");
        assertThat(game()).isEqualTo("ultimate e5");
        robot.type(KeyCode.Z);
        assertThat(game()).isEqualTo("20x7x6 t7 a1");
        paste("a1 a1");
        awaitText(Text.of("tictactoe.paste.failed", "a1 is already taken"));
        assertThat(game()).isEqualTo("20x7x6 t7 a1");
    }

    @Test
    void theCoachShowsTheWinningMoveAndProvesEveryOther() {
        startFriendly("classic a1 a2 b1 b2");
        robot.type(KeyCode.H, KeyCode.O);
        await(() -> board().hint() == 2 && !board().odds().isEmpty());
        awaitText("There! That wins.");
        assertThat(read(() -> board().odds().values().stream()
                        .map(verdict -> verdict.proven().orElseThrow())
                        .toList()))
                .containsExactly(Value.WIN, Value.DRAW, Value.LOSS, Value.LOSS, Value.LOSS);
    }

    @Test
    void enterStartsTheBoardThatWasJustClicked() {
        show(SetupScreen::new);
        click("#families-1");
        robot.type(KeyCode.ENTER);
        table();
        assertThat(game()).isEqualTo("ultimate");
    }

    @Test
    void enterPlaysTheHint() {
        startFriendly("classic a1 a2 b1 b2");
        robot.type(KeyCode.H);
        await(() -> board().hint() == 2);
        robot.type(KeyCode.ENTER);
        assertThat(game()).isEqualTo("classic a1 a2 b1 b2 c1");
    }

    @Test
    void aClickInTheWrongBoardPutsNoToastOverTheRightOne() {
        startFriendly("ultimate e6");
        clickCells("a1");
        assertThat(read(() -> robot.lookup(".toast").queryAll())).isEmpty();
    }

    @Test
    void undoDropsWhatTheChampionIsThinking() {
        start(new Bout(Setup.of(Variant.ULTIMATE, ANN, Animal.SNAPJAW.asComputer(), true)));
        clickCells("e5");
        robot.type(KeyCode.Z);
        await(() -> Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().equals("background")));
        assertThat(game()).isEqualTo("ultimate");
    }

    @Test
    void aClockThatRunsOutLosesTheGame() {
        Setup timed = new Setup(Setup.FORMAT, "classic", false, ANN, BOB, true, 1);
        start(Bout.resume(new Bout.Saved(1, timed, "b2", List.of(0, 3590), false, false)));
        awaitText("Ann wins on time!");
        assertThat(store.results().standings(Shelf.GAME, "").getFirst().player())
                .isEqualTo("Ann");
    }

    @Test
    void aPuzzleTakesBackAWrongMoveAndGivesStarsButIsNoBattle() {
        Puzzle puzzle = Puzzles.all().getFirst();
        PuzzleJudge judge = new PuzzleJudge(puzzle.position().variant());
        int stones = puzzle.position().stoneCount();
        int key = judge.keys(puzzle.position(), puzzle.moves(), 1).getFirst();
        show(host -> PuzzleScreen.of(host, puzzle));
        clickCell(puzzle.position().legalMoves().stream()
                .filter(cell -> cell != key)
                .findFirst()
                .orElseThrow());
        awaitText(Text.of("tictactoe.puzzle.wrong"));
        await(() -> board().tried().size() == 1);
        awaitText("1 wrong try");
        for (int made = 0; made < puzzle.moves(); made++) {
            int expected = stones + 2 * made;
            await(() -> position().stoneCount() == expected);
            clickCell(judge.keys(read(this::position), puzzle.moves() - made, 1).getFirst());
        }
        awaitText("Solved!");
        assertThat(Chapter.stars(store)).isEqualTo(2);
        assertThat(store.results().best(Shelf.GAME, puzzle.id()).moves()).isEqualTo(puzzle.moves());
        assertThat(store.results().standings(Shelf.GAME, "")).isEmpty();
    }

    @Test
    void theDailyPuzzleIsATurnedOneThatIsStillWon() {
        show(host -> PuzzleScreen.daily(host, new Daily(LocalDate.of(2026, 6, 1))));
        String today = game();
        assertThat(Puzzles.all()).noneMatch(puzzle -> puzzle.game().equals(today));
        Position position = read(this::position);
        assertThat(new PuzzleJudge(position.variant()).shortestWin(position, 4)).isPresent();
    }

    @Test
    void theBeginnerGivesAwayAnOpenThree() {
        Setup setup = Setup.of(Variant.GOMOKU, ANN, Animal.DUCKLING.asComputer(), false);
        start(new Bout(setup, Transcript.parse("h8 a1 i8 a15 j8", Variant.GOMOKU)));
        await(() -> !board().dangers().isEmpty());
        assertThat(read(() -> board().dangers())).map(Variant.GOMOKU::cellName).containsExactly("g8", "k8");
    }
}
