package snapjaw.ui.scores;

import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import snapjaw.store.Standing;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.art.Art;
import snapjaw.ui.scores.ScoreSheets.Column;

/** Standings on screen. */
final class ScoreTable {
    private static final int MEDALS = 3;

    private final TableView<Standing> table = new TableView<>();

    ScoreTable(Art art) {
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.setPlaceholder(new VBox(art.view("ui/star-empty", 96, 96), Labels.of(Text.of("ui.scores.none"))));
    }

    Node node() {
        return table;
    }

    void show(List<Standing> standings, List<Column> columns, boolean ranked) {
        table.getColumns().clear();
        if (ranked) {
            table.getColumns().add(rankColumn());
        }
        for (Column column : columns) {
            TableColumn<Standing, Object> shown = new TableColumn<>(column.heading());
            shown.setCellValueFactory(
                    row -> new SimpleObjectProperty<>(column.cell().apply(row.getValue())));
            shown.setSortable(!ranked);
            shown.setReorderable(false);
            if (column.equals(Column.PLAYER) || column.equals(Column.OPPONENT)) {
                shown.getStyleClass().add("name");
                shown.setPrefWidth(150);
            }
            table.getColumns().add(shown);
        }
        table.getItems().setAll(standings);
    }

    private static TableColumn<Standing, Object> rankColumn() {
        TableColumn<Standing, Object> rank = new TableColumn<>(Text.of("ui.scores.rank"));
        rank.setSortable(false);
        rank.setReorderable(false);
        rank.setPrefWidth(50);
        rank.setCellFactory(column -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable Object item, boolean empty) {
                super.updateItem(item, empty);
                int place = getIndex() + 1;
                setGraphic(
                        empty
                                ? null
                                : Labels.of(
                                        String.valueOf(place),
                                        "rank",
                                        place <= MEDALS ? "medal-" + place : "no-medal"));
            }
        });
        return rank;
    }
}
