package snapjaw.games.rope.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.util.Duration;
import org.junit.jupiter.api.Test;
import snapjaw.core.Outcome;
import snapjaw.core.Vec;
import snapjaw.files.Json;
import snapjaw.games.rope.RopeGame;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Fruit;
import snapjaw.games.rope.model.GravitySwitch;
import snapjaw.games.rope.model.Rope;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.model.Scenery;
import snapjaw.games.rope.model.Slider;
import snapjaw.games.rope.model.Star;
import snapjaw.games.rope.model.Toy;
import snapjaw.games.rope.model.Winch;
import snapjaw.store.Best;
import snapjaw.store.Result;
import snapjaw.ui.PlayRequest;
import snapjaw.ui.Text;
import snapjaw.ui.WindowTest;

class RopeScreenTest extends WindowTest {
    private static final Toy CROCODILE = Crocodile.eager(new Vec(640, 560));
    private static final Toy FRUIT = new Fruit("a", new Vec(640, 300));
    private static final Toy ROPE = new Rope(new Vec(640, 120), "a", 180);
    private static final Toy LEFT_ROPE = new Rope(new Vec(440, 120), "a", 280);
    private static final Toy RIGHT_ROPE = new Rope(new Vec(840, 120), "a", 280);
    private static final Toy STAR = new Star(new Vec(640, 430), 0);

    private RopeScreen screen;

    private void play(Toy... toys) {
        RopeLevel level = RopeLevel.of("Test", Scenery.CAVE, List.of(toys));
        screen = show(host -> new RopeScreen(host, Round.custom(level, 0, () -> {})));
    }

    private Scene scene() {
        return screen.frame().scene();
    }

    private long tied() {
        return scene().lines().stream()
                .filter(line -> line.status() == Scene.Status.TIED)
                .count();
    }

    private void moveTo(double x, double y) {
        robot.moveTo(onScreen(x, y), org.testfx.robot.Motion.DIRECT);
    }

    /** A drag with nothing between the points given. */
    private void drag(double... xys) {
        moveTo(xys[0], xys[1]);
        robot.press(MouseButton.PRIMARY);
        for (int i = 2; i < xys.length; i += 2) {
            Point2D to = onScreen(xys[i], xys[i + 1]);
            robot.robotContext().getMouseRobot().move(to);
        }
        robot.release(MouseButton.PRIMARY);
    }

    private void awaitTicks(int count) {
        int from = read(() -> scene().tick());
        await(() -> scene().tick() >= from + count);
    }

    private Result result(String level) {
        await(() -> !store.results().recent("rope", level, 1).isEmpty());
        return store.results().recent("rope", level, 1).getFirst();
    }

    @Test
    void oneSwipeOfTwoPointsCutsThreeRopesAndWins() {
        play(CROCODILE, FRUIT, ROPE, LEFT_ROPE, RIGHT_ROPE, STAR);
        drag(380, 190, 900, 190);

        assertThat(result("custom"))
                .extracting(Result::outcome, Result::stars, Result::assisted)
                .containsExactly(Outcome.WON, 1, false);
        await(() -> shows("Level Finished!"));
    }

    @Test
    void theClassicLevelSaysTryAgainAndStartsOver() {
        screen = (RopeScreen) show(new RopeGame().prepare(PlayRequest.of("classic", 1)));
        drag(120, 230, 1000, 150);

        await(() -> shows("Try Again!"));
        assertThat(result("classic").outcome()).isEqualTo(Outcome.LOST);
        fx(() -> screen.advance(Duration.seconds(3), () -> {}));
        assertThat(read(this::tied)).isEqualTo(4);
    }

    @Test
    void theClassicLevelSaysLevelFinishedAndTheNextRoundFollows() {
        screen = (RopeScreen) show(new RopeGame().prepare(PlayRequest.of("classic", 0)));
        robot.type(KeyCode.S);
        await(() -> shows(Text.of("rope.guide.showing")));
        await(() -> {
            screen.advance(Duration.seconds(0.25), () -> {});
            return scene().outcome() == Outcome.WON;
        });
        assertThat(shows("Level Finished!")).isTrue();

        fx(() -> screen.advance(Duration.seconds(1.5), () -> {}));
        assertThat(read(this::scene).outcome()).isEqualTo(Outcome.WON);
        fx(() -> screen.advance(Duration.seconds(0.5), () -> {}));
        assertThat(read(this::tied)).isEqualTo(4);
    }

