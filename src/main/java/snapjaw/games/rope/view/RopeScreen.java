package snapjaw.games.rope.view;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Outcome;
import snapjaw.core.Vec;
import snapjaw.files.Json;
import snapjaw.games.rope.model.Action;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.RopeEvent;
import snapjaw.games.rope.model.RopeInput;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.model.cord.Frame;
import snapjaw.games.rope.solver.Hints;
import snapjaw.games.rope.solver.Plan;
import snapjaw.games.rope.view.look.Easel;
import snapjaw.ui.Arcade;
import snapjaw.ui.Text;
import snapjaw.ui.play.Help;
import snapjaw.ui.play.RealTimeScreen;

/** Where a level is played. */
public final class RopeScreen extends RealTimeScreen {
    /** After a rewind the level waits this long, or until the player acts, so that they can find their place. */
    private static final int BREATH_TICKS = 36;

    /** A hint that goes back further than this jumps there, and doesn't rewind. */
    private static final int LONGEST_SHOWN_REWIND = 3 * Field.TICKS_PER_SECOND;

    /** A level in which time is short first waits this long, or until the player acts, so that it can be taken in. */
    private static final int LOOKING_TICKS = 3 * Field.TICKS_PER_SECOND;

    private static final double FAST_FORWARD = 3;

    private final Round round;
    private final RopeLevel level;
    private final List<Action> pending = new ArrayList<>();
    private final Pointer pointer;
    private final KeyPlay keyPlay;
    private final Coach coach;
    private final Ending ending;
    private final Hud hud;
    private final Optional<Teacher> teacher;
    private final Captions captions;
    private Attempt attempt;
    private @Nullable Guide guide;
    private Trace trace = Trace.NONE;
    private boolean rewinding;
    private int breath;

    public RopeScreen(Arcade arcade, Round round) {
        super(arcade, RopeWorld.ENGINE.game());
        this.round = round;
        level = round.trial().level();
        attempt =
                new Attempt(host(), RopeWorld.ENGINE.start(level, round.trial().seed()));
        pointer = new Pointer(level, arcade.audio(), pending::add);
        keyPlay = new KeyPlay(level, pending::add);
        coach = new Coach(arcade, this, round.solution());
        ending = new Ending(arcade, this, round);
        teacher = round.lesson().map(lesson -> new Teacher(lesson, level, round.solution()));
        captions = new Captions(round.kind(), teacher, arcade.store().settings());
        hud = new Hud(this, arcade.art(), round.trial().stars(), this::hint, this::showMe);
        hudLeft.getChildren().add(hud.heading(round.title()));
        hudLeft.setMouseTransparent(true);
        table.getChildren().addAll(hud.bottom());
        underlay.addEventHandler(ScrollEvent.SCROLL, this::scrolled);
        boolean race = Lesson.ANT.toyIn(level).isPresent()
                || Lesson.TIMED_STAR.toyIn(level).isPresent();
        breath = race ? LOOKING_TICKS : 0;
        refresh();
    }

    @Override
    protected void load() {
        attempt.view().load();
    }

    @Override
    protected String music() {
        return switch (level.scenery()) {
            case MORNING, MANGROVE -> super.music();
            case CAVE, STORM -> "rope/deep";
            case SUNSET, NIGHT -> "rope/dusk";
        };
    }

    @Override
    protected Help help() {
        return RopeHelp.HELP;
    }

    @Override
    protected List<Node> pauseOptions() {
        return Stream.of(Options.values())
                .map(option -> option.checkBox(arcade.store().settings()))
                .toList();
    }

    @Override
    protected void quit() {
        round.quit().run();
    }

    @Override
    protected void back() {
        if (round.kind() == Round.Kind.TEST) {
            quit();
        } else {
            super.back();
        }
    }

    @Override
    protected void dropped(Path file) {
        arcade.show(new RopeScreen(arcade, Round.custom(Json.read(file, RopeLevel.class), 0, round.quit())));
    }

