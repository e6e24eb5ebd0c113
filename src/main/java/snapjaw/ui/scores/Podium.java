package snapjaw.ui.scores;

import java.util.List;
import java.util.function.BiFunction;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import snapjaw.core.Vec;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.art.Art;

/** The best three players, on logs. */
final class Podium {
    private static final double WIDTH = 380;
    private static final double HEIGHT = 400;
    private static final double LOGS_HEIGHT = 215;
    private static final double PLACE_WIDTH = 120;
    private static final double PLACE_HEIGHT = 200;
    private static final double PORTRAIT = 96;
    private static final double CROWN = 56;

    /** The tops of the logs in {@code podium.svg}, by rank. */
    private static final List<Vec> TOPS = List.of(new Vec(0, 22), new Vec(-116, 66), new Vec(116, 102));

    private Podium() {}

    /** The names are in order of rank. */
    static Node of(Art art, List<String> names, BiFunction<String, Double, Node> portrait) {
        Node logs = art.view("lobby/podium", WIDTH, LOGS_HEIGHT);
        logs.relocate(0, HEIGHT - LOGS_HEIGHT);
        Pane podium = new Pane(logs);
        podium.setMinSize(WIDTH, HEIGHT);
        podium.setMaxSize(WIDTH, HEIGHT);
        for (int rank = 0; rank < Math.min(names.size(), TOPS.size()); rank++) {
            VBox place = new VBox(Labels.of(Text.player(names.get(rank))), portrait.apply(names.get(rank), PORTRAIT));
            if (rank == 0) {
                place.getChildren().addFirst(art.view("lobby/badges/crown", CROWN, CROWN));
            }
            place.getStyleClass().add("place");
            place.setPrefSize(PLACE_WIDTH, PLACE_HEIGHT);
            Vec top = TOPS.get(rank).plus(new Vec(WIDTH / 2, HEIGHT - LOGS_HEIGHT));
            place.relocate(top.x() - PLACE_WIDTH / 2, top.y() - PLACE_HEIGHT);
            podium.getChildren().add(place);
        }
        StackPane panel = new StackPane(podium);
        panel.getStyleClass().addAll("panel", "podium");
        return panel;
    }
}
