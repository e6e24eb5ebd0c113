package snapjaw.ui;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import snapjaw.core.BadInputException;
import snapjaw.core.Replay;
import snapjaw.store.Result;
import snapjaw.store.Store;
import snapjaw.ui.art.Art;
import snapjaw.ui.audio.Audio;

/** The window: it shows one screen at a time, and holds what all screens use. */
public final class Arcade {

    private final Stage window;
    private final Store store;
    private final Sound sound;
    private final Comfort comfort;
    private final List<Consumer<Result>> recordListeners = new ArrayList<>();
    private final Function<Arcade, Screen> lobby;
    private final Viewport viewport;
    private final Art art;
    private final StackPane screens = new StackPane();
    private final StackPane overlays;
    private final Group everything;
    private final Toasts toasts = new Toasts("toasts");
    private final Toasts asides = new Toasts("toasts", "aside");
    private final FrameRate frameRate = new FrameRate();
    private final ReadOnlyObjectWrapper<@Nullable Screen> current = new ReadOnlyObjectWrapper<>();
    private Consumer<Path> replayOpener = file -> {};
    private @Nullable Screen arriving;
    private @Nullable Iris iris;
    private Function<Arcade, Screen> dailies;

    /** The window's width and height are those of its content. */
    public Arcade(Stage window, double width, double height, Store store, Audio audio, Function<Arcade, Screen> lobby) {
        this.window = window;
        this.store = store;
        this.sound = new Sound(audio, store);
        this.comfort = new Comfort(store.settings());
        this.lobby = lobby;
        dailies = lobby;
        overlays = new StackPane(frameRate.layer(), asides.layer(), toasts.layer());
        overlays.setMouseTransparent(true);
        StackPane root = new StackPane(screens, overlays);
        screens.setPickOnBounds(false);
        everything = new Group(new Group(), root);
        Scene scene = new Scene(everything, width, height, Theme.JUNGLE);
        viewport = new Viewport(window, scene);
        viewport.fit(root);
        art = new Art(viewport.settledDensity());
        window.setScene(scene);
        window.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        viewport.visibleProperty().subscribe((before, area) -> screen().ifPresent(screen -> screen.fitTo(area)));
        window.iconifiedProperty().subscribe((before, minimised) -> {
            sound.setMinimised(minimised);
            showFrameRate();
        });
        new WindowInput(this).attachTo(window);
    }

    /** Loads a screen off the UI thread, and then swaps it in. Input waits meanwhile. */
    public void show(Screen screen) {
        Screen superseded = arriving == null ? current.get() : arriving;
        if (superseded != null) {
            superseded.leave();
            if (!superseded.name().equals(screen.name()) && !comfort.reducedMotion()) {
                // Made only now, to keep it off the way to the first frame.
                iris = Objects.requireNonNullElseGet(iris, () -> new Iris(overlays));
                iris.close();
            }
        }
        arriving = screen;
        everything.setMouseTransparent(true);
        art.painter().execute(() -> {
            screen.load();
            Platform.runLater(() -> swapIn(screen));
        });
    }

    private void swapIn(Screen screen) {
        if (!screen.equals(arriving)) {
            return;
        }
        boolean first = screens.getChildren().isEmpty();
        everything.getChildren().set(0, screen.underlay);
        screens.getChildren().setAll(screen.root());
        everything.setMouseTransparent(false);
        screen.root().requestFocus();
        screen.fitTo(viewport.visible());
        screen.shown();
        // Only now, so that a screen which fails on its way in never takes input.
        arriving = null;
        if (!first) {
            screen.content.setOpacity(0);
            Motion.fade(screen.content, 1, 160).play();
        }
        if (iris != null) {
            iris.open();
        }
        current.set(screen);
        sound.enter(screen.name(), screen.music());
    }

    public void showLobby() {
        show(lobby.apply(this));
    }

    /** Where a daily challenge leads when the player leaves it. */
    public void showDailies() {
        show(dailies.apply(this));
    }

    public void listDailiesWith(Function<Arcade, Screen> screen) {
        dailies = screen;
    }

    /** Stops the screen's work. The window calls this as it closes. */
    void close() {
        Optional.ofNullable(arriving).or(this::screen).ifPresent(Screen::leave);
        arriving = null;
        frameRate.show(false);
        current.set(null);
    }

    /** The screen that is taking input: none while the next one loads. */
    public Optional<Screen> screen() {
        return arriving == null ? Optional.ofNullable(current.get()) : Optional.empty();
    }

    public ReadOnlyObjectProperty<@Nullable Screen> screenProperty() {
        return current.getReadOnlyProperty();
    }

    /** A line at the bottom of the window that goes away by itself and interrupts nothing. */
    public void toast(String message) {
        toasts.show(message, null);
    }

    /** Good news, in a corner where it hides nothing of the game. */
    public void announce(String message, Node picture) {
        asides.show(message, picture);
    }

    /** Opens a card that says why something a player typed or opened can't be used. */
    public void explain(String problem) {
        screen().ifPresentOrElse(screen -> screen.explain(problem), () -> toast(problem));
    }

    /** Acts on something that a player typed or opened, and explains why if it is refused. */
    public void explaining(Runnable action) {
        try {
            action.run();
        } catch (BadInputException problem) {
            explain(Text.of(problem));
        }
    }

    /** Stores a finished attempt and its replay. A slowed game's result is stored as assisted. */
    public void record(Result result, Replay<?, ?> replay) {
        boolean slowed = screen().filter(Screen::isSlowed).isPresent();
        store.results().add(result.assistedIf(result.assisted() || slowed), replay);
        recordListeners.forEach(listener -> listener.accept(result));
    }

    /** Stores a game between named players. The last is the one whose result describes the replay. */
    public void record(SequencedMap<String, Result> resultsByPlayer, Replay<?, ?> replay) {
        store.results().add(resultsByPlayer, replay);
        recordListeners.forEach(
                listener -> listener.accept(resultsByPlayer.lastEntry().getValue()));
    }

    public void afterEachRecord(Consumer<Result> listener) {
        recordListeners.add(listener);
    }

    public void onReplayDropped(Consumer<Path> opener) {
        replayOpener = opener;
    }

    /** Hands a dropped file to the screen, unless its name says that it is a replay. */
    public void drop(Path file) {
        explaining(() -> {
            if (file.getFileName().toString().toLowerCase(Locale.ROOT).contains(".replay")) {
                watch(file);
            } else {
                screen().ifPresent(screen -> screen.dropped(file));
            }
        });
    }

    void watch(Path replay) {
        replayOpener.accept(replay);
    }

    /** Puts the current player's settings into force. The look shows from the next screen on. */
    public void applySettings() {
        comfort.look().apply();
        sound.restore();
        showFrameRate();
    }

    private void showFrameRate() {
        frameRate.show(!window.isIconified() && comfort.showsFrameRate());
    }

    public void toggleFullScreen() {
        window.setFullScreen(!window.isFullScreen());
    }

    /** What floats above every screen: toasts, and the frame rate. */
    public Node overlays() {
        return overlays;
    }

    public Stage window() {
        return window;
    }

    public Viewport viewport() {
        return viewport;
    }

    public Art art() {
        return art;
    }

    public Audio audio() {
        return sound.audio();
    }

    public Sound sound() {
        return sound;
    }

    public Comfort comfort() {
        return comfort;
    }

    public Store store() {
        return store;
    }
}
