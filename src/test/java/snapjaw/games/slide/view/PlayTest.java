package snapjaw.games.slide.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;
import snapjaw.core.Daily;
import snapjaw.core.Outcome;
import snapjaw.games.slide.SlideGame;
import snapjaw.games.slide.model.Attempt;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.Direction;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Mode;
import snapjaw.games.slide.model.Move;
import snapjaw.games.slide.model.Puzzle;
import snapjaw.games.slide.solver.Solver;
import snapjaw.store.Result;

class PlayTest extends SlideWindowTest {
    @Test
    void clicksWinTheClassicBoardAndThePictureBecomesWhole() {
        Board scramble = Board.solved(Grid.CLASSIC).after(Move.steps(Move.parseAll("R4D4")));
        SlideScreen screen = play(Mode.CLASSIC, scramble.toString(), "picnic");
        assertThat(read(() -> node("#tray #tile-25").isVisible())).isFalse();
        robot.clickOn(cell(screen, 3, 3), Motion.DIRECT).clickOn(cell(screen, 0, 4), Motion.DIRECT);
        awaitText("#moves", "4");
        robot.clickOn(cell(screen, 4, 4), Motion.DIRECT);
        Result result = awaitResult("5x5");
        assertThat(result.moves()).isEqualTo(8);
        assertThat(result.stars()).isEqualTo(3);
        assertThat(result.assisted()).isFalse();
        await(() -> shows("Solved!"));
        await(() -> node("#tray #tile-25").isVisible()
                && node("#tray #tile-1").getBoundsInParent().getWidth() > 119.9);
    }

    @Test
    void cornerTilesAnswerInAVeryWideWindow() {
        SlideScreen screen = play(TWO_FROM_HOME);
        resize(3440, 1440);
        robot.clickOn(cell(screen, 0, 0), Motion.DIRECT).clickOn(cell(screen, 2, 0), Motion.DIRECT);
        awaitBoard(screen, "2 3 0/1 5 6/4 7 8");
    }

    @Test
    void aDragPushesARowUnlessItIsTakenBack() {
        SlideScreen screen = play(TWO_FROM_HOME);
        robot.moveTo(cell(screen, 2, 2)).press(MouseButton.PRIMARY).moveTo(cell(screen, 1, 2));
        robot.moveTo(cell(screen, 2, 2)).release(MouseButton.PRIMARY);
        assertThat(board(screen)).hasToString(TWO_FROM_HOME);
        robot.moveTo(cell(screen, 0, 0))
                .press(MouseButton.PRIMARY)
                .moveTo(cell(screen, 0, 1))
                .release(MouseButton.PRIMARY);
        awaitBoard(screen, "0 2 3/1 5 6/4 7 8");
    }

    @Test
    void hoveringLeadsTheGapOnceThePointerHasFoundIt() {
        store.settings().put(Preferences.HOVER, true);
        robot.moveTo(onScreen(1000, 10));
        SlideScreen screen = play(TWO_FROM_HOME);
        robot.moveTo(cell(screen, 0, 0));
        assertThat(board(screen)).hasToString(TWO_FROM_HOME);
        robot.moveTo(cell(screen, 0, 2)).moveTo(cell(screen, 2, 2));
        assertThat(awaitResult("3x3").moves()).isEqualTo(2);
    }

    @Test
    void instantTilesMoveAtThePress() {
        store.settings().put(Preferences.SNAP, true);
        SlideScreen screen = play(TWO_FROM_HOME);
        robot.moveTo(cell(screen, 0, 0)).press(MouseButton.PRIMARY);
        awaitBoard(screen, "0 2 3/1 5 6/4 7 8");
        robot.release(MouseButton.PRIMARY);
        double home = read(() -> node("#tray #tile-2").getTranslateY());
        assertThat(read(() -> {
                    node("#tray").fireEvent(keyPress(KeyCode.UP));
                    return node("#tray #tile-1").getTranslateY();
                }))
                .isEqualTo(home);
    }

    @Test
    void theSmallPictureShowsWhereAPointedTileBelongsButNotUnderABlindfold() {
        SlideScreen screen = play(Mode.BLIND, TWO_FROM_HOME, "reef");
        await(() -> node("#belongs") != null);
        robot.moveTo(cell(screen, 2, 2));
        await(() -> node("#belongs").isVisible());
        assertThat(read(() -> new Point2D(
                        node("#belongs").getLayoutX(), node("#belongs").getLayoutY())))
                .isEqualTo(new Point2D(80, 160));
        robot.type(KeyCode.DOWN);
        await(() -> !node("#belongs").isVisible());
    }

