package snapjaw.games.runner.view;

import java.util.List;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import snapjaw.games.runner.career.Mission;
import snapjaw.games.runner.model.Treat;
import snapjaw.ui.Labels;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.art.Art;
import snapjaw.ui.art.Ease;

/** The three missions, each with its progress and its reward. */
final class MissionList {
    private static final Duration FILLING = Duration.millis(1100);

    private MissionList() {}

    static TilePane of(Art art, List<Mission> missions) {
        TilePane list = new TilePane();
        list.getStyleClass().add("missions");
        missions.forEach(mission -> list.getChildren().add(tile(art, mission)));
        return list;
    }

    /** The same, with each bar filling from where it stood before a run. */
    static Node filling(Screen screen, Art art, List<Mission> before, List<Mission> after) {
        TilePane list = of(art, after);
        for (int i = 0; i < before.size(); i++) {
            ProgressBar bar = (ProgressBar) list.getChildren().get(i).lookup(".progress-bar");
            KeyValue full = new KeyValue(bar.progressProperty(), bar.getProgress(), Ease.SMOOTH);
            bar.setProgress(before.get(i).share());
            screen.animate(new Timeline(new KeyFrame(FILLING, full)));
        }
        return list;
    }

    static String words(Mission mission) {
        return Names.words("mission", mission.feat(), mission.goal());
    }

    private static Node tile(Art art, Mission mission) {
        ProgressBar bar = new ProgressBar(mission.share());
        Label count = Labels.of(
                mission.isDone()
                        ? Text.of("runner.mission.done")
                        : Text.of("ui.fraction", mission.progress(), mission.goal()),
                "mission-count");
        Label reward = Labels.of(Text.of("ui.number", mission.reward()), "mission-count");
        reward.setGraphic(art.view(Names.treat(Treat.COIN), 18, 18));
        HBox.setHgrow(bar, Priority.ALWAYS);
        VBox tile = new VBox(Labels.of(words(mission), "mission-name"), new HBox(bar, count, reward));
        tile.getStyleClass().add("mission");
        if (mission.isDone()) {
            tile.getStyleClass().add("done");
        }
        return tile;
    }
}
