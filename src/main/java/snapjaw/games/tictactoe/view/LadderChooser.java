package snapjaw.games.tictactoe.view;

import javafx.geometry.Pos;
import javafx.scene.Node;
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
    private static final double CROWN = 26;

    private final Crowns crowns;
    private final ChoiceRow<Animal> animal;

    LadderChooser(Art art, Pane row, Crowns crowns, Animal chosen, Runnable changed) {
        this.crowns = crowns;
        animal = new ChoiceRow<>(row, Animal.ladder(Variant.GOMOKU), chosen, each -> "", changed);
        animal.forEach((each, button) -> {
            Node crown = art.view("tictactoe/marks/crown", CROWN, CROWN);
            crown.getStyleClass().add("crown");
            StackPane.setAlignment(crown, Pos.TOP_RIGHT);
            button.setGraphic(new StackPane(art.view(Titles.portrait(each), PORTRAIT, PORTRAIT), crown));
        });
    }

    /** Shows the ladder of a board, and returns the opponent that is chosen on it. */
    Animal showFor(Variant variant) {
        animal.set(animal.value().onLadder(variant));
        animal.forEach((each, button) -> {
            button.setVisible(Animal.ladder(variant).contains(each));
            button.setDisable(!button.isVisible());
            button.setText(Titles.of(each, variant));
            button.getGraphic().lookup(".crown").setVisible(crowns.has(variant, each));
            button.setAccessibleHelp(crowns.has(variant, each) ? Text.of("tictactoe.beaten") : "");
        });
        return animal.value();
    }
}
