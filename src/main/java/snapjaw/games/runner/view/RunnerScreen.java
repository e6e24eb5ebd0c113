package snapjaw.games.runner.view;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;
import snapjaw.core.FixedStep;
import snapjaw.core.Outcome;
import snapjaw.core.Vec;
import snapjaw.games.runner.career.Stages;
import snapjaw.games.runner.model.RunnerEvent;
import snapjaw.games.runner.model.RunnerEvent.Moment;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Treat;
import snapjaw.ui.Arcade;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.play.Control;
import snapjaw.ui.play.Help;
import snapjaw.ui.play.RealTimeScreen;

/** A run being played: it reads the controls, waits at the start, counts down after a pause, and tells the news. */
public class RunnerScreen extends RealTimeScreen {
    public static final Control JUMP = Control.of("runner.jump", KeyCode.SPACE, KeyCode.UP, KeyCode.W);
    public static final Control SLIDE = Control.of("runner.slide", KeyCode.DOWN, KeyCode.S);
    public static final List<Control> CONTROLS = List.of(JUMP, SLIDE);

    /** The countdown after a pause: three beats of this many ticks. */
    static final int BEAT_TICKS = 32;

    private static final Help HELP = new Help(
            List.of(
                    new Help.Tip("runner/help/jump", "runner.help.jump"),
                    new Help.Tip("runner/help/slide", "runner.help.slide"),
                    new Help.Tip(Names.treat(Treat.LARGE_POTION), "runner.help.energy"),
                    new Help.Tip(Names.letter(0), "runner.help.bonus")),
            CONTROLS);

    /** Ticks for which an ending plays before its card. */
    private static final int ENDING_TICKS = 66;

    /** Ticks at the starting line, unless a key cuts them short. A retry has none. */
    private static final int READY_TICKS = 80;

    /** Ticks for which the pads show their names and keys. */
    private static final int REMINDER_TICKS = 4 * FixedStep.TICKS_PER_SECOND;

    private final Outing outing;
    private final Pads pads;
    private final Coach coach;
    private final Label brief = Labels.of("", "pill", "brief");
    private Attempt attempt;
    private Optional<Portraits> onCard = Optional.empty();
    private int readyTicks = READY_TICKS;
    private int countdown;
    private int ticksOver;

    @SuppressWarnings("this-escape") // The view only keeps the screen; it calls nothing on it.
    public RunnerScreen(Arcade arcade, Outing outing) {
        super(arcade, Stages.GAME);
        this.outing = outing;
        pads = new Pads(arcade.art(), arcade.store().settings());
        coach = new Coach(arcade.store().settings());
        attempt = new Attempt(host(), outing);
        brief.setMouseTransparent(true);
        table.getChildren().addAll(pads.nodes());
        table.getChildren().addAll(coach.node(), brief);
    }

    @Override
    protected String music() {
        return Soundtrack.of(simulation());
    }

    @Override
    protected void load() {
        attempt.view().load();
    }

    @Override
    protected void shown() {
        super.shown();
        announce(outing.title(), Duration.seconds(READY_TICKS * FixedStep.TICK_SECONDS));
        if (outing.level().isEndless()) {
            brief.setText(Text.of("runner.brief.endless", String.valueOf(outing.seed())));
        } else {
            brief.setText(Text.of("runner.brief.stage", simulation().jellyGoal()));
            brief.setGraphic(arcade.art().view("ui/star", 30, 30));
        }
    }

    /** Time is the game's, so the wait at the starting line is no part of it. */
    @Override
    public void advance(Duration time, Runnable done) {
        leaveTheLine();
        super.advance(time, done);
    }

    private void leaveTheLine() {
        readyTicks = 0;
        brief.setVisible(false);
    }

    final Attempt attempt() {
        return attempt;
    }

    protected final RunnerSimulation simulation() {
        return attempt.simulation();
    }

