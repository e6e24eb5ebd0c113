package snapjaw.games.runner.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.util.Duration;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;
import snapjaw.core.Daily;
import snapjaw.core.FixedStep;
import snapjaw.core.Replay;
import snapjaw.files.Campaign;
import snapjaw.games.runner.career.Career;
import snapjaw.games.runner.career.Gear;
import snapjaw.games.runner.career.Locker;
import snapjaw.games.runner.career.Stages;
import snapjaw.games.runner.model.Body;
import snapjaw.games.runner.model.Body.Stance;
import snapjaw.games.runner.model.Feat;
import snapjaw.games.runner.model.Hero;
import snapjaw.games.runner.model.Kit;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.games.runner.model.RunnerLevel;
import snapjaw.games.runner.model.Skill;
import snapjaw.games.runner.model.Supply;
import snapjaw.games.runner.model.Team;
import snapjaw.games.runner.model.Track;
import snapjaw.ui.WindowTest;

/** Plays with real key and mouse events. The test, not the clock, says when ticks happen. */
class RunnerScreenTest extends WindowTest {
    private static final int COUNTDOWN = 3 * RunnerScreen.BEAT_TICKS;

    private RunnerScreen screen;

    @Test
    void theClassicLevelIsWonByKeyboardAndLeadsOnToTheAdventure() {
        open(Outing.shipped(Campaign.CLASSIC, 0));
        Replay<RunnerLevel, RunnerInput> solution =
                Stages.CAMPAIGN.solution(Campaign.CLASSIC).orElseThrow();
        int now = 0;
        for (Replay.Span<RunnerInput> span : solution.inputs()) {
            if (!span.input().lift()) {
                KeyCode key = span.input().jump() ? KeyCode.SPACE : KeyCode.DOWN;
                pass(span.at() - now);
                robot.press(key);
                pass(span.ticks());
                robot.release(key);
                now = span.end();
            }
        }
        pass(solution.ticks() - now + 90);
        assertThat(read(() -> shows("Stage clear!"))).isTrue();
        assertThat(read(() -> shows(screen.simulation().satchel().tally().count(Feat.JELLIES) + " jellies")))
                .as("the card counts the jellies beyond the goal too")
                .isTrue();
        assertThat(store.results().best("runner", Campaign.CLASSIC).stars()).isEqualTo(3);
        assertThat(locker().career().coins()).isPositive();
        robot.type(KeyCode.ENTER);
        await(() -> shows("First Steps"));
    }

    @Test
    void aTapBetweenTicksIsOneJumpAndAHeldKeyIsNoMore() {
        openFlat();
        robot.type(KeyCode.SPACE);
        pass(5);
        assertThat(body().jumps()).isOne();
        pass(60);
        robot.press(KeyCode.UP);
        pass(5);
        assertThat(body().jumps()).isOne();
        pass(60);
        assertThat(body().grounded()).isTrue();
    }

    @Test
    void theMouseJumpsAndSlides() {
        openFlat();
        robot.moveTo(onScreen(700, 350), Motion.DIRECT).clickOn(MouseButton.PRIMARY);
        pass(5);
        assertThat(body().jumps()).isOne();
        robot.press(MouseButton.SECONDARY);
        pass(60);
        assertThat(body().stance()).isEqualTo(Stance.SLIDING);
        robot.release(MouseButton.SECONDARY);
        pass(1);
        assertThat(body().stance()).isEqualTo(Stance.RUNNING);
        robot.moveTo("#runner-slide-pad", Motion.DIRECT)
                .press(MouseButton.PRIMARY)
                .moveTo(onScreen(700, 350), Motion.DIRECT);
        pass(5);
        assertThat(body().stance())
                .as("the pad keeps the press, and nothing jumps")
                .isEqualTo(Stance.SLIDING);
    }

    @Test
    void aClickWhereTheSlidePadsWordsWereJumps() {
        openFlat();
        pass(300);
        fx(() -> arcade.window().getScene().getRoot().layout());
        robot.moveTo(onScreen(1150, 670), Motion.DIRECT).clickOn(MouseButton.PRIMARY);
        pass(5);
        assertThat(body().jumps()).isOne();
    }

    @Test
    void resumingCountsDownWithNoFallBuiltUpAndSpaceJumpsAgain() {
        openFlat();
        robot.type(KeyCode.SPACE);
        pass(26);
        Body falling = body();
        robot.type(KeyCode.ESCAPE);
        assertThat(read(screen::isPaused)).isTrue();
        click("#ui-resume");
        pass(1);
        assertThat(read(() -> shows("3"))).isTrue();
        pass(COUNTDOWN - 1);
        assertThat(body()).isEqualTo(falling);
        pass(1);
        assertThat(falling.y() - body().y()).isBetween(0.0, 4.0);
        robot.type(KeyCode.SPACE);
        pass(1);
        assertThat(body().jumps()).isEqualTo(2);
    }

