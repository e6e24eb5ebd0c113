package snapjaw.games.jelly.view.adventure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javafx.event.Event;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snapjaw.core.Outcome;
import snapjaw.games.jelly.JellyGame;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.games.jelly.model.course.Course;
import snapjaw.games.jelly.model.hero.Form;
import snapjaw.store.Best;
import snapjaw.ui.PlayRequest;
import snapjaw.ui.WindowTest;
import snapjaw.ui.replay.ReplayScreen;

class AdventureScreenTest extends WindowTest {
    /** A wall to climb and a pudding to pass, with the fruit on the way. */
    private static final String WALL = """
            {"format": 1, "name": "Wall", "theme": "grotto", "par": 20, "forms": ["sticky"],
             "start": {"x": 0, "y": -36}, "goal": {"x": 480, "y": -200}, "abyss": 400,
             "fruits": [{"x": 100, "y": -40}, {"x": 120, "y": -150}, {"x": 260, "y": -240}],
             "berries": [{"x": 70, "y": -40}],
             "ground": [{"corners": [[-400, 0], [160, 0, 30], [160, -200, 30], [900, -200], [900, 500], [-400, 500]]}],
             "gadgets": [{"type": "pudding", "at": {"x": -250, "y": -35}, "radius": 56},
                         {"type": "checkpoint", "at": {"x": 130, "y": 0}}],
             "route": [{"x": 150, "y": -100, "form": "sticky"}, {"x": 240, "y": -236, "form": "sticky"}]}
            """;

    @TempDir
    private Path folder;

    private AdventureScreen screen;

    @BeforeEach
    void openOwnLevel() throws IOException {
        open(WALL);
    }

    private void open(String level) throws IOException {
        Path file = Files.writeString(folder.resolve("wall.json"), level);
        screen = (AdventureScreen) show(new JellyGame().prepare(PlayRequest.of(file.toString(), 0)));
    }

    private Best win() {
        robot.press(KeyCode.Z, KeyCode.RIGHT);
        await(() -> screen.adventure().outcome() == Outcome.WON);
        robot.release(KeyCode.Z, KeyCode.RIGHT);
        return store.results().best("jelly", "own:Wall");
    }

    @Test
    void theKeysWinALevelWhichIsRecordedAndComesBackAsAGhost() {
        Best best = win();
        assertThat(best.stars()).isEqualTo(3);
        assertThat(best.assisted()).isFalse();
        await(() -> robot.lookup("#ui-again").tryQuery().isPresent());
        Course course = read(() -> screen.adventure().course());
        assertThat(Adventure.ENGINE
                        .verify(Ghost.best(store, "own:Wall", course).orElseThrow())
                        .simulation()
                        .score())
                .isEqualTo(best.score());
        assertThat(Ghost.best(
                        store, "own:Wall", course.withFruits(course.fruits().reversed())))
                .isEmpty();
        robot.type(KeyCode.R);
        await(() -> screen.adventure().outcome() == Outcome.PLAYING);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#ui-close", "#replay-race"})
    void showMePlaysASolutionAndMarksTheNextWinAssisted(String wayBack) {
        click("#jelly-showMe");
        awaitScreen(ReplayScreen.class);
        click(wayBack);
        screen = awaitScreen(AdventureScreen.class);
        assertThat(win().assisted()).isTrue();
    }

    private void rollToTheFlower() {
        robot.press(KeyCode.RIGHT);
        await(() -> screen.adventure().lastFlower().isPresent());
        robot.release(KeyCode.RIGHT);
    }

    @Test
    void theHudCountsFlowersAndBerries() {
        assertThat(read(() -> robot.lookup("#jelly-berries").queryLabeled().getText()))
                .isEqualTo("0 / 1");
        rollToTheFlower();
        assertThat(read(() -> robot.lookup("#jelly-berries").queryLabeled().getText()))
                .isEqualTo("1 / 1");
        assertThat(read(() -> robot.lookup("#jelly-split").queryLabeled().getText()))
                .isEqualTo("Flower 1 of 1");
    }

    @Test
    void showMeLeadsBackToTheSameRunWhichWaitsForAMove() {
        rollToTheFlower();
        Adventure before = read(screen::adventure);
        robot.type(KeyCode.F2);
        awaitScreen(ReplayScreen.class);
        int ticks = read(before::ticks);
        click("#ui-close");
        screen = awaitScreen(AdventureScreen.class);
        fx(() -> IntStream.range(0, 30).forEach(tick -> screen.tick()));
        assertThat(read(screen::adventure)).isSameAs(before);
        assertThat(read(before::ticks)).isEqualTo(ticks);
    }

    @Test
    void aRunLeftForShowMeInMidPopWaitsAtItsFlower() {
        robot.type(KeyCode.SPACE);
        await(() -> screen.adventure().ticks() > 0);
        fx(() -> {
            Event.fireEvent(
                    robot.lookup("#jelly-showMe").query(),
                    new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.BACK_SPACE, false, false, false, false));
            screen.tick();
            screen.pause();
        });
        assertThat(read(() -> screen.adventure().site().isPopped())).isTrue();
        fx(() -> robot.lookup("#jelly-showMe")
                .match(button -> !button.isDisabled())
                .queryButton()
                .fire());
        awaitScreen(ReplayScreen.class);
        click("#ui-close");
        screen = awaitScreen(AdventureScreen.class);
        await(() -> !screen.adventure().site().isPopped());
        int ticks = read(() -> screen.adventure().ticks());
        fx(() -> IntStream.range(0, 30).forEach(tick -> screen.tick()));
        assertThat(read(() -> screen.adventure().ticks())).isEqualTo(ticks);
    }

    @Test
    void theResultSaysHowManyFruitsWereMissed() throws IOException {
        open(WALL.replace("{\"x\": 100, \"y\": -40}", "{\"x\": -300, \"y\": -400}"));
        assertThat(win().stars()).isEqualTo(2);
        await(() -> robot.lookup("Each fruit is a star. Still out there: 1")
                .tryQuery()
                .isPresent());
    }

    @Test
    void theThirdPopAtAFlowerOffersShowMe() {
        for (int pops = 1; pops <= 3; pops++) {
            assertThat(read(() -> robot.lookup(".toast").tryQuery())).isEmpty();
            int wanted = pops;
            robot.type(KeyCode.BACK_SPACE);
            await(() -> screen.adventure().pops() == wanted);
        }
        await(() ->
                robot.lookup("Stuck? Press F2 to see how it’s done.").tryQuery().isPresent());
    }

    @Test
    void theHelpListsOnlyTheFormsOnOffer() {
        assertThat(read(screen::help).controls()).contains(Pad.JUMP, Pad.STICKY).doesNotContain(Pad.HEAVY);
    }

    @Test
    void theClockWaitsForTheFirstMove() {
        fx(() -> IntStream.range(0, 30).forEach(tick -> screen.tick()));
        assertThat(read(() -> screen.adventure().ticks())).isZero();
        robot.type(KeyCode.SPACE);
        await(() -> screen.adventure().ticks() > 10);
    }

    @Test
    void aPauseLetsGoOfTheForm() {
        robot.press(KeyCode.Z);
        await(() -> screen.adventure().hero().form() == Form.STICKY);
        fx(screen::pause);
        click("#ui-resume");
        await(() -> screen.adventure().hero().form() == Form.PLAIN);
    }
}
