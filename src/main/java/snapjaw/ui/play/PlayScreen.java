package snapjaw.ui.play;

import java.util.List;
import javafx.animation.Animation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import org.kordamp.ikonli.javafx.FontIcon;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Card;
import snapjaw.ui.Labels;
import snapjaw.ui.Motion;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;

/** A screen on which a game is played: it has a HUD along the top, a pause card, help, and R to retry. */
public abstract class PlayScreen extends Screen {
    /** For boards and panels, under the HUD. Presses on its empty parts fall through. */
    protected final StackPane table = new StackPane();

    protected final HBox hudLeft = hudGroup(Pos.TOP_LEFT);
    protected final HBox hudCentre = hudGroup(Pos.TOP_CENTER);
    /** Ends with the help, retry and pause buttons; a game's own go in front of them. */
    protected final HBox hudRight = hudGroup(Pos.TOP_RIGHT);

    private final StackPane announcements = new StackPane();

    protected PlayScreen(Arcade arcade, String gameId) {
        super(arcade, gameId);
        table.setPickOnBounds(false);
        announcements.setMouseTransparent(true);
        content.getChildren().addAll(table, hudLeft, hudCentre, hudRight, announcements);
    }

    protected abstract Help help();

    /** The key of the line under the help, which says what R and Esc do here. */
    protected String helpFooter() {
        return HelpCard.USUAL_FOOTER;
    }

    /** Starts over at once. */
    protected abstract void retry();

    /** Leaves the game, from the pause card. */
    protected void quit() {
        arcade.showLobby();
    }

    /** The game's own rows for the pause card, such as options. */
    protected List<Node> pauseOptions() {
        return List.of();
    }

    /** Overriding methods call this one. */
    @Override
    protected void shown() {
        hudRight.getChildren()
                .addAll(
                        Buttons.hud("ui.help", FontAwesomeSolid.QUESTION, this::showHelp),
                        Buttons.hud("ui.retry", FontAwesomeSolid.REDO, this::retry),
                        Buttons.hud("ui.pause", FontAwesomeSolid.PAUSE, this::pause));
    }

    /** Overriding methods call this one for the keys that they don't consume. */
    @Override
    protected void keyPressed(KeyEvent event) {
        if (event.getCode() == KeyCode.R && !event.isShortcutDown()) {
            event.consume();
            retry();
        } else if (event.getCode() == KeyCode.F1) {
            event.consume();
            showHelp();
        }
    }

    @Override
    protected void back() {
        pause();
    }

    /** Whether a key press is one of a control's keys. */
    protected final boolean matches(Control control, KeyEvent event) {
        return control.keys(arcade.store().settings()).contains(event.getCode());
    }

    public final void showHelp() {
        open(HelpCard.of(arcade, help(), helpFooter()));
    }

    public final void pause() {
        if (isCovered()) {
            return;
        }
        VBox menu = new VBox();
        menu.getStyleClass().add("pause-menu");
        Card card = new Card(Text.of("ui.paused"), menu);
        menu.getChildren()
                .addAll(
                        Buttons.primary("ui.resume", FontAwesomeSolid.PLAY, card::close),
                        card.closing(Buttons.plain("ui.restart", FontAwesomeSolid.REDO, this::retry)),
                        Buttons.plain("ui.howToPlay", FontAwesomeSolid.QUESTION, this::showHelp),
                        Buttons.plain("ui.quit", FontAwesomeSolid.DOOR_OPEN, this::quit));
        menu.getChildren().addAll(pauseOptions());
        menu.getChildren().add(volumes());
        menu.getChildren()
                .add(new HBox(
                        arcade.sound().muteButton(),
                        Buttons.round("ui.fullScreen", FontAwesomeSolid.EXPAND, arcade::toggleFullScreen),
                        Buttons.round("ui.lobby", FontAwesomeSolid.HOME, arcade::showLobby)));
        card.onKey(KeyCode.R, this::retry);
        arcade.audio().play("ui/open");
        open(card);
    }

    private Node volumes() {
        HBox volumes = new HBox(
                new FontIcon(FontAwesomeSolid.MUSIC),
                arcade.sound().musicSlider(),
                new FontIcon(FontAwesomeSolid.DRUM),
                arcade.sound().effectsSlider());
        volumes.getStyleClass().add("volumes");
        return volumes;
    }

    /** Big words across the middle, which fade by themselves and take no input. */
    public final void announce(String words, Duration lasting) {
        Node lettering = Labels.outlined(words, 76);
        // JavaFX never frees the bitmap of a cached node that leaves the scene, and these come and go all game long.
        lettering.setCache(false);
        lettering.setTranslateY(-90);
        announcements.getChildren().setAll(lettering);
        animate(Motion.pop(lettering, 0.3));
        Animation fade = Motion.fade(lettering, 0, 200);
        fade.setDelay(lasting);
        fade.setOnFinished(event -> announcements.getChildren().remove(lettering));
        animate(fade);
    }

    public final void clearAnnouncement() {
        announcements.getChildren().clear();
    }

    private static HBox hudGroup(Pos corner) {
        HBox group = new HBox();
        group.getStyleClass().add("hud");
        group.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        group.setPickOnBounds(false);
        StackPane.setAlignment(group, corner);
        return group;
    }
}