    @Test
    void aReboundSlideKeyDoesNotStickAcrossAPause() {
        RunnerScreen.SLIDE.rebind(store.settings(), KeyCode.Q);
        openFlat();
        robot.press(KeyCode.Q);
        pass(2);
        assertThat(body().stance()).isEqualTo(Stance.SLIDING);
        fx(screen::pause);
        robot.type(KeyCode.ESCAPE);
        pass(COUNTDOWN + 1);
        assertThat(body().stance()).isEqualTo(Stance.RUNNING);
    }

    @Test
    void anEndlessRunIsBankedOnceAndLeavesAGhost() {
        Outing endless = Outing.shipped(Stages.ENDLESS, 7);
        open(endless);
        pass(3000);
        int metres = read(() -> screen.simulation().satchel().tally().count(Feat.METRES));
        robot.type(KeyCode.R);
        pass(1);
        assertThat(body().x()).isLessThan(20);
        assertThat(store.results().recent("runner", Stages.ENDLESS, 5)).hasSize(1);
        assertThat(locker().logbook().total(Feat.METRES)).isEqualTo(metres);
        assertThat(locker().logbook().furthest()).isEqualTo(metres);
        assertThat(locker().ghost(endless.level(), 7)).isPresent();
    }

    @Test
    void coinsHireARunnerAtTheCamp() {
        locker().keep(new Career(
                1, 450, Career.NEW.heroes(), List.of(), Team.STARTER, Career.NEW.missions(), Gear.NONE));
        show(Adventure::map);
        click("#runner-camp");
        awaitScreen(Camp.class);
        click("#ware-jaguar");
        click("#ware-armadillo");
        assertThat(locker().career().coins()).isEqualTo(50);
        openFlat();
        assertThat(read(() -> screen.simulation().team().hero())).isEqualTo(Hero.ARMADILLO);
    }

    @Test
    void trainingGoesEverywhereButOnTheDailyCourseAndSuppliesOnlyOnTheEndlessOne() {
        locker().keep(new Career(
                1, 220, Career.NEW.heroes(), List.of(), Team.STARTER, Career.NEW.missions(), Gear.NONE));
        show(host -> new Camp(host, Outing.newEndless()));
        click("#ware-grit");
        click("#ware-balloon");
        Career career = locker().career();
        Map<Skill, Integer> ranks = Map.of(Skill.GRIT, 1);

        assertThat(career.coins()).isZero();
        assertThat(Outing.shipped("first-steps", 0).teamOf(career).kit()).isEqualTo(new Kit(ranks, List.of()));
        assertThat(new Outing(Daily.LEVEL_PREFIX + "2027-01-05", Track.stage("'pits': []", 1), 0, Optional.empty())
                        .teamOf(career))
                .isEqualTo(Team.STARTER);

        open(Outing.shipped(Stages.ENDLESS, 7));
        assertThat(read(() -> screen.simulation().team().kit())).isEqualTo(new Kit(ranks, List.of(Supply.BALLOON)));
    }

    @Test
    void theRunnerWaitsAtTheLineUntilAKeyIsPressed() {
        openFlat();
        fx(screen::tick);
        assertThat(body().x()).isZero();

        robot.type(KeyCode.SPACE);
        fx(screen::tick);
        assertThat(body().jumps()).isOne();
    }

    @Test
    void aBeginnerIsToldOfThePitThatNoChunkTeaches() {
        open(new Outing("custom", Track.stage("'pits': [{'x': 600, 'width': 170}]", 1), 0, Optional.empty()));
        pass(100);
        assertThat(read(() -> shows("Mind the gap: a fall ends the run"))).isTrue();
    }

    @Test
    void aLostStageGivesAdviceAndTheCampLeadsBackToIt() {
        open(Outing.shipped("first-steps", 0));
        pass(1500);
        assertThat(read(() -> shows("The hits wore you out. The jellies draw a safe line: follow them.")))
                .isTrue();

        click("#runner-camp");
        awaitScreen(Camp.class);
        click("#runner-camp-run");
        RunnerScreen again = awaitScreen(RunnerScreen.class);
        assertThat(read(() -> again.simulation().jellyGoal()))
                .isEqualTo(read(() -> screen.simulation().jellyGoal()));
    }

    @Test
    void aFlagMarksWhereAStageWasLostEvenAfterATryIsGivenUp() {
        open(new Outing("custom", Track.stage("'pits': [{'x': 600, 'width': 400}]", 1), 0, Optional.empty()));
        pass(400);
        int lostAt = read(() -> screen.simulation().satchel().tally().count(Feat.METRES));
        fx(screen::retry);
        pass(10);
        fx(screen::retry);

        assertThat(read(() -> screen.attempt().metresToBeat())).isPositive().isEqualTo(lostAt);
    }

    private void openFlat() {
        open(new Outing("custom", Track.stage("'pits': []", 1), 0, Optional.empty()));
    }

    private void open(Outing outing) {
        screen = show(host -> new RunnerScreen(host, outing) {
            @Override
            protected boolean isStill() {
                return true;
            }
        });
    }

    private void pass(int ticks) {
        fx(() -> screen.advance(Duration.seconds(ticks * FixedStep.TICK_SECONDS), () -> {}));
    }

    private Body body() {
        return read(() -> screen.simulation().body());
    }

    private Locker locker() {
        return new Locker(store.saves());
    }
}
