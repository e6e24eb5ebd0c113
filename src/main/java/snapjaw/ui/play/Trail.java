package snapjaw.ui.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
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
import snapjaw.store.Avatar;
import snapjaw.store.Best;
import snapjaw.ui.Arcade;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.art.Art;
import snapjaw.ui.play.LevelMap.Stop;
import snapjaw.ui.scores.ResultWords;

/** One world of a level map: tree stumps along a winding path. */
final class Trail {
    private static final double WIDTH = 1080;
    private static final double HEIGHT = 520;
    private static final int PER_ROW = 4;
    /** Holds a long name at the largest text size, and leaves a gap, for the arrow keys skip what overlaps. */
    private static final double STOP_WIDTH = 228;
    /** From the top of a stop's button to the middle of its stump. */
    private static final double STUMP_MIDDLE = 66;

    /** From the middle of a stump to just under its name. */
    private static final double RECORD_DROP = 85;
    /** From the middle of a stump to where the traveller stands. */
    private static final Vec BESIDE = new Vec(-76, 34);

    private final Arcade arcade;
    private final Pane pane = new Pane();
    private final Traveller traveller;
    private final List<Button> buttons = new ArrayList<>();
    private final List<Best> bests;
    private final Label record = Labels.of("", "stop-name", "stop-record");
    private final StackPane underChosen = new StackPane(record);
    private final int upNext;
    private Animation hop = new PauseTransition();
    private int chosen;

    Trail(Arcade arcade, Avatar avatar, List<Stop> stops, Function<Stop, Best> bestOn, Consumer<String> play) {
        this.arcade = arcade;
        bests = stops.stream().map(bestOn).toList();
        pane.setMinSize(WIDTH, HEIGHT);
        pane.setMaxSize(WIDTH, HEIGHT);
        pane.getStyleClass().add("trail");
        for (int i = 0; i < stops.size(); i++) {
            Stop stop = stops.get(i);
            Vec place = placeOf(i, stops.size());
            Button button = button(arcade.art(), i + 1, stop, bests.get(i));
            button.relocate(place.x() - STOP_WIDTH / 2, place.y() - STUMP_MIDDLE);
            button.setOnAction(event -> play.accept(stop.id()));
            button.setOnMouseMoved(event -> button.requestFocus());
            button.focusedProperty().subscribe((before, focused) -> {
                if (focused) {
                    choose(buttons.indexOf(button));
                }
            });
            buttons.add(button);
            if (i > 0) {
                addPath(
                        placeOf(i - 1, stops.size()),
                        place,
                        i % PER_ROW == 0,
                        bests.get(i - 1).won());
            }
        }
        upNext = firstWhere(best -> !best.won())
                .or(() -> firstWhere(best -> best.stars() < LevelMap.STARS_A_LEVEL))
                .orElse(0);
        chosen = upNext;
        traveller = new Traveller(arcade.art(), avatar);
        traveller.standAt(placeOf(upNext, stops.size()).plus(BESIDE));

        pane.getChildren().addAll(buttons);
        record.setGraphic(new FontIcon(FontAwesomeSolid.CROWN));
        record.visibleProperty().bind(record.textProperty().isNotEmpty());
        underChosen.setMinWidth(2 * STOP_WIDTH);
        underChosen.setMouseTransparent(true);
        showRecord();
        pane.getChildren().addAll(traveller.node(), underChosen);
    }

    private Optional<Integer> firstWhere(Predicate<Best> wanted) {
        return IntStream.range(0, bests.size())
                .filter(i -> wanted.test(bests.get(i)))
                .boxed()
                .findFirst();
    }

    private void showRecord() {
        Vec place = placeOf(chosen, bests.size());
        record.setText(ResultWords.record(bests.get(chosen)));
        underChosen.relocate(place.x() - STOP_WIDTH, place.y() + RECORD_DROP);
    }

    Node node() {
        return pane;
    }

    /** Fades the trail of a world that is not open yet. */
    void shut() {
        pane.setDisable(true);
        pane.getStyleClass().add("shut");
        traveller.node().setVisible(false);
    }

    /** The first level that is still to be won, or else the first with a star left to win. */
    Node upNext() {
        return buttons.get(upNext);
    }

    private void choose(int index) {
        if (index == chosen) {
            return;
        }
        chosen = index;
        showRecord();
        arcade.audio().play("ui/hover");
        Vec foot = placeOf(index, buttons.size()).plus(BESIDE);
        hop.stop();
        if (arcade.comfort().reducedMotion()) {
            traveller.standAt(foot);
        } else {
            hop = traveller.hopTo(foot);
            hop.play();
        }
    }

    private void addPath(Vec from, Vec to, boolean turning, boolean walked) {
        Node dots = path(from, to, turning, "trail-dots");
        if (walked) {
            dots.getStyleClass().add("walked");
        }
        pane.getChildren().addAll(path(from, to, turning, "trail-edge"), dots);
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
        for (int i = 0; i < LevelMap.STARS_A_LEVEL; i++) {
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
