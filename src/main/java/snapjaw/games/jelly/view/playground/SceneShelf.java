package snapjaw.games.jelly.view.playground;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import org.kordamp.ikonli.javafx.FontIcon;
import snapjaw.store.Saves;
import snapjaw.ui.Buttons;
import snapjaw.ui.Card;
import snapjaw.ui.Text;

/** The card on which scenes are opened, saved and deleted. */
final class SceneShelf {
    private static final List<String> SHIPPED =
            List.of("classic", "tower", "pachinko", "slalom", "hourglass", "orbit", "hundred");
    private static final int SLOTS = 8;

    private final Saves saves;
    private final Supplier<Scene> current;
    private final Thumbnails thumbnails;
    private final BiConsumer<Scene, String> open;
    private final FlowPane shelf = new FlowPane();
    private final Button close = Buttons.primary("ui.close", FontAwesomeSolid.CHECK, () -> {});
    private final Card card = new Card(Text.of("jelly.scenes"), shelf);

    /** {@code open} gets the chosen scene, and the text key of a hint for it. */
    SceneShelf(Saves saves, Thumbnails thumbnails, Supplier<Scene> current, BiConsumer<Scene, String> open) {
        this.thumbnails = thumbnails;
        this.saves = saves;
        this.current = current;
        this.open = open;
        shelf.getStyleClass().add("scene-shelf");
        card.action(close);
        stock();
    }

    Card card() {
        return card;
    }

    /** The focus would fall to the first scene, where Enter replaces what is in the box. */
    private void restock() {
        stock();
        close.requestFocus();
    }

    private void stock() {
        shelf.getChildren().clear();
        SHIPPED.forEach(name -> shelf.getChildren()
                .add(opener(name, Text.of("jelly.scene." + name), Scene.shipped(name), "jelly.hint." + name)));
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
                restock();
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
                restock();
            } else {
                delete.getStyleClass().add("danger");
                delete.setGraphic(new FontIcon(FontAwesomeSolid.QUESTION));
            }
        });
        StackPane.setAlignment(delete, Pos.TOP_RIGHT);
        return new StackPane(opener(slot, title, scene, "jelly.hint.drop"), delete);
    }

    private Button opener(String id, String title, Scene scene, String hintKey) {
        Button button = new Button(title, thumbnails.of(scene));
        button.setId("open-" + id);
        button.getStyleClass().add("scene");
        button.setOnAction(event -> open.accept(scene, hintKey));
        return card.closing(button);
    }
}
