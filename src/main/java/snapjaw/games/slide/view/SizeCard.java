package snapjaw.games.slide.view;

import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.view.board.BoardView;
import snapjaw.games.slide.view.board.Faces;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Card;
import snapjaw.ui.Labels;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;

/** Picks any width and height, beside a board that takes the shape. */
final class SizeCard {
    private static final double PREVIEW_SIDE = 320;

    private final Arcade arcade;
    private final Slider columns;
    private final Slider rows;
    private final Label size = Labels.of("", "result-score");
    private final StackPane preview = new StackPane();

    private SizeCard(Arcade arcade, Grid grid) {
        this.arcade = arcade;
        columns = slider("columns", grid.width());
        rows = slider("rows", grid.height());
        size.setId("size");
        preview.setMinSize(PREVIEW_SIDE, PREVIEW_SIDE);
        redraw();
    }

    static void open(Arcade arcade, Screen screen, Grid grid, Consumer<Grid> chosen) {
        SizeCard picker = new SizeCard(arcade, grid);
        VBox dials = new VBox(
                picker.size,
                new Label(picker.columns.getAccessibleText()),
                picker.columns,
                new Label(picker.rows.getAccessibleText()),
                picker.rows);
        HBox body = new HBox(picker.preview, dials);
        body.getStyleClass().add("size-picker");
        Runnable accept = () -> chosen.accept(picker.grid());
        screen.open(new Card(Text.of("slide.size"), body)
                .action(Buttons.plain("slide.cancel", FontAwesomeSolid.TIMES, () -> {}))
                .action(Buttons.primary("ui.ok", FontAwesomeSolid.CHECK, accept))
                .onKey(KeyCode.ENTER, accept));
        picker.columns.requestFocus();
    }

    private Slider slider(String name, int tiles) {
        Slider slider = new Slider(Grid.MIN_SIDE, Grid.MAX_SIDE, tiles);
        slider.setId(name);
        slider.setAccessibleText(Text.of("slide." + name));
        slider.setBlockIncrement(1);
        slider.setMajorTickUnit(1);
        slider.setMinorTickCount(0);
        slider.setSnapToTicks(true);
        slider.valueProperty().subscribe(this::redraw);
        return slider;
    }

    private Grid grid() {
        return new Grid((int) Math.round(columns.getValue()), (int) Math.round(rows.getValue()));
    }

    /** A dragged slider reports every pixel, and few of them change the size. */
    private void redraw() {
        String name = Words.size(grid());
        if (!name.equals(size.getText())) {
            size.setText(name);
            preview.getChildren().setAll(BoardView.finishedBoard(arcade, grid(), new Faces.Fringe(), PREVIEW_SIDE));
        }
    }
}
