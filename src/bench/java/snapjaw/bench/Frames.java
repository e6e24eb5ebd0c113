package snapjaw.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.apache.commons.io.FileUtils;
import snapjaw.core.Size;
import snapjaw.store.Store;
import snapjaw.ui.Arcade;
import snapjaw.ui.Screen;
import snapjaw.ui.Theme;
import snapjaw.ui.audio.Audio;

/** Times the frames of a real window, uncapped, on the software pipeline. {@code -Dbench.window} sets its size. */
public final class Frames implements AutoCloseable {
    public static final Frames WINDOW = new Frames();

    private static final double WARM_UP_SECONDS = 4;
    private static final double MEASURED_SECONDS = 8;

    private Arcade arcade;
    private Path home;

    private Frames() {}

    /**
     * The rows {@code NAME} and {@code NAME.slowest}: a screen's frame rate over the reference scene's, and its slowest
     * 1% of frames against twice the reference's median. The screen must play by itself for 12 s.
     */
    public static List<Row> againstReference(String name, Function<Arcade, Screen> screen) {
        FrameTimes ours = of(screen, WARM_UP_SECONDS, MEASURED_SECONDS);
        FrameTimes reference = of(ReferenceScene::new, WARM_UP_SECONDS / 2, MEASURED_SECONDS / 2);
        return List.of(
                Row.rate(name, ours.perSecond(), reference.perSecond(), "fps"),
                Row.cost(name + ".slowest", ours.percentile(0.99), 2 * reference.percentile(0.5), "ms"));
    }

    /** Shows how far two measurements of one scene differ. */
    static List<Row> referenceAgainstItself() {
        return againstReference("frames.reference", ReferenceScene::new).subList(0, 1);
    }

    /** Shows a screen, and returns its frame times after a warm-up. */
    public static FrameTimes of(Function<Arcade, Screen> maker, double warmUpSeconds, double seconds) {
        Arcade arcade = WINDOW.open();
        CompletableFuture<FrameTimes> times = new CompletableFuture<>();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> times.completeExceptionally(failure));
        Platform.runLater(() -> {
            Screen screen = maker.apply(arcade);
            arcade.show(screen);
            new AnimationTimer() {
                private final List<Double> millis = new ArrayList<>();
                private long first = System.nanoTime();
                private long last;

                @Override
                public void handle(long pulse) {
                    long now = System.nanoTime();
                    if (arcade.screen().isEmpty()) {
                        first = now;
                    } else if (screen.isPaused()
                            || !screen.equals(arcade.screen().get())) {
                        throw new IllegalStateException("The measured screen stopped playing");
                    } else if (now - first > (warmUpSeconds + seconds) * 1e9) {
                        stop();
                        times.complete(new FrameTimes(millis));
                    } else if (now - first > warmUpSeconds * 1e9) {
                        millis.add((now - last) / 1e6);
                    }
                    last = now;
                }
            }.start();
        });
        return times.join();
    }

    public Arcade open() {
        if (arcade == null) {
            System.setProperty("prism.order", "sw");
            System.setProperty("prism.vsync", "false");
            System.setProperty("javafx.animation.fullspeed", "true");
            System.setProperty("java.awt.headless", "true");
            Size size = Size.parse(System.getProperty("bench.window", "1280x720"));
            Store store = new Store(newHome(), System.err::println);
            arcade = CompletableFuture.supplyAsync(
                            () -> {
                                Theme.install();
                                Arcade opened = new Arcade(
                                        new Stage(),
                                        size.width(),
                                        size.height(),
                                        store,
                                        new Audio(),
                                        ReferenceScene::new);
                                opened.window().show();
                                return opened;
                            },
                            Platform::startup)
                    .join();
        }
        return arcade;
    }

    private Path newHome() {
        try {
            home = Files.createTempDirectory("snapjaw-bench");
            return home;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        if (arcade != null) {
            CompletableFuture.runAsync(arcade.window()::close, Platform::runLater)
                    .join();
            arcade.store().close();
            FileUtils.deleteQuietly(home.toFile());
        }
    }
}
