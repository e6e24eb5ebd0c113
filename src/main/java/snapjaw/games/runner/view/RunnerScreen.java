package snapjaw.games.runner.view;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import snapjaw.core.FixedStep;
import snapjaw.core.Outcome;
import snapjaw.core.Run;
import snapjaw.core.Vec;
import snapjaw.games.runner.career.Career;
import snapjaw.games.runner.career.Locker;
import snapjaw.games.runner.career.Mission;
import snapjaw.games.runner.career.Stages;
import snapjaw.games.runner.model.Feat;
import snapjaw.games.runner.model.RunnerEvent;
import snapjaw.games.runner.model.RunnerEvent.Moment;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.games.runner.model.RunnerLevel;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Stretch;
import snapjaw.games.runner.model.Tally;
import snapjaw.games.runner.model.Treat;
import snapjaw.store.Result;
import snapjaw.ui.Arcade;
import snapjaw.ui.Labels;
import snapjaw.ui.RunView.Host;
import snapjaw.ui.Text;
import snapjaw.ui.play.Control;
import snapjaw.ui.play.Help;
import snapjaw.ui.play.RealTimeScreen;

/** A run being played: it reads the controls, counts down after a pause, and banks what the run earns. */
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

    /** An endless run that is given up counts as a result from this distance on. */
    private static final int METRES_WORTH_KEEPING = 100;

    private final Outing outing;
    private final Locker locker;
    private final Pads pads;
    private final Coach coach;
    private Attempt attempt;
    private int countdown;

    /** One try, and the career as it stood at the start. */
    private static final class Attempt {
        private final Career career;
        private final Run<RunnerLevel, RunnerInput, RunnerEvent, RunnerSimulation> run;
        private final RunnerView view;
        private final Set<Mission> announced = new HashSet<>();
        private boolean banked;
        private boolean personalBest;
        private int ticksOver;

        Attempt(Host host, Outing outing, Locker locker) {
            career = locker.career();
            run = RunnerSimulation.ENGINE.start(outing.level().with(career.team()), outing.seed());
            view = new RunnerView(host, run);
            outing.rival()
                    .or(() -> outing.isLogged() ? locker.ghost(outing.level(), outing.seed()) : Optional.empty())
                    .ifPresent(view::race);
            int furthest = locker.logbook().furthest();
            if (outing.isLogged() && furthest > 0) {
                view.plantFlag(furthest);
            }
        }

        Tally tally() {
            return run.simulation().satchel().tally();
        }
    }

    @SuppressWarnings("this-escape") // The view only keeps the screen; it calls nothing on it.
    public RunnerScreen(Arcade arcade, Outing outing) {
        super(arcade, Stages.GAME);
        this.outing = outing;
        locker = new Locker(arcade.store().saves());
        pads = new Pads(arcade.store().settings());
        coach = new Coach(arcade.store().settings());
        table.getChildren().addAll(pads.nodes());
        table.getChildren().add(coach.node());
        if (outing.isDaily()) {
            Label sign = Labels.of(outing.title(), "stop-name");
            sign.setMouseTransparent(true);
            StackPane.setAlignment(sign, Pos.BOTTOM_CENTER);
            StackPane.setMargin(sign, new Insets(0, 0, 50, 0));
            table.getChildren().add(sign);
        }
        attempt = new Attempt(host(), outing, locker);
    }

    @Override
    protected void load() {
        attempt.view.load();
    }

    @Override
    protected void shown() {
        super.shown();
        announce(outing.title(), Duration.millis(900));
        arcade.audio().play("ui/go");
    }

    protected final RunnerSimulation simulation() {
        return attempt.run.simulation();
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
        Stretch before = simulation().stretch();
        List<RunnerEvent> events = attempt.run.step(input);
        attempt.view.ticked(input, events);
        announceLand(before, simulation().stretch());
        coach.tick(simulation());
        if (events.contains(Moment.TOOK_OFF)) {
            announce(Text.of("runner.bonus"), Duration.millis(600));
        }
        if (simulation().outcome().isOver()) {
            end();
        } else if (attempt.run.tick() % BEAT_TICKS == 0) {
            announceMissions();
        }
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

    private void announceLand(Stretch before, Stretch now) {
        if (now.chunk().biome() != before.chunk().biome()) {
            String land = Names.words("land", now.chunk().biome());
            coach.tell(now.pace() > before.pace() ? Text.of("runner.faster", land) : land);
            arcade.audio().play("runner/land");
        }
    }

    private void announceMissions() {
        attempt.career.completedBy(attempt.tally()).stream()
                .filter(attempt.announced::add)
                .findFirst()
                .ifPresent(mission -> {
                    coach.tell(Text.of("runner.mission.news", MissionList.words(mission), mission.reward()));
                    arcade.audio().play("runner/mission");
                });
    }

    private void end() {
        bank();
        if (++attempt.ticksOver == ENDING_TICKS) {
            new Summary(outing, simulation(), missions(), attempt.personalBest).show(arcade, this);
        }
    }

    /** Coins and missions count however a run ends, and only once. */
    private void bank() {
        if (attempt.banked) {
            return;
        }
        attempt.banked = true;
        Tally tally = attempt.tally();
        locker.bank(tally);
        int metres = tally.count(Feat.METRES);
        boolean won = simulation().outcome() == Outcome.WON;
        if (simulation().outcome().isOver() || (outing.level().isEndless() && metres >= METRES_WORTH_KEEPING)) {
            long best = arcade.store().results().best(name(), outing.id()).score();
            attempt.personalBest = (won || outing.level().isEndless()) && best > 0 && tally.score() > best;
            if (outing.isLogged() && !isSlowed()) {
                locker.log(attempt.run.replay(), metres);
            }
            Result result = Result.of(name(), outing.id(), won ? Outcome.WON : Outcome.LOST)
                    .scoring(tally.score(), simulation().stars())
                    .taking(FixedStep.millis(attempt.run.tick()), 0);
            arcade.record(result, attempt.run.replay());
        }
    }

    private List<Mission> missions() {
        return attempt.career.missionsAfter(attempt.tally());
    }

    @Override
    protected void draw(GraphicsContext g, double blend) {
        attempt.view.draw(g, countdown > 0 || isPaused() ? 1 : blend);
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
            countdown = 3 * BEAT_TICKS;
            clearAnnouncement();
        }
        super.coverChanged();
    }

    @Override
    protected List<Node> pauseOptions() {
        return List.of(MissionList.of(arcade.art(), missions()));
    }

    @Override
    protected Help help() {
        return HELP;
    }

    @Override
    protected void retry() {
        bank();
        closeCards();
        clearAnnouncement();
        countdown = 0;
        coach.hush();
        attempt = new Attempt(host(), outing, locker);
    }

    /** A dropped level is played; the arcade has already taken anything named like a replay. */
    @Override
    protected void dropped(Path file) {
        arcade.show(new RunnerScreen(arcade, Outing.opening(file.toString(), outing.seed())));
    }

    @Override
    protected void hidden() {
        bank();
        super.hidden();
    }

    @Override
    protected void quit() {
        bank();
        if (outing.isDaily()) {
            arcade.showDailies();
        } else {
            arcade.show(Adventure.map(arcade));
        }
    }
}