    @Test
    void solveAsksTwiceBeforeItTakesTheStarsOfALongAttempt() {
        Attempt.Saved saved =
                Attempt.practice(Puzzle.typed(TWO_FROM_HOME, Album.PLAIN)).save(600_000);
        show(host -> SlideScreen.resume(host, saved));
        robot.type(KeyCode.N, KeyCode.O);
        awaitText("#speech", "earns no stars");
        awaitText("#starTerms", "up to 5 moves");
        robot.type(KeyCode.O);
        assertThat(awaitResult("3x3-practice").stars()).isZero();
    }

    @Test
    void theResultCardNamesTheBestThatFell() {
        store.results().add(Result.of("slide", "3x3", Outcome.WON).taking(754_320, 40));
        play(TWO_FROM_HOME);
        robot.type(KeyCode.LEFT, KeyCode.LEFT);
        awaitText(".remark", "The old best was 12:34.32");
    }

    @Test
    void keysSlideReverseUndoAndRedo() {
        SlideScreen screen = play(TWO_FROM_HOME);
        robot.type(KeyCode.RIGHT, KeyCode.DOWN, KeyCode.LEFT, KeyCode.Z, KeyCode.Z, KeyCode.Y);
        awaitBoard(screen, "1 2 3/0 5 6/4 7 8");
        store.settings().put(Preferences.REVERSED, true);
        robot.type(KeyCode.UP);
        awaitBoard(screen, "0 2 3/1 5 6/4 7 8");
    }

    @Test
    void theClockWaitsForTheFirstMoveAndAPauseHidesTheBoard() {
        play(TWO_FROM_HOME);
        awaitText("#par", "2");
        robot.press(KeyCode.SPACE);
        await(() -> node("#peek") != null);
        robot.release(KeyCode.SPACE);
        await(() -> node("#peek") == null);
        assertThat(read(() -> ((Labeled) node("#time")).getText())).isEqualTo("0.00");
        robot.type(KeyCode.DOWN, KeyCode.ESCAPE);
        await(() -> !node("#tray").isVisible());
        long paused = new Shelf(store).find("3x3").orElseThrow().millis();
        robot.sleep(60);
        fx(() -> arcade.show(new GalleryScreen(arcade)));
        assertThat(new Shelf(store).find("3x3").orElseThrow().millis()).isEqualTo(paused);
        await(() -> node("#slide-continue") != null && node("#slide-continue").isFocused());
        robot.type(KeyCode.ENTER);
        awaitBoard(awaitScreen(SlideScreen.class), "1 2 3/0 5 6/4 7 8");
    }

    @Test
    void theGuideMeetsANewcomerAndCostsNoStarsWhereAHintDoes() {
        play("2 3 6/1 5 8/4 7 0");
        awaitText("#starTerms", "up to 20 moves");
        robot.type(KeyCode.DOWN);
        awaitText("#speech", "ringed tile");
        assertThat(read(() -> node("#route").isVisible())).isTrue();
        robot.type(KeyCode.G);
        await(() -> !node("#route").isVisible());
        awaitText("#starTerms", "up to 20 moves");
        robot.type(KeyCode.H);
        awaitText("#starTerms", "for finishing");
    }

    @Test
    void theGuideLeadsFromBeforeTheFirstMoveOfEachPuzzle() {
        new Progress(store).award(Album.FRINGE, 1);
        new Preferences(store.settings()).set(Preferences.GUIDE, true);
        SlideScreen screen = play("2 3 6/1 5 8/4 7 0");
        await(() -> node("#route").isVisible());
        Attempt first = read(screen::attempt);
        robot.type(KeyCode.N);
        await(() -> !screen.attempt().equals(first));
        assertThat(read(() -> node("#route").isVisible())).isTrue();
    }

    @Test
    void theGuideStaysOffForAPlayerWhoHasWonBefore() {
        new Progress(store).award(Album.FRINGE, 1);
        play(TWO_FROM_HOME);
        assertThat(new Preferences(store.settings()).isOn(Preferences.GUIDE)).isFalse();
    }