    /** What is asked of the runner in this tick. */
    protected RunnerInput input() {
        RunnerInput asked = pads.read(keys);
        // Holding the jump key matters only in the sky; leaving it out elsewhere keeps replays short.
        return simulation().flight() == null ? RunnerInput.of(asked.jump(), asked.slide()) : asked;
    }

    @Override
    protected void tick() {
        RunnerInput input = input();
        if (countdown > 0) {
            countDown();
            return;
        }
        if (readyTicks > 0 && waitAtTheLine(input)) {
            return;
        }
        pads.showWords(attempt.tick() < REMINDER_TICKS);
        List<RunnerEvent> events = attempt.step(input);
        if (simulation().outcome().isOver()) {
            end();
            return;
        }
        attempt.news().after(events).ifPresent(this::tell);
        coach.tick(attempt.syllabus().next());
        if (events.contains(Moment.TOOK_OFF)) {
            announce(Text.of("runner.bonus"), Duration.millis(600));
        }
    }

    /** Returns whether the wait goes on. */
    private boolean waitAtTheLine(RunnerInput input) {
        if (--readyTicks > 0 && input.equals(RunnerInput.IDLE)) {
            attempt.view().waited();
            return true;
        }
        leaveTheLine();
        announce(Text.of("runner.go"), Duration.millis(350));
        arcade.audio().play("ui/go");
        return false;
    }

    private void countDown() {
        if (countdown % BEAT_TICKS == 0) {
            announce(String.valueOf(countdown / BEAT_TICKS), Duration.seconds(2));
            arcade.audio().play("ui/countdown");
        }
        if (--countdown == 0) {
            clearAnnouncement();
            arcade.audio().play("ui/go");
        }
    }

    private void tell(News.Item news) {
        coach.tell(news.words());
        news.sound().ifPresent(arcade.audio()::play);
    }

    private void end() {
        attempt.bank();
        coach.hush();
        if (++ticksOver == ENDING_TICKS) {
            Portraits portraits = new Portraits(arcade.viewport(), sprites);
            onCard = Optional.of(portraits);
            attempt.summary().show(arcade, this, portraits);
        }
    }

    @Override
    protected void draw(GraphicsContext g, double blend) {
        attempt.view().draw(g, countdown > 0 || isPaused() ? 1 : blend);
        onCard.ifPresent(portraits -> portraits.paint((ticksOver + blend) * FixedStep.TICK_SECONDS));
    }

    @Override
    protected void pointer(MouseEvent event, Vec onStageAt) {
        pads.pointer(event);
    }

    @Override
    protected void pointerLost() {
        pads.releaseAll();
    }

    @Override
    protected void coverChanged() {
        if (isPaused() && simulation().outcome() == Outcome.PLAYING) {
            leaveTheLine();
            pads.showWords(true);
            countdown = 3 * BEAT_TICKS;
            clearAnnouncement();
        }
        super.coverChanged();
    }

    @Override
    protected List<Node> pauseOptions() {
        return List.of(MissionList.of(arcade.art(), attempt.missions()));
    }

    @Override
    protected Help help() {
        return HELP;
    }

    @Override
    protected void retry() {
        attempt.bank();
        closeCards();
        clearAnnouncement();
        leaveTheLine();
        countdown = 0;
        ticksOver = 0;
        onCard = Optional.empty();
        coach.hush();
        attempt = attempt.again();
    }

    /** A dropped level is played; the arcade has already taken anything named like a replay. */
    @Override
    protected void dropped(Path file) {
        arcade.show(new RunnerScreen(arcade, Outing.opening(file.toString(), outing.seed())));
    }

    @Override
    protected void hidden() {
        attempt.bank();
        super.hidden();
    }

    @Override
    protected void quit() {
        attempt.bank();
        if (outing.isDaily()) {
            arcade.showDailies();
        } else {
            arcade.show(Adventure.map(arcade));
        }
    }
}
