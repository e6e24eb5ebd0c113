package snapjaw.shell;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.event.EventHandler;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.shell.lobby.Jetty;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Game;
import snapjaw.ui.Motion;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.scores.ScoreWindow;

/** Where the player chooses a game. Its first frame needs no saved data; whatever does follows a moment later. */
public final class Lobby extends Screen {
    private static final Duration FIRST_FRAME = Duration.millis(60);

    /** What the lobby shows of the saved data. */
    private record Summary(String player, Map<String, String> progress) {}

    private final List<Game> games;
    private final Jetty jetty;
    private final String cameFrom;
    private final EventHandler<InputEvent> stir = this::stir;

    public Lobby(Arcade arcade, List<Game> games) {
        super(arcade, "lobby");
        this.games = games;
        cameFrom = arcade.screen().map(Screen::name).orElse("");
        setBackdrop("lobby/river");
        jetty = new Jetty(arcade, games, game -> arcade.show(game.home(arcade)));
        content.getChildren().add(jetty.stage());
    }

    @Override
    protected void shown() {
        jetty.choose(cameFrom);
        after(FIRST_FRAME, () -> inBackground(this::summarise, this::furnish));
    }

    @Override
    protected void hidden() {
        arcade.window().removeEventFilter(InputEvent.ANY, stir);
        jetty.rest();
    }

    @Override
    protected void focusLost() {
        jetty.rest();
    }

    @Override
    protected void back() {
        arcade.window().setFullScreen(false);
    }

    private Summary summarise() {
        return new Summary(
                arcade.store().playerName(),
                games.stream().collect(Collectors.toMap(Game::id, game -> game.progress(arcade.store()))));
    }

    private void furnish(Summary summary) {
        jetty.showProgress(summary.progress());
        jetty.greet(Text.of("lobby.greeting", summary.player()));
        jetty.wake();
        arcade.window().addEventFilter(InputEvent.ANY, stir);
        corner(
                Pos.TOP_RIGHT,
                arcade.sound().muteButton(),
                Buttons.round("ui.fullScreen", FontAwesomeSolid.EXPAND, arcade::toggleFullScreen),
                Buttons.round("ui.exit", FontAwesomeSolid.POWER_OFF, arcade.window()::close));
        corner(Pos.BOTTOM_RIGHT, Buttons.plain("ui.scores", FontAwesomeSolid.TROPHY, this::openScores));
    }

    private void openScores() {
        ScoreWindow.open(arcade, games.stream().map(Game::id).toList(), ScoreWindow.Page.SCORE);
    }

    private void corner(Pos where, Node... buttons) {
        HBox bar = new HBox(buttons);
        bar.getStyleClass().add("corner");
        bar.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        bar.setOpacity(0);
        StackPane.setAlignment(bar, where);
        content.getChildren().add(bar);
        animate(Motion.fade(bar, 1, 200));
    }

    private void stir(InputEvent event) {
        if (event instanceof MouseEvent mouse && mouse.getEventType() == MouseEvent.MOUSE_MOVED) {
            jetty.lookAt(mouse.getSceneX(), mouse.getSceneY());
            jetty.wake();
        } else if (event.getEventType() == KeyEvent.KEY_PRESSED) {
            jetty.wake();
        }
    }
}
