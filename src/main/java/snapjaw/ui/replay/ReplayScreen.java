package snapjaw.ui.replay;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.core.FixedStep;
import snapjaw.core.Replay;
import snapjaw.core.Run;
import snapjaw.core.Simulation;
import snapjaw.files.Json;
import snapjaw.files.Replays;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.FileDialogs;
import snapjaw.ui.ReplayKind;
import snapjaw.ui.RunView;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.play.Control;
import snapjaw.ui.play.Help;
import snapjaw.ui.play.RealTimeScreen;

/** Plays a replay of any game, with pause, scrub and speed. */
public final class ReplayScreen<L, I, E, S extends Simulation<I, E>> extends RealTimeScreen {
    private static final Control PLAY = Control.of("replay.play", KeyCode.SPACE);
    private static final Control BACK = Control.of("replay.back", KeyCode.LEFT);
    private static final Control AHEAD = Control.of("replay.ahead", KeyCode.RIGHT);
    private static final Control FASTER = Control.of("replay.faster", KeyCode.UP);
    private static final Control SLOWER = Control.of("replay.slower", KeyCode.DOWN);
    private static final Control SAVE = Control.of("replay.save", KeyCode.S);
    private static final Control FILM = Control.of("replay.gif", KeyCode.G);
    private static final Control RACE = Control.of("replay.race", KeyCode.C);

    private static final int SKIP_TICKS = 5 * FixedStep.TICKS_PER_SECOND;

    /** Lets the splash, the bite or the winning line play out. */
    private static final int ENDING_TICKS = 90;

    private final ReplayKind<L, I, E, S> kind;
    private final Replay<L, I> replay;
    private final Consumer<Arcade> leave;
    private final Transport transport;
    private final SequencedMap<Control, Runnable> actions = new LinkedHashMap<>();
    private final Seeker<L, I, E, S> seeker;
    private Run<L, I, E, S> run;
    private RunView<I, E> view;
    private Runnable afterSeeking = () -> {};

    private ReplayScreen(Arcade arcade, ReplayKind<L, I, E, S> kind, Replay<L, I> replay, Consumer<Arcade> leave) {
        super(arcade, replay.game());
        this.kind = kind;
        this.replay = replay;
        this.leave = leave;
        seeker = new Seeker<>(this, kind.engine(), replay, this::arrive);
        run = kind.engine().start(replay.level(), replay.seed());
        view = kind.view().of(host(), run);
        table.getChildren().setAll(view.nodes());
        transport = new Transport(
                replay.ticks() + (replay.outcome().isOver() ? ENDING_TICKS : 0), this::seek, this::coverChanged);
        actions.put(PLAY, transport::toggle);
        actions.put(BACK, () -> transport.skip(-SKIP_TICKS));
        actions.put(AHEAD, () -> transport.skip(SKIP_TICKS));
        actions.put(FASTER, () -> transport.shiftSpeed(1));
        actions.put(SLOWER, () -> transport.shiftSpeed(-1));
        offer(SAVE, FontAwesomeSolid.SAVE, this::saveFile);
        offer(FILM, FontAwesomeSolid.FILM, this::askForGif);
        kind.race()
                .ifPresent(race -> offer(RACE, FontAwesomeSolid.GHOST, () -> arcade.show(race.apply(arcade, replay))));
        transport.add(Buttons.hud("ui.help", FontAwesomeSolid.QUESTION, this::showHelp));
        transport.add(Buttons.hud("ui.close", FontAwesomeSolid.TIMES, this::quit));
        content.getChildren().add(transport.node());
        hudRight.setVisible(false);
        underlay.addEventFilter(MouseEvent.MOUSE_MOVED, event -> transport.wake());
        content.addEventFilter(MouseEvent.MOUSE_MOVED, event -> transport.wake());
    }

    private void offer(Control control, Ikon icon, Runnable action) {
        actions.put(control, action);
        transport.add(Buttons.hud(control.textKey(), icon, action));
    }

