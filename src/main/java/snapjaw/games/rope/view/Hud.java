package snapjaw.games.rope.view;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.ui.Buttons;
import snapjaw.ui.Labels;
import snapjaw.ui.Motion;
import snapjaw.ui.Screen;
import snapjaw.ui.art.Art;

/** The stars taken so far, the line of advice, and the buttons that help. */
final class Hud {
    private static final double STAR_SIZE = 36;

    private final Screen screen;
    private final List<Node> stars = new ArrayList<>();
    private final HBox sockets = new HBox();
    private final Label caption = Labels.of("", "pill", "rope-caption");
    private final Button rewind = Buttons.hud("rope.rewind", FontAwesomeSolid.BACKWARD, () -> {});
    private final HBox helpers;

    Hud(Screen screen, Art art, int starCount, Runnable hint, Runnable showMe) {
        this.screen = screen;
        for (int i = 0; i < starCount; i++) {
            stars.add(art.view("rope/star", STAR_SIZE, STAR_SIZE));
            sockets.getChildren().add(new StackPane(art.view("rope/star-empty", STAR_SIZE, STAR_SIZE), stars.get(i)));
        }
        rewind.getStyleClass().add("silent");
        helpers = new HBox(
                rewind,
                Buttons.hud("rope.hint", FontAwesomeSolid.LIGHTBULB, hint),
                Buttons.hud("rope.showMe", FontAwesomeSolid.EYE, showMe));
        helpers.getStyleClass().add("hud");
        helpers.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        helpers.setPickOnBounds(false);
        caption.setMouseTransparent(true);
        StackPane.setAlignment(helpers, Pos.BOTTOM_LEFT);
        StackPane.setAlignment(caption, Pos.BOTTOM_CENTER);
    }

    /** The level's title, and its stars. */
    Node heading(String title) {
        Label heading = Labels.of(title, "pill", "rope-title");
        heading.setGraphic(stars.isEmpty() ? null : sockets);
        return heading;
    }

    List<Node> bottom() {
        return List.of(helpers, caption);
    }

    boolean rewindHeld() {
        return rewind.isArmed();
    }

    void show(int starsTaken, String advice) {
        for (int i = 0; i < stars.size(); i++) {
            if (i < starsTaken && !stars.get(i).isVisible()) {
                screen.animate(Motion.pop(stars.get(i), 2));
            }
            stars.get(i).setVisible(i < starsTaken);
        }
        caption.setText(advice);
        caption.setVisible(!advice.isEmpty());
    }
}