    /** Only the classic level's jaw differs from one try to the next. */
    @Override
    protected void retry() {
        long seed = attempt.trial().seed() + (round.kind() == Round.Kind.CLASSIC ? 1 : 0);
        captions.count(attempt.scene().outcome());
        trace = attempt.scene().outcome() == Outcome.WON
                ? Trace.NONE
                : attempt.view().trace();
        begin(new Attempt(host(), RopeWorld.ENGINE.start(level, seed)));
    }

    private void begin(Attempt next) {
        attempt = next;
        teacher.ifPresent(Teacher::startOver);
        dismissGuide();
        clearAnnouncement();
        pending.clear();
        pointer.letGo();
        breath = 0;
    }

    private void dismissGuide() {
        coach.cancel();
        guide = null;
        rewinding = false;
    }

    private void hint() {
        if (attempt.scene().outcome() != Outcome.WON) {
            // An earlier hint may still be rewinding, and would carry time away from the one asked for.
            dismissGuide();
            coach.ask(
                    attempt.trial(), Plan.of(attempt.replay()), attempt.scene().tick(), advice -> lead(advice, false));
        }
    }

    private void showMe() {
        if (attempt.scene().outcome() != Outcome.WON) {
            dismissGuide();
            coach.ask(attempt.trial(), Plan.NOTHING, 0, advice -> lead(advice, true));
        }
    }

    private void lead(Hints.Advice advice, boolean showing) {
        if (attempt.scene().tick() - advice.tick() > LONGEST_SHOWN_REWIND) {
            begin(attempt.takenBackTo(advice.tick()));
        }
        clearAnnouncement();
        arcade.audio().play("rope/hint");
        attempt.markAssisted();
        guide = new Guide(level, advice.plan(), advice.tick(), showing);
        rewinding = attempt.scene().tick() > advice.tick();
        breath = BREATH_TICKS;
    }

    @Override
    protected double speed() {
        boolean hurried = keys.held(RopeHelp.HURRY)
                || hud.hurryHeld()
                || (guide != null && guide.dawdling(attempt.scene().tick()));
        return hurried && !rewinding ? FAST_FORWARD : super.speed();
    }

    /** Hurrying through the last bite must not hide that the rest was played slowly. */
    @Override
    public boolean isSlowed() {
        return super.speed() < 1;
    }

    /** A screenshot's time is the level's own, without the wait before a race. */
    @Override
    public void advance(Duration time, Runnable done) {
        breath = 0;
        super.advance(time, done);
    }

    @Override
    protected void tick() {
        pointer.tick();
        if (keys.pressed(RopeHelp.HINT)) {
            hint();
        } else if (keys.pressed(RopeHelp.SHOW_ME)) {
            showMe();
        }
        List<Action> tried = takePending();
        if ((keys.held(RopeHelp.REWIND) || hud.rewindHeld()) && attempt.scene().outcome() != Outcome.WON) {
            dismissGuide();
            clearAnnouncement();
            rewinding = attempt.rewind(0);
            breath = BREATH_TICKS;
        } else if (rewinding) {
            rewinding = guide != null && attempt.rewind(guide.start());
            pending.addAll(guide == null ? tried : List.of());
        } else if (coach.thinking() || (breath-- > 0 && tried.isEmpty())) {
            attempt.hold();
        } else {
            breath = 0;
            play(tried);
        }
        refresh();
    }

    /** Of several drags of one toy between two ticks only the last counts, and a rope is cut once. */
    private List<Action> takePending() {
        List<Action> taken = new ArrayList<>();
        for (Action action : pending) {
            taken.removeIf(action::sameTarget);
            taken.add(action);
        }
        pending.clear();
        return taken;
    }