    /**
     * Reads a replay and simulates all of it, so that one which would play wrongly is refused. Call this off the UI
     * thread. The source names it in messages, and {@code leave} runs when the player closes it.
     */
    public static <L, I, E, S extends Simulation<I, E>> Function<Arcade, Screen> prepare(
            ReplayKind<L, I, E, S> kind, byte[] json, String source, Consumer<Arcade> leave) {
        Replay<L, I> replay = Replays.parse(json, source, kind.engine());
        kind.engine().verify(replay);
        return arcade -> new ReplayScreen<>(arcade, kind, replay, leave);
    }

    /** Plays a replay that is known to be sound, such as a shipped solution, without the wait for simulating it first. */
    public static <L, I, E, S extends Simulation<I, E>> Screen ofProven(
            Arcade arcade, ReplayKind<L, I, E, S> kind, Replay<L, I> replay, Consumer<Arcade> leave) {
        return new ReplayScreen<>(arcade, kind, replay, leave);
    }

    @Override
    protected void load() {
        view.load();
    }

    @Override
    protected void shown() {
        super.shown();
        seeker.placeBookmarks();
    }

    @Override
    protected void tick() {
        if (!isStill()) {
            stepOn();
        }
    }

    /** Returns false at the end. */
    private boolean stepOn() {
        if (run.tick() >= transport.lastTick()) {
            return false;
        }
        I input = replay.inputAt(run.tick(), kind.engine().idle());
        view.ticked(input, run.step(input));
        transport.showTick(run.tick());
        return true;
    }

    @Override
    protected boolean isStill() {
        return !transport.isPlaying() || isSeeking();
    }

    @Override
    protected double speed() {
        return transport.speed();
    }

    @Override
    protected void draw(GraphicsContext g, double blend) {
        if (!isSeeking()) {
            view.draw(g, isStill() ? 1 : blend);
        }
    }

    public void seek(int tick) {
        transport.showTick(tick);
        transport.setBusy(true);
        seeker.seek(run, tick);
        coverChanged();
    }

    public boolean isSeeking() {
        return seeker.isBusy();
    }

    private void arrive(Run<L, I, E, S> arrived) {
        run = arrived;
        view = kind.view().of(host(), run);
        table.getChildren().setAll(view.nodes());
        redraw();
        if (run.tick() == seeker.goal()) {
            transport.setBusy(false);
            coverChanged();
            Runnable next = afterSeeking;
            afterSeeking = () -> {};
            next.run();
        }
    }

    @Override
    protected void keyPressed(KeyEvent event) {
        transport.wake();
        super.keyPressed(event);
        actions.forEach((control, action) -> {
            if (matches(control, event)) {
                action.run();
            }
        });
    }

    private void saveFile() {
        choose(Replays.ENDING)
                .ifPresent(file -> inBackground(
                        () -> {
                            Json.write(file, replay);
                            return file;
                        },
                        this::saved));
    }

    private void askForGif() {
        transport.setPlaying(false);
        choose(".gif").ifPresent(this::saveGif);
    }

    /** Films from where the replay stands or, at its end, from the start. */
    void saveGif(Path file) {
        transport.setPlaying(false);
        afterSeeking = () -> new Filming(arcade, this, transport, this::stepOn, this::redraw).start(file, this::saved);
        seek(transport.tick() >= replay.ticks() ? 0 : transport.tick());
    }

    private void saved(Path file) {
        arcade.toast(Text.of("ui.print.saved", file.getFileName()));
    }

    private Optional<Path> choose(String ending) {
        return FileDialogs.save(arcade.window(), "snapjaw-" + replay.game(), ending);
    }

    @Override
    protected Help help() {
        return new Help(List.of(), List.copyOf(actions.keySet()));
    }

    @Override
    protected String helpFooter() {
        return "replay.keys";
    }

    @Override
    protected void retry() {
        seek(0);
        transport.setPlaying(true);
    }

    @Override
    protected void focusLost() {
        transport.setPlaying(false);
    }

    @Override
    protected void back() {
        quit();
    }

    @Override
    protected void quit() {
        leave.accept(arcade);
    }
}
