package snapjaw.games.tictactoe.view;

import java.util.EnumMap;
import java.util.Map;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import snapjaw.games.tictactoe.bout.Animal;
import snapjaw.games.tictactoe.bout.Crowns;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.view.arena.Titles;
import snapjaw.ui.Text;
import snapjaw.ui.art.Art;

/** The computer opponents, weakest first. Those whom the player has beaten wear a crown. */
final class LadderChooser {
    private static final double PORTRAIT = 50;
    private static final double CROWN = 24;

    private final Crowns crowns;
    private final Choices<Animal> animal;
    private final Map<Animal, ToggleButton> buttons = new EnumMap<>(Animal.class);
    private final Map<Animal, Node> badges = new EnumMap<>(Animal.class);

    LadderChooser(Art art, Pane row, Crowns crowns, Animal chosen, Runnable changed) {
        this.crowns = crowns;
        animal = new Choices<>(row, chosen, changed);
        for (Animal each : Animal.ladder(Variant.GOMOKU)) {
            Node badge = art.view("tictactoe/marks/crown", CROWN, CROWN);
            badge.getStyleClass().add("crown");
            StackPane.setAlignment(badge, Pos.TOP_RIGHT);
            ToggleButton button = animal.add(each, "");
            button.setGraphic(new StackPane(art.view(Titles.portrait(each), PORTRAIT, PORTRAIT), badge));
            buttons.put(each, button);
            badges.put(each, badge);
        }
    }

    /** Shows the ladder of a board, and returns the opponent that is chosen on it. */
    Animal showFor(Variant variant) {
        animal.set(animal.value().onLadder(variant));
        animal.offer(Animal.ladder(variant)::contains);
        badges.forEach((each, badge) -> badge.setVisible(crowns.has(variant, each)));
        buttons.forEach((each, button) -> {
            button.setText(Titles.of(each, variant));
            button.setAccessibleHelp(crowns.has(variant, each) ? Text.of("tictactoe.beaten") : "");
        });
        return animal.value();
    }
}
