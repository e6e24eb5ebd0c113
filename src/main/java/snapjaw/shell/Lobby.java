package snapjaw.shell;

import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.event.EventHandler;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import org.kordamp.ikonli.javafx.FontIcon;
import snapjaw.core.BadInputException;
import snapjaw.shell.daily.DailyLog;
import snapjaw.shell.daily.DailyScreen;
import snapjaw.shell.feats.FeatsScreen;
import snapjaw.shell.lobby.Jetty;
import snapjaw.shell.page.Page;
import snapjaw.shell.players.PlayersScreen;
import snapjaw.shell.settings.SettingsScreen;
import snapjaw.store.Player;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.FirstFrame;
import snapjaw.ui.Game;
import snapjaw.ui.Labels;
import snapjaw.ui.Motion;
import snapjaw.ui.Portraits;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.scores.ScoreWindow;

/** Where the player chooses a game. Its first frame needs no saved data; whatever does follows a moment later. */
public final class Lobby extends Screen {
    private static final int TIPS = 5;

    private record Welcome(Player player, int streak, boolean wonToday) {}

    private final List<Game> games;
    private final Jetty jetty;
    private final String cameFrom;
    private final EventHandler<InputEvent> stir = this::stir;

    public Lobby(Arcade arcade, List<Game> games) {
        super(arcade, "lobby");
        this.games = games;
        cameFrom = arcade.screen()
                .map(left -> left instanceof Page page ? page.key() : left.name())
                .orElse("");
        setBackdrop("lobby/river");
        jetty = new Jetty(arcade, games, game -> arcade.show(game.home(arcade)));
        content.getChildren().add(jetty.stage());
    }

    @Override
    protected void shown() {
        jetty.choose(cameFrom);
        FirstFrame.then(() -> Platform.runLater(this::furnish));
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

    @Override
    protected void dropped(Path file) {
        if (PlayersScreen.isArchive(file)) {
            arcade.show(new PlayersScreen(arcade).importing(file));
        } else {
            super.dropped(file);
        }
    }

    private void furnish() {
        addButtons();
        inBackground(this::readWelcome, this::welcome);
        // Apart, because a game may have to read its list of levels first.
        inBackground(() -> games.stream().collect(Collectors.toMap(Game::id, this::progress)), jetty::showProgress);
    }

    private Welcome readWelcome() {
        LocalDate today = LocalDate.now(ZoneId.systemDefault());
        DailyLog log = DailyLog.read(arcade.store(), games);
        return new Welcome(
                arcade.store().players().current(),
                log.streakOn(today),
                !log.winsOn(today).isEmpty());
    }

    /** A save that can't be read must not keep the player from the other games. */
    private String progress(Game game) {
        try {
            return game.progress(arcade.store());
        } catch (BadInputException unreadable) {
            return "";
        }
    }

    private void welcome(Welcome welcome) {
        corner(Pos.TOP_LEFT, playerButton(welcome.player()));
        if (welcome.streak() > 0) {
            Label streak = Labels.of(String.valueOf(welcome.streak()), "streak-count");
            streak.setGraphic(new FontIcon(FontAwesomeSolid.FIRE));
            Button daily = (Button) content.lookup("#lobby-daily");
            ((StackPane) daily.getGraphic()).getChildren().add(streak);
            daily.setAccessibleHelp(Text.of("lobby.daily.streak", welcome.streak()));
        }
        jetty.greet(greeting(welcome));
        jetty.wake();
        arcade.window().addEventFilter(InputEvent.ANY, stir);
    }

    /** A streak that would end tonight comes first. A player who is back from a game has been greeted already. */
    private String greeting(Welcome welcome) {
        if (welcome.streak() > 0 && !welcome.wonToday()) {
            return Text.of("lobby.greeting.streak", Text.player(welcome.player().name()), welcome.streak());
        }
        return Game.find(games, cameFrom).isPresent()
                ? Text.of("lobby.tip." + welcome.player().gamesPlayed() % TIPS)
                : Text.of("lobby.greeting", Text.player(welcome.player().name()));
    }

    private void addButtons() {
        corner(
                Pos.BOTTOM_RIGHT,
                door(
                        "lobby.daily",
                        "badges/calendar",
                        () -> arcade.show(new DailyScreen(arcade, games, Clock.system(ZoneId.systemDefault())))),
                door("lobby.scores", "badges/crown", this::openScores),
                door("lobby.feats", "badges/trophy", () -> arcade.show(new FeatsScreen(arcade, games))),
                door("lobby.replays", "badges/ticket", () -> arcade.show(ReplaysScreen.latest(arcade, games))));
        corner(
                Pos.TOP_RIGHT,
                introduced(
                        "lobby.settings",
                        Buttons.round(
                                "lobby.settings",
                                FontAwesomeSolid.COG,
                                () -> arcade.show(new SettingsScreen(arcade, games)))),
                arcade.sound().muteButton(),
                Buttons.round("ui.fullScreen", FontAwesomeSolid.EXPAND, arcade::toggleFullScreen),
                Buttons.round("ui.exit", FontAwesomeSolid.POWER_OFF, arcade.window()::close));
    }

    private Button playerButton(Player player) {
        Button button = Buttons.pictured(
                "lobby.players",
                Portraits.of(arcade.art(), player.avatar(), 44),
                () -> arcade.show(new PlayersScreen(arcade)));
        button.setAccessibleHelp(button.getText());
        button.setMnemonicParsing(false);
        button.setText(Text.player(player.name()));
        return introduced("lobby.players", button);
    }

    private Button door(String textKey, String picture, Runnable action) {
        Button button = Buttons.pictured(textKey, new StackPane(arcade.art().view("lobby/" + picture, 48, 48)), action);
        button.getStyleClass().add("door");
        return introduced(textKey, button);
    }

    /** The host says what a button is for when the pointer or the focus comes to it. */
    private Button introduced(String textKey, Button button) {
        for (ReadOnlyBooleanProperty attention : List.of(button.hoverProperty(), button.focusedProperty())) {
            attention.subscribe((before, now) -> {
                if (now) {
                    jetty.say(Text.of(textKey + ".about"));
                }
            });
        }
        return button;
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
        // The keyboard carries on from the button that led away.
        bar.getChildren().stream()
                .filter(button -> button.getId().equals(cameFrom.replace('.', '-')))
                .forEach(Node::requestFocus);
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
