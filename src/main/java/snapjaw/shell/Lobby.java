package snapjaw.shell;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Game;
import snapjaw.ui.Labels;
import snapjaw.ui.Screen;
import snapjaw.ui.scores.ScoreWindow;

/** Where the player chooses a game. */
public final class Lobby extends Screen {
    public Lobby(Arcade arcade, List<Game> games) {
        super(arcade, "lobby");
        HBox cabinets = new HBox(16);
        cabinets.setAlignment(Pos.CENTER);
        for (Game game : games) {
            cabinets.getChildren()
                    .add(Buttons.primary(
                            game.id() + ".title", FontAwesomeSolid.PLAY, () -> arcade.show(game.home(arcade))));
        }
        HBox tools = new HBox(
                16,
                Buttons.plain(
                        "ui.scores",
                        FontAwesomeSolid.TROPHY,
                        () -> ScoreWindow.open(
                                arcade, games.stream().map(Game::id).toList(), ScoreWindow.Page.SCORE)),
                arcade.sound().muteButton(),
                Buttons.round("ui.fullScreen", FontAwesomeSolid.EXPAND, arcade::toggleFullScreen),
                Buttons.round("ui.exit", FontAwesomeSolid.POWER_OFF, arcade.window()::close));
        tools.setAlignment(Pos.CENTER);
        VBox all = new VBox(40, Labels.outlined("Snapjaw", 96), cabinets, tools);
        all.setAlignment(Pos.CENTER);
        content.getChildren().add(all);
    }

    @Override
    protected void back() {
        arcade.window().setFullScreen(false);
    }
}
