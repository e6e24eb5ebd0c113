package snapjaw.ui.scores;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.Theme;
import snapjaw.ui.scores.Table.Column;

/** A table on screen. */
final class ScoreTable {
    private static final int MEDALS = 3;
    private static final double TEXT_PIXELS = 17;
    private static final double NUMBER_MARGIN = 24;

    /** Has room for a portrait. */
    private static final double NAME_MARGIN = 70;

    private ScoreTable() {}

    static <T> TableView<T> of(Table<T> table, Node whenEmpty, Function<String, Node> portrait) {
        TableView<T> view = new TableView<>();
        view.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        view.setPlaceholder(whenEmpty);
        view.getStyleClass().add("panel");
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
                    setGraphic(
                            row != null && column.key().equals("player")
                                    ? portrait.apply(column.words().apply(row))
                                    : null);
                }
            });
            shown.setComparator(column.order());
            shown.setSortable(!table.ranked());
            shown.setReorderable(false);
            if (column.wide()) {
                shown.getStyleClass().add("name");
            }
            shown.setPrefWidth(widthFor(column, table.rows()));
            view.getColumns().add(shown);
        }
        view.getItems().setAll(table.rows());
        return view;
    }

    /** The table shares its width out in proportion to these. */
    private static <T> double widthFor(Column<T> column, List<T> rows) {
        String longest = rows.stream()
                .map(column.shown())
                .max(Comparator.comparingInt(String::length))
                .orElse("");
        javafx.scene.text.Text ruler = new javafx.scene.text.Text(column.heading() + "\n" + longest);
        ruler.setFont(Theme.bold(TEXT_PIXELS));
        return ruler.getLayoutBounds().getWidth() + (column.wide() ? NAME_MARGIN : NUMBER_MARGIN);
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