    @Test
    void aSwipeAcrossThePauseCardOrFromAButtonCutsNothing() {
        play(CROCODILE, FRUIT, ROPE);
        robot.type(KeyCode.ESCAPE);
        await(screen::isPaused);
        drag(200, 190, 1000, 190);
        robot.type(KeyCode.ESCAPE);
        await(() -> !screen.isPaused());
        drag(1240, 36, 900, 200, 300, 200);
        awaitTicks(3);

        assertThat(read(this::tied)).isOne();
    }

    @Test
    void rewindingTakesALossBackAndMarksTheWinAsAssisted() {
        play(Crocodile.eager(new Vec(840, 560)), FRUIT, ROPE, new Rope(new Vec(840, 120), "a", 470), STAR);
        drag(500, 180, 1100, 180);
        await(() -> scene().outcome() == Outcome.LOST);
        robot.press(KeyCode.Z);
        await(() -> tied() == 2);
        robot.release(KeyCode.Z);
        drag(600, 180, 680, 180);

        await(() -> scene().outcome() == Outcome.WON);
        assertThat(store.results().best("rope", "custom"))
                .extracting(Best::won, Best::assisted)
                .containsExactly(true, true);
    }

    @Test
    void aHintStopsTimeUntilItsStepIsMade() {
        play(CROCODILE, FRUIT, ROPE, STAR);
        click("#rope-hint");
        await(() -> shows(Text.of("rope.guide.now")));
        int due = read(() -> scene().tick());
        drag(100, 400, 200, 400);
        assertThat(read(() -> scene().tick())).isEqualTo(due);
        drag(560, 200, 720, 200);

        assertThat(result("custom"))
                .extracting(Result::outcome, Result::assisted)
                .containsExactly(Outcome.WON, true);
    }

    @Test
    void showMeWinsTheFirstLevelFromTheMapAndNextLeadsOn() {
        show(new RopeGame()::home);
        String first = Course.stops().getFirst().id();
        click("#level-" + first);
        screen = awaitScreen(RopeScreen.class);
        assertThat(shows(Text.of("rope.lesson.rope"))).isTrue();
        robot.type(KeyCode.S);

        assertThat(result(first)).extracting(Result::stars, Result::assisted).containsExactly(3, true);
        await(() -> shows(Text.of("ui.assisted")));
        robot.type(KeyCode.ENTER);
        await(() -> shows(Text.of("rope.numbered", 1, 2, Course.stops().get(1).name())));
    }

    @Test
    void aClickCutsOnlyOnceThatOptionIsOn() {
        play(CROCODILE, FRUIT, ROPE);
        drag(650, 200);
        awaitTicks(3);
        assertThat(read(this::tied)).isOne();

        robot.type(KeyCode.ESCAPE);
        click("#rope-clickToCut");
        click("#ui-resume");
        drag(650, 200);
        await(() -> tied() == 0);
    }

    @Test
    void theMouseSlidesWindsAndTapsToys() {
        play(
                CROCODILE,
                FRUIT,
                new Slider(new Vec(640, 120), new Vec(840, 120), 0, "a", 400),
                new Winch(new Vec(440, 200), "a", 300, 200, 400),
                new GravitySwitch(new Vec(1000, 300)));
        drag(640, 120, 740, 160);
        await(() -> Math.abs(scene().poses().get(2).at().x() - 740) < 2);
        drag(470, 200, 440, 230, 410, 200);
        await(() -> Math.abs(scene().lines().get(1).length() - 300 - Winch.ROPE_PER_TURN / 2) < 4);
        drag(1000, 300);
        await(() -> scene().upwards());

        assertThat(read(this::tied)).isEqualTo(2);
    }

