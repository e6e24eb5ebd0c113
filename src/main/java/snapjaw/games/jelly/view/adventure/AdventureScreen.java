package snapjaw.games.jelly.view.adventure;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.CheckBox;
import javafx.scene.input.KeyEvent;
import javafx.util.Duration;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.core.FixedStep;
import snapjaw.core.Ids;
import snapjaw.core.Outcome;
import snapjaw.core.Replay;
import snapjaw.core.Run;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.games.jelly.model.course.Course;
import snapjaw.games.jelly.model.gadgets.Checkpoint;
import snapjaw.games.jelly.model.gadgets.Happening;
import snapjaw.games.jelly.model.hero.Controls;
import snapjaw.store.Best;
import snapjaw.store.Result;
import snapjaw.store.Settings;
import snapjaw.store.Store;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Job;
import snapjaw.ui.Labels;
import snapjaw.ui.ReplayKind;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.play.Help;
import snapjaw.ui.play.RealTimeScreen;
import snapjaw.ui.play.ResultCard;
import snapjaw.ui.replay.ReplayScreen;

/** Plays one course. */
public final class AdventureScreen extends RealTimeScreen {
    private static final int MOST_TIPS = 4;
    private static final String GHOST_SETTING = "jelly.ghost";
    private static final int CELEBRATION_TICKS = 75;
    /** Show me is offered after this many pops at one flower. */
    private static final int POPS_WHEN_STUCK = 3;

    /** Where the screen leads. */
    public interface Guide {

        Screen home(Arcade arcade);

        /** The level after this one, if there is one and it is open. */
        Optional<Outing> after(Arcade arcade, String id);

        /** A line for the result card, if winning this level ends a world. */
        Optional<String> milestone(Store store, String id);

        /** Reads a player's own level. Call it off the UI thread. */
        Outing open(Path file);
    }

    private final Guide guide;
    private final Outing outing;
    private final CourseViews views;
    private final Pad pad = new Pad();
    private Optional<Replay<Course, Controls>> ghost = Optional.empty();
    private Run<Course, Controls, Happening, Adventure> run;
    private CourseView view;
    private Job showing = Job.NONE;
    private boolean personalBest;
    private int ticksSinceWin;
    private int popsAtFlower;
    /** The clock waits for a move, so there is time to read the title and look about. */
    private boolean waiting = true;

    public AdventureScreen(Arcade arcade, Guide guide, Outing outing) {
        this(arcade, guide, outing, new CourseViews(), outing.start());
    }

    private AdventureScreen(
            Arcade arcade,
            Guide guide,
            Outing outing,
            CourseViews views,
            Run<Course, Controls, Happening, Adventure> run) {
        super(arcade, "jelly");
        this.views = views;
        this.guide = guide;
        this.outing = outing;
        this.run = run;
        view = views.viewOf(host(), run.simulation());
        table.getChildren().setAll(view.nodes());
        hudRight.getChildren().add(Buttons.hud("jelly.showMe", FontAwesomeSolid.LIGHTBULB, this::showMe));
    }

    Adventure adventure() {
        return run.simulation();
    }

    @Override
    protected String music() {
        Course.Theme theme = outing.course().theme();
        return theme == Course.Theme.MEADOW ? name() : name() + "/" + Ids.of(theme);
    }

    @Override
    protected void load() {
        view.load();
        findGhost();
        haunt();
    }

    private void findGhost() {
        ghost = outing.rival().or(() -> Ghost.best(arcade.store(), outing.id(), outing.course()));
    }

    private void haunt() {
        view.haunt(ghost);
        view.showGhost(outing.rival().isPresent() || arcade.store().settings().flag(GHOST_SETTING, true));
    }

    @Override
    protected void shown() {
        super.shown();
        if (run.tick() == 0) {
            announce(outing.title(), Duration.seconds(1.3));
        }
    }

    @Override
    protected void tick() {
        Controls controls = pad.read(keys, outing.course().forms());
        waiting &= controls.equals(Controls.IDLE);
        if (isWaitingForAMove()) {
            view.waited();
            return;
        }
        List<Happening> happenings = run.step(controls);
        view.ticked(controls, happenings);
        happenings.forEach(this::helpIfStuck);
        if (adventure().outcome() == Outcome.WON) {
            ticksSinceWin++;
            if (ticksSinceWin == 1) {
                recordWin();
            } else if (ticksSinceWin == CELEBRATION_TICKS) {
                showResult();
            }
        }
    }

    /** A popped jelly goes back to its flower first, and waits there. */
    private boolean isWaitingForAMove() {
        return waiting && !adventure().site().isPopped();
    }

    private void helpIfStuck(Happening happening) {
        if (happening.kind() == Happening.Kind.CHECKPOINT) {
            popsAtFlower = 0;
        } else if (happening.kind() == Happening.Kind.RETURNED
                && ++popsAtFlower == POPS_WHEN_STUCK
                && !outing.course().route().isEmpty()) {
            arcade.toast(Text.of(
                    "jelly.stuck", Pad.nameOf(Pad.SHOW_ME, arcade.store().settings())));
        }
    }

