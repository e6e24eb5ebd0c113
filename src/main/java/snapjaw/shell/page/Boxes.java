package snapjaw.shell.page;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Rows and columns whose spacing and looks come from {@code pages.css}. Style classes are separated by spaces. */
public final class Boxes {
    private Boxes() {}

    public static HBox row(String styleClasses, Node... children) {
        return styled(new HBox(children), styleClasses);
    }

    public static VBox column(String styleClasses, Node... children) {
        return styled(new VBox(children), styleClasses);
    }

    public static <N extends Node> N styled(N node, String styleClasses) {
        node.getStyleClass().addAll(styleClasses.split(" "));
        return node;
    }

    /** Takes up the spare height of a column, and scrolls up and down to follow the focus. */
    public static ScrollPane scrolling(Region inside) {
        ScrollPane pane = new ScrollPane(inside);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        VBox.setVgrow(pane, Priority.ALWAYS);
        pane.sceneProperty().flatMap(scene -> scene.focusOwnerProperty()).subscribe(focused -> {
            if (focused != null && inside.isFocusWithin()) {
                reveal(pane, inside.sceneToLocal(focused.localToScene(focused.getLayoutBounds())));
            }
        });
        return pane;
    }

    private static void reveal(ScrollPane pane, Bounds wanted) {
        double margin = 24;
        double shown = pane.getViewportBounds().getHeight();
        double spare = pane.getContent().getLayoutBounds().getHeight() - shown;
        if (shown > 0 && spare > 0) {
            double top = Math.min(
                    Math.max(pane.getVvalue() * spare, wanted.getMaxY() + margin - shown), wanted.getMinY() - margin);
            pane.setVvalue(Math.clamp(top / spare, 0, 1));
        }
    }
}
