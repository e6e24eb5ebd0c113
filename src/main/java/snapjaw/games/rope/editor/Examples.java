package snapjaw.games.rope.editor;

import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.Scenery;
import snapjaw.games.rope.view.Course;
import snapjaw.ui.Buttons;
import snapjaw.ui.Card;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;

/** The card that offers the campaign's levels to take apart, a row for each world. */
final class Examples {
    private Examples() {}

    static Card card(Consumer<RopeLevel> chosen) {
        GridPane grid = new GridPane();
        grid.getStyleClass().add("examples");
        Card card = new Card(Text.of("rope.editor.examples"), grid);
        for (Scenery world : Scenery.values()) {
            grid.add(Labels.of(Course.nameOf(world)), 0, world.ordinal());
        }
        for (Course.Stop stop : Course.stops()) {
            Button button = new Button(String.valueOf(stop.number()));
            button.setId("example-" + stop.id());
            button.getStyleClass().add("small");
            button.setAccessibleText(stop.name());
            button.setTooltip(new Tooltip(stop.name()));
            button.setOnAction(event -> {
                card.close();
                chosen.accept(
                        RopeLevel.of(stop.name(), stop.scenery(), stop.level().toys()));
            });
            grid.add(button, stop.number(), stop.world());
        }
        return card.action(Buttons.primary("rope.editor.keep", FontAwesomeSolid.PEN, () -> {}));
    }
}
