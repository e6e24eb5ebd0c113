package snapjaw.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import snapjaw.core.BadInputException;
import snapjaw.core.Message;
import snapjaw.core.Size;
import snapjaw.shell.daily.StreakNews;
import snapjaw.shell.feats.Announcer;
import snapjaw.shell.settings.WindowMemory;
import snapjaw.store.Store;
import snapjaw.store.Trouble;
import snapjaw.ui.Arcade;
import snapjaw.ui.FirstFrame;
import snapjaw.ui.Game;
import snapjaw.ui.Look;
import snapjaw.ui.Placement;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.Theme;
import snapjaw.ui.Viewport;
import snapjaw.ui.audio.Audio;

/** One run of the arcade's window, from starting JavaFX to closing the store. */
public final class Launch {
    public static final Size SMALLEST_WINDOW = new Size(960, 540);

    /** With this environment variable set, {@link #READY} is printed once the first frame is on the screen. */
    public static final String SAY_WHEN_READY = "SNAPJAW_SAY_WHEN_READY";

    public static final String READY = "ready";

    /** The share of the display that the window may take when it opens. */
    private static final double ROOM = 0.92;

    private static final int ICON_PIXELS = 128;

    private final List<Game> games;
    private final Path folder = Store.defaultFolder();
    private final CompletableFuture<Arcade> opened = new CompletableFuture<>();
    private final CompletableFuture<Integer> exitStatus = new CompletableFuture<>();
    private Function<Arcade, Screen> firstScreen = this::lobby;
    private Optional<Size> size = Optional.empty();
    private Optional<Screenshot> screenshot = Optional.empty();

    public Launch(List<Game> games) {
        this.games = games;
    }

    public Launch startingAt(Function<Arcade, Screen> screen) {
        firstScreen = screen;
        return this;
    }

    public Launch sized(Size windowSize) {
        size = Optional.of(windowSize);
        return this;
    }

    /** Saves the first screen at a game time, and then closes. */
    public Launch photographing(Path file, double seconds) {
        screenshot = Optional.of(new Screenshot(file, seconds));
        return this;
    }