    @Test
    void theResultCardLeavesThePictureInViewAndARetryBringsThePanelsBack() {
        play(TWO_FROM_HOME);
        robot.type(KeyCode.LEFT, KeyCode.LEFT);
        await(() -> node(".card") != null
                && inScene("#tray").getMaxX() < inScene(".card").getMinX());
        robot.type(KeyCode.R);
        awaitText("#home", "6 of 8");
        assertThat(read(() -> node("#boardHolder").getTranslateX())).isZero();
        assertThat(read(() -> node("#right").getOpacity())).isOne();
    }

    private Bounds inScene(String selector) {
        return node(selector).localToScene(node(selector).getLayoutBounds());
    }

    @Test
    void aBlindfoldHidesTheNumbersFromTheFirstMoveToTheLast() {
        play(Mode.BLIND, TWO_FROM_HOME, Album.FRINGE);
        Node number = read(() -> node("#tray #tile-1 .tile-number"));
        assertThat(read(number::isVisible)).isTrue();
        robot.type(KeyCode.LEFT);
        await(() -> !number.isVisible());
        awaitText("#home", "? of 8");
        robot.type(KeyCode.LEFT);
        await(number::isVisible);
        assertThat(awaitResult("3x3-blind").moves()).isEqualTo(2);
    }

    @Test
    void aHintPointsTheWayAndSolveFinishesARelay() {
        play(Mode.RELAY, "1 2/0 3\n" + TWO_FROM_HOME, Album.PLAIN);
        robot.type(KeyCode.H);
        awaitText("#speech", "left. One move to go, the fewest possible");
        await(() -> node("#goal").lookupAll(".tile").size() == 4);
        click("#slide-solve");
        await(() -> node("#goal").lookupAll(".tile").size() == 9);
        Result result = awaitResult("3x3-relay");
        assertThat(result.moves()).isEqualTo(3);
        assertThat(result.assisted()).isTrue();
    }

    @Test
    void aWholeSolveWithinOneFrameWinsTheDailyPuzzleEvenAfterARetry() {
        Daily daily = new Daily(LocalDate.of(2026, 7, 1));
        SlideScreen screen = (SlideScreen) show(host -> new SlideGame().daily(host, daily));
        await(() -> !node("#slide-shuffle").isVisible());
        List<Direction> steps = new Solver().quick(board(screen)).steps();
        press(steps.subList(0, 1));
        robot.type(KeyCode.R);
        awaitText("#moves", "0");
        press(steps);
        assertThat(awaitResult(daily.level()).moves()).isEqualTo(steps.size());
    }

    /** Presses arrow keys with no frame between them. */
    private void press(List<Direction> steps) {
        fx(() -> steps.forEach(step -> node("#tray").fireEvent(keyPress(KeyCode.valueOf(step.name())))));
    }

    private static KeyEvent keyPress(KeyCode key) {
        return new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false);
    }

    @Test
    void theReviewStopsAtTheMoveThatLostGround() {
        play(TWO_FROM_HOME);
        robot.type(KeyCode.LEFT, KeyCode.DOWN, KeyCode.UP, KeyCode.LEFT);
        click("#slide-review");
        awaitText("#summary", "1 of 4");
        robot.type(KeyCode.DOWN);
        awaitText("#counter", "Move 2 of 4");
        awaitText("#speech", "left was quicker");
        robot.type(KeyCode.ESCAPE);
        awaitScreen(GalleryScreen.class);
    }

    @Test
    void aFlawlessSolveIsPraisedAndTheGalleryReopensAtItsPicture() {
        play(TWO_FROM_HOME);
        robot.type(KeyCode.LEFT, KeyCode.LEFT);
        click("#slide-review");
        awaitText("#summary", "Not one move");
        robot.type(KeyCode.ESCAPE);
        awaitScreen(GalleryScreen.class);
        await(() -> node("#slide-picture-" + Album.PLAIN).isFocused());
    }

    @Test
    void scramblesAndSolutionsGoThroughTheClipboard() {
        play(TWO_FROM_HOME);
        click("#slide-copyScramble");
        await(() -> TWO_FROM_HOME.equals(Clipboard.getSystemClipboard().getString()));
        paste("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
        awaitText(".card-text", "unsolvable");
        robot.type(KeyCode.ESCAPE);
        paste("1,2\r\n0,3\r\n");
        await(() -> shows("2×2 Practice"));
        paste("1\t" + new Move(Direction.LEFT, 1));
        assertThat(awaitResult("2x2-practice").assisted()).isTrue();
    }

    private void paste(String text) {
        fx(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
        click("#slide-paste");
    }
}
