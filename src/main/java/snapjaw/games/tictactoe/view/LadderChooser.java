package snapjaw.games.tictactoe.view;

import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import snapjaw.games.tictactoe.bout.Animal;
import snapjaw.games.tictactoe.bout.Crowns;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.view.arena.Titles;
import snapjaw.ui.Text;
import snapjaw.ui.art.Art;

/** The computer opponents, weakest first. Those whom the player has beaten wear a crown. */
final class LadderChooser {
    private static final double PORTRAIT = 50;

    private final Art art;
    private final Crowns crowns;
    private final ChoiceRow<Animal> animal;
    private @Nullable Variant shown;

    LadderChooser(Art art, Pane row, Crowns crowns, Animal chosen, Runnable changed) {
        this.art = art;
        this.crowns = crowns;
        animal = new ChoiceRow<>(row, Animal.ladder(Variant.GOMOKU), chosen, each -> "", changed);
    }

    /** Shows the ladder of a board, and returns the opponent that is chosen on it. */
    Animal showFor(Variant variant) {
        animal.set(animal.value().onLadder(variant));
        if (!variant.equals(shown)) {
            shown = variant;
            dress(variant);
        }
        return animal.value();
    }

    private void dress(Variant variant) {
        animal.forEach((each, button) -> {
            button.setVisible(Animal.ladder(variant).contains(each));
            button.setDisable(!button.isVisible());
            button.setText(Titles.of(each, variant));
            button.setGraphic(CrownCard.portrait(art, each, PORTRAIT, crowns.has(variant, each)));
            button.setAccessibleHelp(crowns.has(variant, each) ? Text.of("tictactoe.beaten") : "");
        });
    }
}