    @Override
    protected void keyPressed(KeyEvent event) {
        if (matches(Pad.SHOW_ME, event) && !keys.held(Pad.SHOW_ME)) {
            showMe();
        }
        super.keyPressed(event);
    }

    private void recordWin() {
        Adventure won = adventure();
        Best before = arcade.store().results().best(name(), outing.id());
        personalBest = before.won() && won.score() > before.score();
        arcade.record(
                Result.of(name(), outing.id(), Outcome.WON)
                        .scoring(won.score(), won.fruitCount())
                        .taking(FixedStep.millis(won.ticks()), won.pops())
                        .assistedIf(outing.assisted()),
                run.replay());
    }

    private void showResult() {
        Adventure won = adventure();
        findGhost();
        ResultCard card = new ResultCard(arcade, this, Text.of(won.isWithinPar() ? "jelly.won.par" : "jelly.won"))
                .stars(won.fruitCount())
                .score(won.score())
                .fact(Text.of("jelly.time"), Text.clock(FixedStep.millis(won.ticks())))
                .fact(Text.of("jelly.par"), Text.clock(outing.course().par() * 1000L))
                .fact(
                        Text.of("jelly.berries"),
                        Text.of(
                                "ui.fraction",
                                won.berryCount(),
                                won.course().berries().size()))
                .fact(Text.of("jelly.pops"), Text.of("ui.number", won.pops()))
                .mark(personalBest, outing.assisted());
        if (won.fruitCount() < Course.FRUITS) {
            card.with(Labels.of(Text.of("jelly.missed", Course.FRUITS - won.fruitCount())));
        }
        guide.milestone(arcade.store(), outing.id()).ifPresent(line -> card.with(Labels.of(line, "milestone")));
        guide.after(arcade, outing.id()).ifPresent(next -> card.next(() -> play(next)));
        card.show();
    }

    private void play(Outing other) {
        arcade.show(screenFor(other));
    }

    private Screen screenFor(Outing other) {
        return new AdventureScreen(arcade, guide, other, views, other.start());
    }

    /** Goes back to the run that Show me broke into, unless that was won. */
    private void carryOn(Outing shown) {
        boolean won = adventure().outcome().isOver();
        arcade.show(won ? screenFor(shown) : new AdventureScreen(arcade, guide, shown, views, run));
    }

    private void showMe() {
        showing.cancel();
        Outing shown = outing.afterShowing();
        ReplayKind<Course, Controls, Happening, Adventure> kind = new ReplayKind<>(
                Adventure.ENGINE, views, Optional.of((same, solution) -> screenFor(shown.against(solution))));
        Optional<Vec> flower = adventure().lastFlower().map(Checkpoint::at);
        showing = inBackground(
                () -> Showing.of(outing.solution().get(), flower),
                found -> found.openIn(
                        arcade, ReplayScreen.ofProven(arcade, kind, found.solution(), back -> carryOn(shown))));
    }

    @Override
    protected void dropped(Path file) {
        inBackground(() -> guide.open(file), this::play);
    }

    @Override
    protected List<Node> pauseOptions() {
        Settings settings = arcade.store().settings();
        CheckBox ghostly = Buttons.checkBox(GHOST_SETTING, settings.flag(GHOST_SETTING, true), on -> {
            settings.put(GHOST_SETTING, on);
            view.showGhost(on);
        });
        return List.of(Buttons.plain("jelly.showMe", FontAwesomeSolid.LIGHTBULB, this::showMe), ghostly);
    }

    @Override
    protected void draw(GraphicsContext g, double blend) {
        view.draw(g, isWaitingForAMove() ? 1 : blend);
    }

    /** Teaches the forms that this course offers, and the basics as far as there is room. */
    @Override
    protected Help help() {
        List<Help.Tip> tips = new ArrayList<>(List.of(
                new Help.Tip("jelly/gadgets/home", "jelly.lesson.roll"),
                new Help.Tip("jelly/tips/drop", "jelly.lesson.squash"),
                new Help.Tip("jelly/gadgets/bloom", "jelly.lesson.back")));
        outing.course().specialForms().stream()
                .map(Ids::of)
                .forEach(form -> tips.add(new Help.Tip("jelly/tips/" + form, "jelly.tip." + form)));
        return new Help(
                tips.subList(Math.max(0, tips.size() - MOST_TIPS), tips.size()),
                Pad.controlsFor(outing.course().forms()));
    }

    @Override
    protected void retry() {
        showing.cancel();
        run = outing.start();
        view = views.viewOf(host(), run.simulation());
        table.getChildren().setAll(view.nodes());
        ticksSinceWin = 0;
        popsAtFlower = 0;
        waiting = true;
        haunt();
    }

    @Override
    protected void quit() {
        if (outing.isDaily()) {
            arcade.showDailies();
        } else {
            arcade.show(guide.home(arcade));
        }
    }
}
