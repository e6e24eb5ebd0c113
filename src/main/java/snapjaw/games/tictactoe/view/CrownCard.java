package snapjaw.games.tictactoe.view;

import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import snapjaw.games.tictactoe.bout.Animal;
import snapjaw.games.tictactoe.bout.Crowns;
import snapjaw.games.tictactoe.bout.Setup;
import snapjaw.games.tictactoe.view.arena.Titles;
import snapjaw.ui.Arcade;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.art.Art;
import snapjaw.ui.play.ResultCard;

/** The card for a crown that has just been won: the prize, and how far up the board's ladder the player is. */
final class CrownCard {
    private static final double PRIZE_WIDTH = 260;
    private static final double PRIZE_HEIGHT = 190;
    private static final double PORTRAIT = 68;

    /** The crown on a portrait, as a share of the portrait. */
    private static final double CROWN_SHARE = 0.52;

    private CrownCard() {}

    static ResultCard of(Arcade arcade, TableScreen screen, Setup setup) {
        Crowns crowns = screen.shelf.crowns();
        HBox ladder = new HBox();
        ladder.getStyleClass().add("crown-ladder");
        for (Animal animal : Animal.ladder(setup.variant())) {
            boolean crowned = crowns.has(setup.variant(), animal);
            Label rung = Labels.of(Titles.name(animal.asComputer()));
            rung.setGraphic(portrait(arcade.art(), animal, PORTRAIT, crowned));
            if (crowned) {
                rung.getStyleClass().add("beaten");
            }
            ladder.getChildren().add(rung);
        }
        String next = setup.right()
                .animal()
                .above(setup.variant())
                .map(rival -> Text.of("tictactoe.crowned.next", Titles.name(rival.asComputer())))
                .orElse(Text.of("tictactoe.crowned.top"));
        return new ResultCard(arcade, screen, Text.of("tictactoe.crowned", Titles.name(setup.right())))
                .with(arcade.art().view("tictactoe/marks/prize", PRIZE_WIDTH, PRIZE_HEIGHT))
                .with(ladder)
                .with(Labels.of(next))
                .triumphant();
    }

    /** An opponent's face, with a crown in its corner once that is won. */
    static Node portrait(Art art, Animal animal, double size, boolean crowned) {
        StackPane portrait = new StackPane(art.view(Titles.portrait(animal), size, size));
        if (crowned) {
            Node crown = art.view("tictactoe/marks/crown", size * CROWN_SHARE, size * CROWN_SHARE);
            crown.getStyleClass().add("crown");
            StackPane.setAlignment(crown, Pos.TOP_RIGHT);
            portrait.getChildren().add(crown);
        }
        return portrait;
    }
}
