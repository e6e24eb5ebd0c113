package snapjaw.games.slide.view;

import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import snapjaw.games.slide.view.board.Faces;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;

/** Where the time went: a bar with a stretch for each part of a solve, labelled where there is room. */
final class SplitBar {
    private static final double WIDTH = 410;
    private static final double NARROWEST = 4;
    private static final double GAP = 2;

    /** Generous, since a time that is cut short would read as another time. */
    private static final double WIDTH_A_DIGIT = 10;

    private SplitBar() {}

    static Node of(List<Long> millis) {
        long total = Math.max(1, millis.stream().mapToLong(Long::longValue).sum());
        HBox bar = new HBox(GAP);
        bar.setId("splits");
        double shared = WIDTH - millis.size() * (NARROWEST + GAP);
        for (long split : millis) {
            double width = NARROWEST + shared * split / total;
            String time = Words.time(split);
            String colour = Faces.Fringe.colour(bar.getChildren().size());
            Label part = Labels.of(width < time.length() * WIDTH_A_DIGIT ? "" : time, "split", colour);
            part.setPrefWidth(width);
            bar.getChildren().add(part);
        }
        bar.setAccessibleText(millis.stream().map(Words::time).collect(Collectors.joining(", ")));
        HBox row = new HBox(Labels.of(Text.of("slide.splits"), "caption"), bar);
        row.getStyleClass().add("row");
        row.setMinWidth(Region.USE_PREF_SIZE);
        return row;
    }
}
