package snapjaw.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import snapjaw.Games;
import snapjaw.shell.Lobby;
import snapjaw.store.Store;
import snapjaw.ui.audio.Audio;
import snapjaw.ui.audio.SilentAudio;

/** A real arcade window with an empty store, and a robot to play in it. An exception on any thread fails the test. */
public abstract class WindowTest {
    /** Only a broken game takes this long; no test depends on speed. */
    private static final long PATIENCE_SECONDS = 90;

    protected final FxRobot robot = new FxRobot();
    protected Arcade arcade;
    protected Store store;

    @TempDir
    protected Path home;

    private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
    private Audio audio;

    @BeforeAll
    static void startToolkit() throws Exception {
        FxToolkit.registerPrimaryStage();
        fx(Theme::install);
    }

    @BeforeEach
    void openWindow() {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            if (!isExpected(failure)) {
                uncaught.add(failure);
            }
        });
        store = new Store(home, trouble -> uncaught.add(new AssertionError(trouble)));
        audio = SilentAudio.open();
        fx(() -> {
            arcade = new Arcade(
                    new Stage(), Viewport.WIDTH, Viewport.HEIGHT, store, audio, host -> new Lobby(host, Games.all()));
            arcade.window().setX(0);
            arcade.window().setY(0);
            arcade.window().show();
            arcade.window().requestFocus();
        });
        robot.targetWindow(arcade.window());
    }

    @AfterEach
    void closeWindow() throws Exception {
        FxToolkit.cleanupInput(robot);
        fx(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
        // The look outlives a window, and a test may have changed the language.
        fx(new Look("en", 100, false)::apply);
        store.close();
        audio.close();
        assertThat(uncaught).isEmpty();
    }

    protected boolean isExpected(Throwable failure) {
        return false;
    }

    /** Shows a screen, and waits until it takes input. */
    protected <S extends Screen> S show(Function<Arcade, S> maker) {
        S screen = read(() -> maker.apply(arcade));
        fx(() -> arcade.show(screen));
        await(() -> arcade.screen().filter(screen::equals).isPresent());
        fx(() -> arcade.window().getScene().getRoot().applyCss());
        fx(() -> arcade.window().getScene().getRoot().layout());
        return screen;
    }

    protected <S extends Screen> S awaitScreen(Class<S> type) {
        await(() -> arcade.screen().filter(type::isInstance).isPresent());
        return read(() -> type.cast(arcade.screen().orElseThrow()));
    }

    /** Waits for a condition, which is tested on the UI thread. */
    protected void await(Callable<Boolean> condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!read(condition)) {
            assertThat(uncaught).isEmpty();
            assertThat(System.nanoTime()).as("the awaited condition comes true").isLessThan(deadline);
            robot.sleep(10);
        }
    }

    /** Waits for a node to be there and to hold still, then clicks it. */
    protected void click(String selector) {
        Point2D[] last = {null};
        await(() -> {
            Point2D before = last[0];
            arcade.window().getScene().getRoot().layout();
            last[0] =
                    robot.lookup(selector).tryQuery().map(WindowTest::centreOf).orElse(null);
            // Between two frames, a card that is still springing open seems to hold still.
            boolean cardsSettled = robot.lookup(".card").queryAll().stream().allMatch(card -> card.getScaleX() == 1);
            return cardsSettled && last[0] != null && last[0].equals(before);
        });
        robot.interact(() -> {}).clickOn(last[0], org.testfx.robot.Motion.DIRECT);
    }

    /** Whether some label or lettering in the window has exactly this text. */
    protected boolean shows(String text) {
        return robot.lookup((Node node) -> (node instanceof Labeled label && text.equals(label.getText()))
                        || text.equals(node.getAccessibleText()))
                .tryQuery()
                .isPresent();
    }

    /** Where a point of the stage is on the screen, for the robot. */
    protected Point2D onScreen(double stageX, double stageY) {
        return read(() -> {
            Viewport viewport = arcade.viewport();
            return arcade.window()
                    .getScene()
                    .getRoot()
                    .localToScreen(
                            (stageX - viewport.visible().getMinX()) * viewport.scale(),
                            (stageY - viewport.visible().getMinY()) * viewport.scale());
        });
    }

    protected void resize(double width, double height) {
        fx(() -> {
            arcade.window().setWidth(width);
            arcade.window().setHeight(height);
        });
        await(() -> arcade.window().getScene().getWidth() == width
                && arcade.window().getScene().getHeight() == height);
    }

    protected static void fx(Runnable action) {
        read(() -> {
            action.run();
            return true;
        });
    }

    /** Reads something on the UI thread. */
    protected static <T> T read(Callable<T> reader) {
        FutureTask<T> task = new FutureTask<>(reader);
        Platform.runLater(task);
        try {
            return task.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }

    private static Point2D centreOf(Node node) {
        return node.getLayoutBounds().getWidth() == 0
                ? null
                : node.localToScreen(
                        node.getLayoutBounds().getCenterX(),
                        node.getLayoutBounds().getCenterY());
    }
}