    /** Blocks until the window closes, and returns the exit status. */
    public int run() {
        Mishaps mishaps = new Mishaps(folder);
        try (Store store = new Store(folder, this::tell);
                Audio audio = new Audio()) {
            Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> recover(mishaps, failure));
            startToolkit(() -> open(store, audio));
            return exitStatus.join();
        }
    }

    private static void startToolkit(Runnable then) {
        try {
            Platform.startup(then);
        } catch (UnsupportedOperationException noDisplay) {
            throw new BadInputException(Message.verbatim("can't open a window: " + noDisplay.getMessage()), noDisplay);
        }
    }

    private void open(Store store, Audio audio) {
        // JavaFX's own exit would race with the JVM's.
        Platform.setImplicitExit(false);
        WindowMemory memory = new WindowMemory(folder, SMALLEST_WINDOW);
        memory.look().apply();
        Theme.install();
        Stage window = new Stage();
        window.setTitle(Text.of("ui.title"));
        window.setOnHidden(event -> exitStatus.complete(0));
        Size content = size.or(() -> remembered(memory, window)).orElseGet(this::usualSize);
        Arcade arcade = new Arcade(window, content.width(), content.height(), store, audio, this::lobby);
        arcade.screenProperty().subscribe((before, screen) -> screenChanged(arcade, before, screen, memory));
        arcade.art().beginDrafting();
        ReplayDrops.accept(arcade, games);
        arcade.show(firstScreen.apply(arcade));
    }

    private void screenChanged(Arcade arcade, @Nullable Screen before, @Nullable Screen screen, WindowMemory memory) {
        if (screen == null) {
            return;
        }
        if (before == null) {
            reveal(arcade, screen);
            return;
        }
        if (screen instanceof Lobby && !before.name().equals(screen.name())) {
            Sweeper.sweep(arcade, screen, () -> {});
        }
        if (size.isEmpty() && screenshot.isEmpty()) {
            // A new look shows with a new screen, and must outlast a run that is killed.
            memory.keep(arcade.window());
        }
    }

    /** A screenshot has the same size wherever it is taken. */
    private Optional<Size> remembered(WindowMemory memory, Stage window) {
        if (screenshot.isPresent()) {
            return Optional.empty();
        }
        memory.follow(window);
        return memory.restore(window);
    }

    /** The window appears with its first screen ready, never blank. */
    private void reveal(Arcade arcade, Screen screen) {
        Stage window = arcade.window();
        window.show();
        Placement.hold(window);
        window.setMinWidth(
                SMALLEST_WINDOW.width() + window.getWidth() - window.getScene().getWidth());
        window.setMinHeight(SMALLEST_WINDOW.height()
                + window.getHeight()
                - window.getScene().getHeight());
        opened.complete(arcade);
        screenshot.ifPresent(shot -> shot.take(arcade, screen));
        FirstFrame.then(() -> finishOpening(arcade));
    }

    /** Whatever the first frame can do without. */
    private void finishOpening(Arcade arcade) {
        if (System.getenv(SAY_WHEN_READY) != null) {
            System.out.println(READY);
        }
        arcade.art().sharpen();
        Announcer.watch(arcade, games);
        StreakNews.watch(arcade, games);
        Thread.ofPlatform().daemon().name("settings").start(() -> loadSettings(arcade));
        arcade.art().painter().execute(() -> {
            Image icon = arcade.art().image("icon", ICON_PIXELS, ICON_PIXELS, false);
            Platform.runLater(() -> arcade.window().getIcons().add(icon));
        });
    }

    /** Waits for the store to open. The look differs from the remembered one only if that was lost or is stale. */
    private static void loadSettings(Arcade arcade) {
        try {
            boolean restyled = !arcade.comfort().look().equals(Look.inForce());
            Platform.runLater(() -> {
                if (arcade.window().isShowing()) {
                    arcade.applySettings();
                    arcade.screen()
                            .filter(screen -> restyled && screen instanceof Lobby)
                            .ifPresent(stale -> arcade.showLobby());
                }
            });
        } catch (RejectedExecutionException storeClosed) {
            // The window has closed already.
        }
    }

    private Size usualSize() {
        Rectangle2D display = javafx.stage.Screen.getPrimary().getVisualBounds();
        double fit = Math.min(ROOM * display.getWidth() / Viewport.WIDTH, ROOM * display.getHeight() / Viewport.HEIGHT);
        double scale = screenshot.isPresent() ? 1 : Math.clamp(fit, SMALLEST_WINDOW.width() / Viewport.WIDTH, 1);
        return new Size((int) (Viewport.WIDTH * scale), (int) (Viewport.HEIGHT * scale));
    }

    private Screen lobby(Arcade arcade) {
        return new Lobby(arcade, games);
    }

    private void tell(Trouble trouble) {
        String message = Text.of("ui.trouble." + trouble, folder);
        Thread.startVirtualThread(() -> {
            Arcade arcade = opened.join();
            Platform.runLater(() -> arcade.toast(message));
        });
    }

    /** A player goes back to the lobby; a script, or a window that never opened, gets a failing status. */
    private void recover(Mishaps mishaps, Throwable failure) {
        String message = mishaps.report(failure);
        if (!opened.isDone() || screenshot.isPresent()) {
            System.err.println("snapjaw: " + message);
            exitStatus.complete(1);
            return;
        }
        Platform.runLater(() -> {
            Arcade arcade = opened.join();
            // With no screen, it was the next one that failed, and nothing would ever take input again.
            if (failure instanceof BadInputException && arcade.screen().isPresent()) {
                arcade.explain(message);
                return;
            }
            arcade.toast(message);
            if (arcade.screen().filter(Lobby.class::isInstance).isEmpty()) {
                arcade.showLobby();
            }
        });
    }
}
