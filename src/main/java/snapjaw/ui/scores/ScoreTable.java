package snapjaw.ui.scores;

import java.util.function.Function;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.scores.Table.Column;

/** A table on screen. */
final class ScoreTable {
    private static final int MEDALS = 3;
    private static final double NAME_WIDTH = 215;
    private static final double DIGIT_WIDTH = 15;

    private ScoreTable() {}

    static <T> TableView<T> of(Table<T> table, Node whenEmpty, Function<String, Node> portrait) {
        TableView<T> view = new TableView<>();
        view.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        view.setPlaceholder(whenEmpty);
        if (table.ranked()) {
            view.getColumns().add(rankColumn());
        }
        for (Column<T> column : table.columns()) {
            TableColumn<T, T> shown = new TableColumn<>(column.heading());
            shown.setCellValueFactory(row -> new SimpleObjectProperty<>(row.getValue()));
            shown.setCellFactory(unused -> new TableCell<>() {
                @Override
                protected void updateItem(@Nullable T row, boolean empty) {
                    super.updateItem(row, empty);
                    setText(row == null ? null : column.shown().apply(row));
                    setGraphic(row != null && column.key().equals("player") ? portrait.apply(getText()) : null);
                }
            });
            shown.setComparator(column.order());
            shown.setSortable(!table.ranked());
            shown.setReorderable(false);
            if (column.wide()) {
                shown.getStyleClass().add("name");
                shown.setPrefWidth(NAME_WIDTH);
            } else {
                int digits = table.rows().stream()
                        .map(column.shown())
                        .mapToInt(String::length)
                        .max()
                        .orElse(0);
                shown.setPrefWidth(Math.max(shown.getPrefWidth(), DIGIT_WIDTH * digits));
            }
            view.getColumns().add(shown);
        }
        view.getItems().setAll(table.rows());
        return view;
    }

    private static <T> TableColumn<T, Object> rankColumn() {
        TableColumn<T, Object> rank = new TableColumn<>(Text.of("ui.scores.rank"));
        rank.setSortable(false);
        rank.setReorderable(false);
        rank.setPrefWidth(60);
        rank.setCellFactory(column -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable Object item, boolean empty) {
                super.updateItem(item, empty);
                int place = getIndex() + 1;
                String medal = place <= MEDALS ? "medal-" + place : "no-medal";
                setGraphic(empty ? null : Labels.of(String.valueOf(place), "rank", medal));
            }
        });
        return rank;
    }
}
