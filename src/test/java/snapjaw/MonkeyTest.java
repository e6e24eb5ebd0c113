package snapjaw;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Control;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Window;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;
import snapjaw.shell.Lobby;
import snapjaw.ui.Game;
import snapjaw.ui.Viewport;
import snapjaw.ui.WindowTest;

/** Clicks, drags and types at random all over the arcade. Any exception, on any thread, fails the test. */
class MonkeyTest extends WindowTest {
    private static final int ACTIONS_A_VISIT = 40;

    /** The picture cache, the solvers' tables and compiled code settle within this much. */
    private static final long HEAP_DRIFT_BYTES = 64 << 20;

    private static final List<KeyCode> KEYS = List.of(
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.SPACE,
            KeyCode.ENTER,
            KeyCode.ESCAPE,
            KeyCode.TAB,
            KeyCode.F1,
            KeyCode.BACK_SPACE,
            KeyCode.DELETE,
            KeyCode.PAGE_DOWN,
            KeyCode.SHIFT);

    private final SplittableRandom random = new SplittableRandom(Long.getLong("monkey.seed", 1));
    private int visits;

    @Test
    void aShortRomp() {
        rompWhile(() -> visits <= Games.all().size());
        await(() -> arcade.screen().isPresent());
    }

    @Test
    @Tag("proof")
    void aLongRompLeavesTheHeapFlat() {
        Duration half = Duration.ofMinutes(Long.getLong("monkey.minutes", 2)).dividedBy(2);
        long midway = heapAfterRomping(half);
        long atTheEnd = heapAfterRomping(half);
        System.out.printf(
                "%d actions; heap %d MB midway, %d MB at the end%n",
                visits * ACTIONS_A_VISIT, midway >> 20, atTheEnd >> 20);
        assertThat(atTheEnd).isLessThan(midway + HEAP_DRIFT_BYTES);
    }

    /** There are no file dialogs without a display. */
    @Override
    protected boolean isExpected(Throwable failure) {
        return failure instanceof UnsupportedOperationException
                && failure.getStackTrace()[0].getMethodName().contains("FileChooser");
    }

    private long heapAfterRomping(Duration time) {
        Instant end = Instant.now().plus(time);
        rompWhile(() -> Instant.now().isBefore(end));
        // The same screen at the same size each time, for long enough that JavaFX lets go of the others' textures.
        fx(() -> arcade.window().setFullScreen(false));
        resize(Viewport.WIDTH, Viewport.HEIGHT);
        for (int i = 0; i < 3; i++) {
            show(host -> new Lobby(host, Games.all()));
            robot.sleep(500);
            System.gc();
        }
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    /** Starts from the lobby and each game's home in turn, so that no corner traps it. */
    private void rompWhile(BooleanSupplier wanted) {
        while (wanted.getAsBoolean()) {
            List<Game> games = Games.all();
            int place = visits++ % (games.size() + 1);
            fx(() -> List.copyOf(Window.getWindows()).stream()
                    .filter(window -> window != arcade.window())
                    .forEach(Window::hide));
            show(host -> place == games.size()
                    ? new Lobby(host, games)
                    : games.get(place).home(host));
            for (int i = 0; i < ACTIONS_A_VISIT; i++) {
                act();
                if (!read(arcade.window()::isShowing)) {
                    fx(arcade.window()::show);
                    fx(arcade::showLobby);
                }
                await(() -> arcade.screen().isPresent());
            }
        }
    }

    private void act() {
        robot.targetWindow(read(() -> Window.getWindows().getLast()));
        switch (random.nextInt(8)) {
            case 0, 1, 2 -> robot.clickOn(read(this::someControl), Motion.DIRECT);
            case 3 ->
                robot.clickOn(anywhere(), Motion.DIRECT, pick(List.of(MouseButton.PRIMARY, MouseButton.SECONDARY)));
            case 4 ->
                robot.moveTo(anywhere(), Motion.DIRECT)
                        .press(MouseButton.PRIMARY)
                        .moveTo(anywhere(), Motion.DIRECT)
                        .release(MouseButton.PRIMARY);
            case 5 -> robot.type(pick(KEYS));
            case 6 -> robot.type(letter());
            default -> robot.push(random.nextBoolean() ? KeyCode.CONTROL : pick(KEYS.subList(0, 5)), letter());
        }
    }

    private Point2D someControl() {
        List<Node> controls = Window.getWindows().getLast().getScene().getRoot().lookupAll("*").stream()
                .filter(node -> node instanceof ButtonBase
                        || node instanceof Slider
                        || (node instanceof Control && node.isFocusTraversable()))
                .filter(node -> !node.isDisabled() && node.isVisible())
                .toList();
        if (controls.isEmpty()) {
            return Point2D.ZERO;
        }
        Node control = pick(controls);
        return control.localToScreen(
                control.getLayoutBounds().getCenterX(),
                control.getLayoutBounds().getCenterY());
    }

    private Point2D anywhere() {
        return onScreen(random.nextInt(1280), random.nextInt(720));
    }

    private KeyCode letter() {
        return KeyCode.valueOf(String.valueOf((char) random.nextInt('A', 'Z' + 1)));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