    private void play(List<Action> tried) {
        Optional<RopeInput> input = Optional.of(new RopeInput(tried));
        if (guide != null) {
            input = guide.steer(attempt.scene().tick(), tried);
            if (input.isPresent() && !input.get().actions().equals(tried)) {
                pointer.letGo();
                keyPlay.letGo();
            }
            guide = guide.finished() ? null : guide;
        }
        if (input.isEmpty()) {
            attempt.hold();
            return;
        }
        for (RopeEvent event : attempt.step(input.get())) {
            if (event instanceof RopeEvent.StarTaken star && !arcade.comfort().reducedMotion()) {
                hud.collect(star, arcade.viewport());
            }
        }
        List<Action> done = input.get().actions();
        teacher.ifPresent(it -> it.watch(done, attempt.scene().tick()));
        if (attempt.scene().outcome().isOver()) {
            guide = null;
            if (ending.follow(attempt)) {
                retry();
            }
        }
    }

    private void refresh() {
        hud.show(attempt.scene().stars(), advice());
        underlay.setCursor(pointer.cursor(attempt.view().frame()));
        if (isOn(Options.KEYBOARD)) {
            keyPlay.follow(
                    attempt.scene(),
                    key -> help().controls().stream()
                            .anyMatch(control ->
                                    control.keys(arcade.store().settings()).contains(key)));
        }
    }

    private String advice() {
        if (coach.thinking() || rewinding) {
            return Text.of(rewinding ? "rope.rewinding" : "rope.guide.thinking");
        }
        if (guide != null) {
            return Text.of(guide.caption(attempt.scene().tick()));
        }
        boolean waiting = breath > 0 && attempt.scene().tick() == 0;
        return waiting && teacher.isEmpty() ? Text.of("rope.look") : captions.of(attempt.scene());
    }

    private boolean isOn(Options option) {
        return option.isOn(arcade.store().settings());
    }

    @Override
    protected void draw(GraphicsContext g, double blend) {
        RopeView view = attempt.view();
        view.draw(g, blend);
        Easel easel = view.easel(g, blend);
        if (rewinding) {
            FilmEdges.draw(easel, arcade.viewport().visible(), attempt.scene().tick());
            return;
        }
        if (isOn(Options.TRACE) && guide == null && !attempt.scene().outcome().isOver()) {
            trace.draw(easel);
        }
        if (isOn(Options.KEYBOARD) && !attempt.scene().outcome().isOver()) {
            keyPlay.draw(easel, view.frame());
        }
        if (guide != null) {
            guide.draw(easel, view.frame(), breath > 0 ? 0 : blend);
        } else {
            teacher.ifPresent(it -> it.draw(easel, view.frame()));
        }
        pointer.draw(easel, view.frame(), isOn(Options.CLICK_TO_CUT));
    }

    @Override
    protected void pointer(MouseEvent event, Vec at) {
        Frame frame = attempt.view().frame();
        if (event.getEventType() == MouseEvent.MOUSE_PRESSED && Ending.canSkip(attempt)) {
            retry();
        } else if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            attempt.view().touch(at);
            pointer.press(frame, at, isOn(Options.CLICK_TO_CUT));
        } else if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
            pointer.release();
        } else if (event.getEventType() == MouseEvent.MOUSE_DRAGGED || event.getEventType() == MouseEvent.MOUSE_MOVED) {
            pointer.drag(frame, at);
        }
    }

    private void scrolled(ScrollEvent event) {
        if (!isCovered() && event.getMultiplierY() > 0) {
            Vec at = arcade.viewport().toStage(event.getSceneX(), event.getSceneY());
            pointer.scroll(attempt.view().frame(), at, event.getDeltaY() / event.getMultiplierY());
        }
    }

    @Override
    protected void pointerLost() {
        pointer.release();
        keyPlay.releaseAll(attempt.scene());
    }

    @Override
    protected void keyPressed(KeyEvent event) {
        if (isOn(Options.KEYBOARD) && !event.isShortcutDown() && keyPlay.press(event.getCode(), attempt.scene())) {
            event.consume();
        } else {
            super.keyPressed(event);
        }
    }

    @Override
    protected void keyReleased(KeyEvent event) {
        super.keyReleased(event);
        keyPlay.release(event.getCode(), attempt.scene());
    }

    /** What is on show, for tests. */
    Frame frame() {
        return attempt.view().frame();
    }
}
