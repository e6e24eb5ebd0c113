package snapjaw.games.rope.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.util.Duration;
import org.junit.jupiter.api.Test;
import snapjaw.core.Outcome;
import snapjaw.core.Vec;
import snapjaw.files.Json;
import snapjaw.games.rope.RopeGame;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Field;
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

    /** From here on, game time passes only when the test says so, and a slow machine can't miss a moment. */
    private void stopTheClock() {
        pass(0);
    }

    private void pass(double seconds) {
        fx(() -> screen.advance(Duration.seconds(seconds), () -> {}));
    }

    private void passUntil(BooleanSupplier condition) {
        await(() -> {
            screen.advance(Duration.seconds(0.1), () -> {});
            return condition.getAsBoolean();
        });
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
        stopTheClock();
        drag(380, 190, 900, 190);
        passUntil(() -> shows("Level Finished!"));

        assertThat(result("custom"))
                .extracting(Result::outcome, Result::stars, Result::assisted)
                .containsExactly(Outcome.WON, 1, false);
    }

    @Test
    void theClassicLevelSaysTryAgainAndStartsOver() {
        screen = (RopeScreen) show(new RopeGame().prepare(PlayRequest.of("classic", 1)));
        stopTheClock();
        drag(120, 230, 1000, 150);

        passUntil(() -> shows("Try Again!"));
        assertThat(result("classic").outcome()).isEqualTo(Outcome.LOST);
        pass(3);
        assertThat(read(this::tied)).isEqualTo(4);
    }

    @Test
    void theClassicLevelSaysLevelFinishedAndTheNextRoundFollows() {
        screen = (RopeScreen) show(new RopeGame().prepare(PlayRequest.of("classic", 0)));
        stopTheClock();
        robot.type(KeyCode.S);
        passUntil(() -> shows(Text.of("rope.guide.showing")));
        passUntil(() -> shows("Level Finished!"));

        pass(1.5);
        assertThat(read(this::scene).outcome()).isEqualTo(Outcome.WON);
        pass(0.5);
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
        stopTheClock();
        drag(500, 180, 1100, 180);
        passUntil(() -> scene().outcome() == Outcome.LOST);
        robot.press(KeyCode.Z);
        passUntil(() -> tied() == 2);
        robot.release(KeyCode.Z);
        drag(600, 180, 680, 180);

        passUntil(() -> scene().outcome() == Outcome.WON);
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
    void aSecondHintTakesOverFromOneThatIsStillRewinding() {
        play(Crocodile.eager(new Vec(840, 560)), FRUIT, ROPE, new Rope(new Vec(840, 120), "a", 270));
        stopTheClock();
        drag(500, 180, 1100, 180);
        passUntil(() -> scene().outcome() == Outcome.LOST);
        click("#rope-hint");
        await(() -> {
            screen.advance(Duration.seconds(Field.TICK), () -> {});
            return shows(Text.of("rope.rewinding"));
        });

        fx(() -> {
            robot.lookup("#rope-hint").queryButton().fire();
            int asked = scene().tick();
            screen.advance(Duration.seconds(0.5), () -> {});
            assertThat(scene().tick()).isEqualTo(asked);
        });
    }

    @Test
    void showMeWinsTheFirstLevelFromTheMapAndNextLeadsOn() {
        show(new RopeGame()::home);
        String first = Course.stops().getFirst().id();
        click("#level-" + first);
        screen = awaitScreen(RopeScreen.class);
        assertThat(shows(Text.of("rope.lesson.rope"))).isTrue();
        stopTheClock();
        robot.type(KeyCode.S);
        passUntil(() -> shows(Text.of("ui.assisted")));

        assertThat(result(first)).extracting(Result::stars, Result::assisted).containsExactly(3, true);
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
        stopTheClock();
        robot.type(KeyCode.S);
        passUntil(() -> shows(Text.of("rope.guide.showing")));
        pass(40);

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
        stopTheClock();
        drag(560, 200, 720, 200);
        passUntil(() -> scene().outcome() == Outcome.LOST);
        pass(0.5);
        drag(900, 300);
        await(() -> tied() == 1);
    }

    @Test
    void enterBringsTheCardEarlyAndOnlyOnceWithSnapjawBesideIt() {
        play(CROCODILE, FRUIT, ROPE);
        stopTheClock();
        drag(560, 200, 720, 200);
        passUntil(() -> scene().outcome() == Outcome.WON);
        pass(0.5);
        robot.type(KeyCode.ENTER);
        await(() -> shows("Level Finished!"));
        Node cameo = read(() -> robot.lookup("#cameo").query());

        pass(2);
        assertThat(read(cameo::getScene)).isNotNull();
    }

    @Test
    void thePauseCardSkipsToTheNextLevel() {
        screen = (RopeScreen) show(new RopeGame().prepare(PlayRequest.of("morning-1", 0)));
        robot.type(KeyCode.ESCAPE);
        click("#rope-skip");
        await(() -> shows(Text.of("rope.numbered", 1, 2, Course.stops().get(1).name())));
    }

    @Test
    void theHelpExplainsTheToysOfThisLevel() {
        play(CROCODILE, FRUIT, ROPE, new GravitySwitch(new Vec(1000, 300)));
        robot.type(KeyCode.F1);
        await(() -> shows(Text.of("rope.lesson.gravity")));
        assertThat(shows(Text.of("rope.help.cut"))).isTrue();
        assertThat(shows(Text.of("rope.lesson.bubble"))).isFalse();
    }

    private void winWithShowMe(String id) {
        screen = (RopeScreen) show(new RopeGame().prepare(PlayRequest.of(id, 0)));
        stopTheClock();
        robot.type(KeyCode.S);
        passUntil(() -> shows(Text.of("rope.guide.showing")));
        pass(8);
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
        stopTheClock();
        robot.type(KeyCode.R, 2);
        pass(0.1);
        assertThat(shows(offer)).isFalse();
        robot.type(KeyCode.R);
        passUntil(() -> shows(offer));
    }

    @Test
    void hurryingASlowedGameLeavesItAssisted() {
        arcade.comfort().setSpeed(0.5);
        play(CROCODILE, FRUIT, ROPE);
        robot.press(KeyCode.X);
        await(() -> screen.speed() > 1);
        drag(560, 200, 720, 200);
        passUntil(() -> scene().outcome() == Outcome.WON);
        assertThat(result("custom").assisted()).isTrue();
        robot.release(KeyCode.X);
    }
}
