package snapjaw.shell.lobby;

import javafx.animation.Animation;
import javafx.animation.TranslateTransition;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.util.Duration;
import snapjaw.files.Resources;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.Theme;
import snapjaw.ui.art.Art;
import snapjaw.ui.art.ArtView;
import snapjaw.ui.art.Ease;

/** One game's cabinet: a button with its title, a scene from the game and the player's progress. */
public final class Cabinet {
    private static final double WIDTH = 212;
    private static final double HEIGHT = 350;
    private static final double SCREEN_WIDTH = 168;
    private static final double SCREEN_HEIGHT = 144;
    private static final double SCREEN_CENTRE = -187;
    private static final double MARQUEE_WIDTH = 172;
    private static final double LIFT = 10;
    private static final double BULB_CHANGES_A_SECOND = 2.5;

    private final String game;
    private final Button button = new Button();
    private final Label progress = Labels.of("", "cabinet-progress");
    private final Node halo;
    private final Node[] bulbs;
    private final Group body;

    public Cabinet(Art art, String game, Runnable play) {
        this.game = game;
        Parts parts = new Parts(art, 1);
        halo = parts.of("halo");
        bulbs = new Node[] {parts.of("bulbs-0"), parts.of("bulbs-1")};
        progress.relocate(-78, -52);
        body = new Group(halo, parts.of(frameOf(game)), screen(art), parts.at("glass", 0, SCREEN_CENTRE));
        body.getChildren().addAll(marquee(), bulbs[0], bulbs[1], progress);
        body.setLayoutX(WIDTH / 2);
        body.setLayoutY(HEIGHT);
        body.setMouseTransparent(true);
        Pane frame = new Pane(body);
        frame.setPrefSize(WIDTH, HEIGHT);
        frame.setMinSize(WIDTH, HEIGHT);
        button.setGraphic(frame);
        button.getStyleClass().setAll("cabinet", "silent");
        button.setId("cabinet-" + game);
        button.setAccessibleText(Text.of(game + ".title"));
        button.setOnAction(event -> play.run());
        button.setOnMouseMoved(event -> button.requestFocus());
        light(false);
    }

    /** The scene on a game's screen, or the river until the game has drawn one. */
    public static String pictureOf(String game) {
        return Resources.exists("art/" + game + "/cabinet.svg") ? game + "/cabinet" : "lobby/river";
    }

    public Button button() {
        return button;
    }

    public String game() {
        return game;
    }

    /** Stands the middle of the cabinet's foot on a point. */
    public void standAt(double x, double y) {
        button.relocate(x - WIDTH / 2, y - HEIGHT);
    }

    public void showProgress(String words) {
        progress.setText(words);
        button.setAccessibleHelp(words);
    }

    /** Lights the cabinet or dims it, and returns the hop that goes with that. */
    public Animation choose(boolean chosen) {
        light(chosen);
        TranslateTransition hop = new TranslateTransition(Duration.millis(180), body);
        hop.setToY(chosen ? -LIFT : 0);
        hop.setInterpolator(Ease.POP);
        return hop;
    }

    /** The bulbs of the chosen cabinet chase each other. */
    public void pose(double seconds) {
        if (halo.isVisible()) {
            boolean even = (long) (seconds * BULB_CHANGES_A_SECOND) % 2 == 0;
            bulbs[0].setVisible(even);
            bulbs[1].setVisible(!even);
        }
    }

    /** A new game can borrow a frame until it has its own. */
    private static String frameOf(String game) {
        return Resources.exists("art/lobby/cabinets/" + game + ".svg") ? "cabinets/" + game : "cabinets/slide";
    }

    private void light(boolean on) {
        halo.setVisible(on);
        bulbs[0].setVisible(on);
        bulbs[1].setVisible(on);
    }

    private Node screen(Art art) {
        ArtView scene = art.view(pictureOf(game), 0, 0);
        scene.cover(SCREEN_WIDTH, SCREEN_HEIGHT);
        scene.relocate(-SCREEN_WIDTH / 2, SCREEN_CENTRE - SCREEN_HEIGHT / 2);
        return scene;
    }

    /** A long title shrinks to fit. */
    private Node marquee() {
        javafx.scene.text.Text title = new javafx.scene.text.Text(Text.of(game + ".title"));
        title.setFont(Theme.bold(24));
        title.setFill(Theme.OUTLINE);
        double width = title.getLayoutBounds().getWidth();
        double fit = Math.min(1, MARQUEE_WIDTH / width);
        title.setScaleX(fit);
        title.setScaleY(fit);
        title.setX(-width / 2);
        title.setY(-292);
        return title;
    }
}
