package snapjaw.ui.play;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.CubicCurve;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import org.kordamp.ikonli.javafx.FontIcon;
import snapjaw.core.Vec;
import snapjaw.store.Best;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.art.Art;
import snapjaw.ui.play.LevelMap.Stop;

/** One world of a level map: tree stumps along a winding path. */
final class Trail {
    private static final double WIDTH = 1080;
    private static final double HEIGHT = 520;
    private static final int PER_ROW = 4;
    private static final double STOP_WIDTH = 200;
    /** From the top of a stop's button to the middle of its stump. */
    private static final double STUMP_MIDDLE = 66;

    private Trail() {}

    static Node of(Art art, List<Stop> stops, Map<String, Best> bests, Consumer<String> play) {
        Pane trail = new Pane();
        trail.setMinSize(WIDTH, HEIGHT);
        trail.setMaxSize(WIDTH, HEIGHT);
        trail.getStyleClass().add("trail");
        Stop upNext = stops.stream()
                .filter(stop -> !bests.getOrDefault(stop.id(), Best.NONE).won())
                .findFirst()
                .orElse(stops.getFirst());
        for (int i = 0; i < stops.size(); i++) {
            Stop stop = stops.get(i);
            Vec place = placeOf(i, stops.size());
            Button button = button(art, i + 1, stop, bests.getOrDefault(stop.id(), Best.NONE));
            button.relocate(place.x() - STOP_WIDTH / 2, place.y() - STUMP_MIDDLE);
            button.setOnAction(event -> play.accept(stop.id()));
            if (stop.equals(upNext)) {
                button.getStyleClass().add("up-next");
            }
            trail.getChildren().add(button);
            if (i > 0) {
                trail.getChildren().addFirst(path(placeOf(i - 1, stops.size()), place, i % PER_ROW == 0, "trail-dots"));
                trail.getChildren().addFirst(path(placeOf(i - 1, stops.size()), place, i % PER_ROW == 0, "trail-edge"));
            }
        }
        return trail;
    }

    /** Rows run left to right and then back, as a path would. */
    private static Vec placeOf(int index, int count) {
        int columns = Math.min(count, PER_ROW);
        int rows = Math.ceilDiv(count, PER_ROW);
        int row = index / PER_ROW;
        int column = row % 2 == 0 ? index % PER_ROW : PER_ROW - 1 - index % PER_ROW;
        double sway = (column % 2 == 0 ? 1 : -1) * 30.0 / (rows * rows);
        return new Vec(60 + (WIDTH - 120) * (column + 0.5) / columns, HEIGHT * (row + 0.5) / rows - 8 + sway);
    }

    private static Node path(Vec from, Vec to, boolean turning, String styleClass) {
        double out = turning ? Math.copySign(190, from.x() - WIDTH / 2) : (to.x() - from.x()) / 2;
        double bend = turning ? 0 : 36;
        CubicCurve curve = new CubicCurve(
                from.x(),
                from.y(),
                from.x() + out,
                from.y() + bend,
                to.x() + (turning ? out : -out),
                to.y() - bend,
                to.x(),
                to.y());
        curve.getStyleClass().add(styleClass);
        return curve;
    }

    private static Button button(Art art, int number, Stop stop, Best best) {
        HBox stars = new HBox();
        stars.setAlignment(Pos.TOP_CENTER);
        for (int i = 0; i < 3; i++) {
            Node star = art.view(i < best.stars() ? "ui/star" : "ui/star-empty", 34, 34);
            star.setTranslateY(i == 1 ? -7 : 2);
            star.setRotate((i - 1) * 16);
            stars.getChildren().add(star);
        }
        StackPane stump = new StackPane(
                art.view(best.won() ? "ui/stump-won" : "ui/stump", 120, 120),
                Labels.of(String.valueOf(number), "stop-number"),
                stars);
        Button button = new Button();
        Label name = Labels.of(stop.name(), "stop-name");
        if (best.assisted()) {
            name.setGraphic(new FontIcon(FontAwesomeSolid.LIGHTBULB));
        }
        button.setGraphic(new VBox(stump, name));
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        button.setPrefWidth(STOP_WIDTH);
        button.setId("level-" + stop.id());
        button.getStyleClass().setAll("stop");
        button.setAccessibleText(Text.of(best.assisted() ? "ui.stop.assisted" : "ui.stop", stop.name(), best.stars()));
        return button;
    }
}