    @Test
    void theKeyboardAloneSlidesAndCuts() {
        store.settings().put("rope.keyboard", true);
        play(CROCODILE, FRUIT, new Slider(new Vec(640, 120), new Vec(700, 120), 0, "a", 180));
        robot.press(KeyCode.RIGHT);
        await(() -> scene().poses().get(2).amount() == 1);
        robot.release(KeyCode.RIGHT).type(KeyCode.DIGIT1);

        await(() -> tied() == 0);
    }

    @Test
    void endlessPlaysAProvenLevel() {
        show(new RopeGame()::home);
        click("#rope-level-endless");
        screen = awaitScreen(RopeScreen.class);
        robot.type(KeyCode.S);
        await(() -> shows(Text.of("rope.guide.showing")));
        fx(() -> screen.advance(Duration.seconds(40), () -> {}));

        assertThat(result(Modes.ENDLESS).stars()).isEqualTo(3);
    }

    @Test
    void aLevelFileDroppedOnTheMapIsPlayed() {
        Path file = home.resolve("mine.json");
        Json.write(file, RopeLevel.of("Dropped", Scenery.CAVE, List.of(CROCODILE, FRUIT, ROPE)));
        show(new RopeGame()::home);
        fx(() -> arcade.drop(file));
        awaitScreen(RopeScreen.class);
        assertThat(shows("Dropped")).isTrue();
    }

    @Test
    void aClickStartsALostLevelAgain() {
        play(Crocodile.eager(new Vec(200, 560)), FRUIT, ROPE);
        drag(560, 200, 720, 200);
        await(() -> tied() == 0);
        fx(() -> screen.advance(Duration.seconds(2), () -> {}));
        assertThat(read(this::scene).outcome()).isEqualTo(Outcome.LOST);
        drag(900, 300);
        await(() -> tied() == 1);
    }

    private void winWithShowMe(String id) {
        screen = (RopeScreen) show(new RopeGame().prepare(PlayRequest.of(id, 0)));
        robot.type(KeyCode.S);
        await(() -> shows(Text.of("rope.guide.showing")));
        fx(() -> screen.advance(Duration.seconds(8), () -> {}));
    }

    private void storeWins(List<Course.Stop> stops, int stars) {
        var replay = Course.CAMPAIGN.solution("morning-1").orElseThrow();
        stops.forEach(stop ->
                store.results().add(Result.of("rope", stop.id(), Outcome.WON).scoring(1, stars), replay));
    }

    @Test
    void theCardSaysWhenAWinOpensAWorld() {
        storeWins(Course.stops().subList(1, 4), 3);
        winWithShowMe("morning-1");
        await(() -> shows(Text.of("rope.opened", Course.nameOf(Scenery.MANGROVE))));
    }

    @Test
    void theWinThatFinishesTheCampaignLeadsToTheFeast() {
        storeWins(Course.stops().subList(1, Course.stops().size()), 2);
        winWithShowMe("morning-1");
        click("#ui-next");
        awaitScreen(FeastScreen.class);
        assertThat(shows(Text.of("rope.feast.more", 71))).isTrue();
    }

    @Test
    void threeTriesGivenUpBringTheOfferOfAHint() {
        play(CROCODILE, FRUIT, ROPE);
        String offer = Text.of("rope.offer", "H", "S");
        robot.type(KeyCode.R, 2);
        awaitTicks(2);
        assertThat(shows(offer)).isFalse();
        robot.type(KeyCode.R);
        await(() -> shows(offer));
    }

    @Test
    void hurryingASlowedGameLeavesItAssisted() {
        arcade.comfort().setSpeed(0.5);
        play(CROCODILE, FRUIT, ROPE);
        robot.press(KeyCode.X);
        await(() -> screen.speed() > 1);
        drag(560, 200, 720, 200);
        assertThat(result("custom").assisted()).isTrue();
        robot.release(KeyCode.X);
    }

    @Test
    void aRaceWaitsToBeLookedAtButNotForAScreenshot() {
        play(CROCODILE, FRUIT, ROPE, new Star(new Vec(640, 430), 1));
        assertThat(shows(Text.of("rope.look"))).isTrue();
        fx(() -> screen.advance(Duration.seconds(0.5), () -> {}));
        assertThat(read(this::scene).tick()).isEqualTo(30);
    }
}
