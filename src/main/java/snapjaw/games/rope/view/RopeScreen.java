package snapjaw.games.rope.view;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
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
import snapjaw.ui.Buttons;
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
    private final Player player;
    private final Coach coach;
    private final Ending ending;
    private final Cameo cameo = new Cameo();
    private final Help help;
    private final Hud hud;
    private final Optional<Teacher> teacher;
    private final Captions captions;
    private final boolean race;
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
        player = new Player(arcade, level);
        coach = new Coach(arcade, this, round.solution());
        ending = new Ending(arcade, this, round, cameo);
        help = RopeHelp.of(level);
        attempt.view().playEntrance(true);
        teacher = round.lesson().map(lesson -> new Teacher(lesson, level, round.solution()));
        captions = new Captions(round.kind(), teacher, arcade.store().settings());
        hud = new Hud(this, arcade.art(), round.trial().stars(), this::hint, this::showMe);
        hudLeft.getChildren().add(hud.heading(round.title()));
        hudLeft.setMouseTransparent(true);
        table.getChildren().addAll(hud.bottom());
        underlay.addEventHandler(ScrollEvent.SCROLL, this::scrolled);
        race = Lesson.ANT.toyIn(level).isPresent()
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
        return help;
    }

    @Override
    protected List<Node> pauseOptions() {
        return Stream.<Node>concat(
                        round
                                .next()
                                .map(next -> Buttons.plain("rope.skip", FontAwesomeSolid.STEP_FORWARD, next))
                                .stream(),
                        Stream.of(Options.values())
                                .map(option -> option.checkBox(arcade.store().settings())))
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
                : Trace.of(attempt.view().scenes());
        begin(new Attempt(host(), RopeWorld.ENGINE.start(level, seed)));
        attempt.view().playEntrance(true);
        arcade.audio().play("rope/again");
    }

    private void begin(Attempt next) {
        attempt = next;
        teacher.ifPresent(Teacher::startOver);
        dismissGuide();
        clearAnnouncement();
        player.letGo();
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

    /** A screenshot's time is the level's own, without the entrance or the wait before a race. */
    @Override
    public void advance(Duration time, Runnable done) {
        breath = 0;
        attempt.view().playEntrance(false);
        super.advance(time, done);
    }

    @Override
    protected void tick() {
        if (keys.pressed(RopeHelp.HINT)) {
            hint();
        } else if (keys.pressed(RopeHelp.SHOW_ME)) {
            showMe();
        }
        List<Action> tried = player.take();
        if ((keys.held(RopeHelp.REWIND) || hud.rewindHeld()) && attempt.scene().outcome() != Outcome.WON) {
            dismissGuide();
            clearAnnouncement();
            rewinding = attempt.rewind(0);
            breath = BREATH_TICKS;
        } else if (rewinding) {
            rewinding = guide != null && attempt.rewind(guide.start());
            if (guide == null) {
                tried.forEach(player::act);
            }
        } else if (coach.thinking() || (breath-- > 0 && tried.isEmpty())) {
            attempt.hold();
        } else {
            breath = 0;
            play(tried);
        }
        refresh();
    }

    private void play(List<Action> tried) {
        Optional<RopeInput> input = Optional.of(new RopeInput(tried));
        if (guide != null) {
            input = guide.steer(attempt.scene().tick(), tried);
            if (input.isPresent() && !input.get().actions().equals(tried)) {
                player.letGo();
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
        underlay.setCursor(player.follow(frame()));
    }

    private String advice() {
        if (coach.thinking() || rewinding) {
            return Text.of(rewinding ? "rope.rewinding" : "rope.guide.thinking");
        }
        if (guide != null) {
            return Text.of(guide.caption(attempt.scene().tick()));
        }
        boolean waiting = race && breath > 0 && attempt.scene().tick() == 0;
        return waiting && teacher.isEmpty() ? Text.of("rope.look") : captions.of(attempt);
    }

    @Override
    protected void draw(GraphicsContext g, double blend) {
        RopeView view = attempt.view();
        if (cameo.showing()) {
            cameo.draw(view, arcade.viewport(), blend);
        }
        view.draw(g, blend);
        Easel easel = view.easel(g, blend);
        if (rewinding) {
            FilmEdges.draw(easel, arcade.viewport().visible(), attempt.scene().tick());
            return;
        }
        if (Options.TRACE.isOn(arcade.store().settings())
                && guide == null
                && !attempt.scene().outcome().isOver()) {
            trace.draw(easel);
        }
        player.draw(easel, view.frame());
        if (guide != null) {
            guide.draw(easel, view.frame(), breath > 0 ? 0 : blend);
        } else {
            teacher.ifPresent(it -> it.draw(easel, view.frame()));
        }
    }

    @Override
    protected void pointer(MouseEvent event, Vec at) {
        boolean pressed = event.getEventType() == MouseEvent.MOUSE_PRESSED;
        if (pressed && Ending.canSkip(attempt)) {
            skipEnding();
            return;
        }
        if (pressed) {
            attempt.view().touch(at);
        }
        player.mouse(event, at, frame());
    }

    private void skipEnding() {
        if (ending.skip(attempt)) {
            retry();
        }
    }

    private void scrolled(ScrollEvent event) {
        if (!isCovered() && event.getMultiplierY() > 0) {
            Vec at = arcade.viewport().toStage(event.getSceneX(), event.getSceneY());
            player.scroll(at, event.getDeltaY() / event.getMultiplierY(), frame());
        }
    }

    @Override
    protected void pointerLost() {
        player.releaseAll(attempt.scene());
    }

    @Override
    protected void keyPressed(KeyEvent event) {
        if (player.press(event, attempt.scene())) {
            event.consume();
        } else if (event.getCode() == KeyCode.ENTER && Ending.canSkip(attempt) && !player.hasBound(KeyCode.ENTER)) {
            event.consume();
            skipEnding();
        } else {
            super.keyPressed(event);
        }
    }

    @Override
    protected void keyReleased(KeyEvent event) {
        super.keyReleased(event);
        player.release(event, attempt.scene());
    }

    /** What is on show. */
    Frame frame() {
        return attempt.view().frame();
    }
}
