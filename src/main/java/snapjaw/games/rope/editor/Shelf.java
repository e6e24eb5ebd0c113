package snapjaw.games.rope.editor;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import snapjaw.core.Ids;
import snapjaw.ui.art.Art;

/** The row of toys along the bottom. A click puts one on the stage; so does dragging it there. */
final class Shelf {
    private static final double PICTURE = 40;

    private Shelf() {}

    /** {@code carried} gets each drag and release that began on a toy. */
    static Node of(Art art, Consumer<Stock> clicked, BiConsumer<Stock, MouseEvent> carried) {
        HBox shelf = new HBox();
        shelf.getStyleClass().addAll("panel", "shelf");
        shelf.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        for (Stock stock : Stock.values()) {
            Button button = new Button("", art.view(stock.picture(), PICTURE, PICTURE));
            button.setId("stock-" + Ids.of(stock));
            button.getStyleClass().setAll("stock", "silent");
            button.setAccessibleText(stock.title());
            Tooltip tooltip = new Tooltip(stock.title());
            tooltip.setShowDelay(Duration.millis(150));
            button.setTooltip(tooltip);
            button.setOnAction(event -> clicked.accept(stock));
            button.addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> carried.accept(stock, event));
            button.addEventHandler(MouseEvent.MOUSE_RELEASED, event -> carried.accept(stock, event));
            shelf.getChildren().add(button);
        }
        StackPane.setAlignment(shelf, Pos.BOTTOM_CENTER);
        return shelf;
    }
}
