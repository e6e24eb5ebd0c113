package snapjaw;

import java.util.List;
import java.util.SplittableRandom;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Control;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.Window;

/** Clicks, drags and types at random in the topmost window. Unlike TestFX's robot, it waits for nothing. */
final class Monkey {
    private static final List<KeyCode> STEERING =
            List.of(KeyCode.LEFT, KeyCode.RIGHT, KeyCode.UP, KeyCode.DOWN, KeyCode.SPACE);
    private static final List<KeyCode> COMMANDS = List.of(
            KeyCode.ENTER,
            KeyCode.ESCAPE,
            KeyCode.TAB,
            KeyCode.F1,
            KeyCode.BACK_SPACE,
            KeyCode.DELETE,
            KeyCode.PAGE_DOWN,
            KeyCode.SHIFT);

    private final Robot hand = new Robot();
    private final SplittableRandom random;
    private Runnable release = () -> {};

    /** Make it, and call it, on the UI thread. */
    Monkey(long seed) {
        random = new SplittableRandom(seed);
    }

    /** What one action holds down stays down until the next, so that games tick meanwhile. */
    void act() {
        letGo();
        switch (random.nextInt(9)) {
            case 0, 1, 2 -> click(someControl(), MouseButton.PRIMARY);
            case 3 -> click(anywhere(), pick(List.of(MouseButton.PRIMARY, MouseButton.SECONDARY)));
            case 4 -> drag();
            case 5 -> hand.keyType(pick(COMMANDS));
            case 6 -> hand.keyType(letter());
            case 7 -> hold(pick(STEERING));
            default -> {
                hold(random.nextBoolean() ? KeyCode.CONTROL : pick(STEERING));
                hand.keyType(letter());
            }
        }
    }

    void letGo() {
        release.run();
        release = () -> {};
    }

    private void click(Point2D place, MouseButton button) {
        hand.mouseMove(place);
        hand.mouseClick(button);
    }

    private void drag() {
        hand.mouseMove(anywhere());
        hand.mousePress(MouseButton.PRIMARY);
        hand.mouseMove(anywhere());
        release = () -> hand.mouseRelease(MouseButton.PRIMARY);
    }

    private void hold(KeyCode key) {
        hand.keyPress(key);
        release = () -> hand.keyRelease(key);
    }

    private Point2D someControl() {
        List<Node> controls = topWindow().getScene().getRoot().lookupAll("*").stream()
                .filter(node -> node instanceof ButtonBase
                        || node instanceof Slider
                        || (node instanceof Control && node.isFocusTraversable()))
                .filter(node -> !node.isDisabled() && node.isVisible())
                .toList();
        if (controls.isEmpty()) {
            return anywhere();
        }
        Node control = pick(controls);
        return control.localToScreen(
                control.getLayoutBounds().getCenterX(),
                control.getLayoutBounds().getCenterY());
    }

    private Point2D anywhere() {
        Window window = topWindow();
        return new Point2D(
                window.getX() + random.nextDouble() * window.getWidth(),
                window.getY() + random.nextDouble() * window.getHeight());
    }

    private static Window topWindow() {
        return Window.getWindows().getLast();
    }

    private KeyCode letter() {
        return KeyCode.valueOf(String.valueOf((char) random.nextInt('A', 'Z' + 1)));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
