package snapjaw.ui;

import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Scale;

/**
 * A panel over a screen, opened with {@link Screen#open}. Its shade covers the whole window and takes every press, so
 * nothing reaches the layers below.
 */
public final class Card {
    /** Room above and below the panel, for its title and its shadow. */
    private static final double MARGIN = 26;

    private static final double NARROWEST = 380;

    private final StackPane shade = new StackPane();
    private final VBox panel = new VBox() {
        // A fixed minimum would replace the content's own, and let the content spill out.
        @Override
        protected double computeMinWidth(double height) {
            return Math.max(NARROWEST, super.computeMinWidth(height));
        }
    };
    private final VBox body = new VBox();
    private final HBox actions = new HBox();
    private Runnable closer = () -> {};
    private Runnable escape = () -> {};
    private boolean pausing = true;

    public Card(String title, Node... content) {
        shade.getStyleClass().add("shade");
        panel.getStyleClass().add("card");
        body.getStyleClass().add("card-body");
        actions.getStyleClass().add("card-actions");
        body.getChildren().addAll(content);
        panel.getChildren().addAll(Labels.of(title, "card-title"), body);
        panel.setAlignment(Pos.TOP_CENTER);
        panel.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        shade.setMinSize(0, 0);
        shade.getChildren().add(panel);
        shrinkToFit();
    }

    /** With many rows, long figures or the largest text, a panel would otherwise run off the window. */
    private void shrinkToFit() {
        Scale fit = new Scale();
        DoubleBinding factor = Bindings.createDoubleBinding(
                this::shareThatFits,
                shade.layoutBoundsProperty(),
                shade.insetsProperty(),
                panel.layoutBoundsProperty());
        fit.xProperty().bind(factor);
        fit.yProperty().bind(factor);
        fit.pivotXProperty().bind(panel.widthProperty().divide(2));
        fit.pivotYProperty().bind(panel.heightProperty().divide(2));
        panel.setMinHeight(Region.USE_PREF_SIZE);
        panel.getTransforms().add(fit);
    }

    private double shareThatFits() {
        double width = shade.getWidth()
                - shade.getInsets().getLeft()
                - shade.getInsets().getRight();
        double height = shade.getHeight() - 2 * MARGIN;
        return Math.clamp(
                Math.min(width / Math.max(1, panel.getWidth()), height / Math.max(1, panel.getHeight())), 0.5, 1);
    }

    /** Adds a button along the bottom, which closes the card and then acts. A primary one starts with the focus. */
    public Card action(Button button) {
        return actionStayingOpen(closing(button));
    }

    /** Adds a button that may find a reason not to close the card. */
    public Card actionStayingOpen(Button button) {
        if (actions.getChildren().isEmpty()) {
            panel.getChildren().add(actions);
        }
        actions.getChildren().add(button);
        return this;
    }

    /** Makes a button close this card before it acts. */
    public Button closing(Button button) {
        EventHandler<ActionEvent> action = button.getOnAction();
        button.setOnAction(event -> {
            close();
            action.handle(event);
        });
        return button;
    }

    /** Makes a key close the card and then act. */
    public Card onKey(KeyCode key, Runnable action) {
        shade.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == key) {
                event.consume();
                close();
                action.run();
            }
        });
        return this;
    }

    /** What Esc does, after closing the card. */
    public Card onEscape(Runnable action) {
        escape = action;
        return this;
    }

    /** Lets the game behind go on moving, as it should once it is over. */
    public Card withoutPausing() {
        pausing = false;
        return this;
    }

    public void close() {
        closer.run();
    }

    /** The whole layer, shade included. Key handlers of the card's own go here. */
    public Pane layer() {
        return shade;
    }

    boolean pauses() {
        return pausing;
    }

    void escape() {
        close();
        escape.run();
    }

    void opened(Runnable howToClose) {
        closer = howToClose;
        Node primary = panel.lookup(".primary");
        (primary == null ? shade : primary).requestFocus();
        Motion.pop(panel, 0.85).play();
    }
}
