package snapjaw.games.jelly.view.playground;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import org.kordamp.ikonli.javafx.FontIcon;
import snapjaw.games.jelly.model.playground.Box;
import snapjaw.games.jelly.model.playground.Layout;
import snapjaw.store.Saves;
import snapjaw.ui.Buttons;
import snapjaw.ui.Card;
import snapjaw.ui.Text;
import snapjaw.ui.Theme;
import snapjaw.ui.Viewport;

/** The card on which scenes are opened, saved and deleted. */
final class SceneShelf {
    private static final List<String> SHIPPED = List.of("classic", "pachinko", "slalom", "hundred");
    private static final int SLOTS = 8;
    private static final double THUMBNAIL_SCALE = 0.15;

    private final Saves saves;
    private final Supplier<Scene> current;
    private final Consumer<Scene> open;
    private final FlowPane shelf = new FlowPane();
    private final Card card = new Card(Text.of("jelly.scenes"), shelf);

    SceneShelf(Saves saves, Supplier<Scene> current, Consumer<Scene> open) {
        this.saves = saves;
        this.current = current;
        this.open = open;
        shelf.getStyleClass().add("scene-shelf");
        card.action(Buttons.primary("ui.close", FontAwesomeSolid.CHECK, () -> {}));
        stock();
    }

    Card card() {
        return card;
    }

    private void stock() {
        shelf.getChildren().clear();
        SHIPPED.forEach(
                name -> shelf.getChildren().add(opener(name, Text.of("jelly.scene." + name), Scene.shipped(name))));
        List<String> free = new ArrayList<>();
        for (int number = 1; number <= SLOTS; number++) {
            String slot = "scene-" + number;
            String title = Text.of("jelly.scene.mine", number);
            saves.load("jelly", slot, Scene.class)
                    .ifPresentOrElse(scene -> shelf.getChildren().add(saved(slot, title, scene)), () -> free.add(slot));
        }
        if (!free.isEmpty()) {
            Button save = Buttons.plain("jelly.scene.save", FontAwesomeSolid.SAVE, () -> {
                saves.save("jelly", free.getFirst(), current.get());
                stock();
            });
            save.getStyleClass().add("scene");
            shelf.getChildren().add(save);
        }
    }

    private Node saved(String slot, String title, Scene scene) {
        Button delete = Buttons.round("jelly.scene.delete", FontAwesomeSolid.TRASH, () -> {});
        delete.setOnAction(event -> {
            // The first press only arms it, since a deleted scene can't be brought back.
            if (delete.getStyleClass().contains("danger")) {
                saves.delete("jelly", slot);
                stock();
            } else {
                delete.getStyleClass().add("danger");
                delete.setGraphic(new FontIcon(FontAwesomeSolid.QUESTION));
            }
        });
        StackPane.setAlignment(delete, Pos.TOP_RIGHT);
        return new StackPane(opener(slot, title, scene), delete);
    }

    private Button opener(String id, String title, Scene scene) {
        Button button = new Button(title, thumbnail(scene.layout()));
        button.setId("open-" + id);
        button.getStyleClass().add("scene");
        button.setOnAction(event -> open.accept(scene));
        return card.closing(button);
    }

    private static Canvas thumbnail(Layout layout) {
        Canvas canvas = new Canvas(Viewport.WIDTH * THUMBNAIL_SCALE, Box.BOTTOM * THUMBNAIL_SCALE);
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.scale(THUMBNAIL_SCALE, THUMBNAIL_SCALE);
        g.setFill(Color.web("#b4e9e6"));
        g.fillRoundRect(0, 0, Viewport.WIDTH, Box.BOTTOM, 110, 110);
        layout.obstacles().forEach(obstacle -> BoxView.drawLog(g, obstacle));
        g.setStroke(Theme.OUTLINE);
        g.setLineWidth(8);
        for (Layout.Placed blob : layout.blobs()) {
            double radius = blob.mould().radius();
            g.setFill(Color.web(Wardrobe.flavourOf(blob.mould().skin()).colour()));
            g.fillOval(blob.at().x() - radius, blob.at().y() - radius, 2 * radius, 2 * radius);
            g.strokeOval(blob.at().x() - radius, blob.at().y() - radius, 2 * radius, 2 * radius);
        }
        return canvas;
    }
}
