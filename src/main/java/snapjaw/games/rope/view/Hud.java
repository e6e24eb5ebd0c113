package snapjaw.games.rope.view;

import java.util.ArrayList;
import java.util.List;
import javafx.animation.Animation;
import javafx.animation.ParallelTransition;
import javafx.animation.RotateTransition;
import javafx.animation.ScaleTransition;
import javafx.animation.TranslateTransition;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.RopeEvent;
import snapjaw.ui.Buttons;
import snapjaw.ui.Labels;
import snapjaw.ui.Motion;
import snapjaw.ui.Screen;
import snapjaw.ui.Viewport;
import snapjaw.ui.art.Art;

/** The stars taken so far, the line of advice, and the buttons that help. */
final class Hud {
    private static final double STAR_SIZE = 36;
    private static final Duration FLIGHT = Duration.millis(520);

    /** A star on the stage is about this much larger than one in its socket. */
    private static final double STAGE_STAR = 1.7;

    private final Screen screen;
    private final List<Node> stars = new ArrayList<>();
    private final HBox sockets = new HBox();
    private final Label caption = Labels.of("", "pill", "rope-caption");
    private final Button rewind = Buttons.hud("rope.rewind", FontAwesomeSolid.BACKWARD, () -> {});
    private final Button hurry = Buttons.hud("rope.hurry", FontAwesomeSolid.FORWARD, () -> {});
    private final HBox helpers;

    Hud(Screen screen, Art art, int starCount, Runnable hint, Runnable showMe) {
        this.screen = screen;
        for (int i = 0; i < starCount; i++) {
            stars.add(art.view("rope/star", STAR_SIZE, STAR_SIZE));
            sockets.getChildren().add(new StackPane(art.view("rope/star-empty", STAR_SIZE, STAR_SIZE), stars.get(i)));
        }
        rewind.getStyleClass().add("silent");
        hurry.getStyleClass().add("silent");
        helpers = new HBox(
                rewind,
                hurry,
                Buttons.hud("rope.hint", FontAwesomeSolid.LIGHTBULB, hint),
                Buttons.hud("rope.showMe", FontAwesomeSolid.EYE, showMe));
        helpers.getStyleClass().add("hud");
        helpers.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        helpers.setPickOnBounds(false);
        caption.setWrapText(true);
        StackPane.setAlignment(helpers, Pos.BOTTOM_LEFT);
    }

    /** The level's title, and its stars. */
    Node heading(String title) {
        Label heading = Labels.of(title, "pill", "rope-title");
        heading.setGraphic(stars.isEmpty() ? null : sockets);
        return heading;
    }

    List<Node> bottom() {
        // A row keeps the caption as narrow as its words, and its style sheet keeps it clear of the buttons.
        HBox line = new HBox(caption);
        line.setAlignment(Pos.BOTTOM_CENTER);
        line.setMouseTransparent(true);
        return List.of(helpers, line);
    }

    boolean hurryHeld() {
        return hurry.isArmed();
    }

    boolean rewindHeld() {
        return rewind.isArmed();
    }

    /** Flies a star into its socket from where it was taken. */
    void collect(RopeEvent.StarTaken taken, Viewport viewport) {
        Node star = stars.get(taken.count() - 1);
        Point2D socket = star.getParent().localToScene(STAR_SIZE / 2, STAR_SIZE / 2);
        Vec from = taken.at().minus(viewport.toStage(socket.getX(), socket.getY()));
        TranslateTransition across = new TranslateTransition(FLIGHT, star);
        across.setFromX(from.x());
        across.setFromY(from.y());
        across.setToX(0);
        across.setToY(0);
        ScaleTransition shrink = new ScaleTransition(FLIGHT, star);
        shrink.setFromX(STAGE_STAR);
        shrink.setFromY(STAGE_STAR);
        shrink.setToX(1);
        shrink.setToY(1);
        RotateTransition spin = new RotateTransition(FLIGHT, star);
        spin.setFromAngle(-360);
        spin.setToAngle(0);
        Animation flight = new ParallelTransition(across, shrink, spin);
        flight.setOnFinished(event -> screen.animate(Motion.pop(star, 1.5)));
        screen.animate(flight);
    }

    void show(int starsTaken, String advice) {
        for (int i = 0; i < stars.size(); i++) {
            stars.get(i).setVisible(i < starsTaken);
        }
        caption.setText(advice);
        caption.setVisible(!advice.isEmpty());
    }
}
