package snapjaw.ui.scores;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.files.Sheet;
import snapjaw.store.Results;
import snapjaw.store.Standing;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Text;
import snapjaw.ui.Theme;
import snapjaw.ui.scores.ScoreSheets.Column;

/** The score tables, in a window of their own beside the game. */
public final class ScoreWindow {
    private static final int TOP_PLAYERS = 10;

    /** The tables on offer. */
    public enum Page {
        SCORE,
        TOP,
        RIVALS
    }

    /** A choice in a drop-down list. */
    private record Option(String id, String label) {
        @Override
        public String toString() {
            return label;
        }
    }

    private final Results results;
    private final Stage window = new Stage();
    private final ToggleGroup pages = new ToggleGroup();
    private final ComboBox<Option> game = new ComboBox<>();
    private final ComboBox<Option> variant = new ComboBox<>();
    private final ScoreTable table;
    private final PrintBar printBar = new PrintBar(window, this::sheet);
    private List<Standing> standings = List.of();

    private ScoreWindow(Arcade arcade, List<String> gameIds) {
        results = arcade.store().results();
        table = new ScoreTable(arcade.art());
        gameIds.forEach(id -> game.getItems().add(new Option(id, Text.of(id + ".title"))));
        game.setAccessibleText(Text.of("ui.scores.game"));
        variant.setAccessibleText(Text.of("ui.scores.variant"));
        game.setVisible(gameIds.size() > 1);
        game.setManaged(game.isVisible());
        variant.managedProperty().bind(variant.visibleProperty());
        HBox bottom = new HBox(
                Buttons.plain("ui.print", FontAwesomeSolid.PRINT, printBar::toggle),
                spring(),
                Buttons.primary("ui.close", FontAwesomeSolid.CHECK, window::close));
        BorderPane root = new BorderPane(table.node(), header(), null, new VBox(printBar.node(), bottom), null);
        root.getStyleClass().add("scores");
        Scene scene = new Scene(root, 900, 540);
        scene.getStylesheets().add(Theme.sheet("scores"));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && !game.isShowing() && !variant.isShowing()) {
                window.close();
            }
        });
        window.setScene(scene);
        window.setTitle(Text.of("ui.scores.title"));
        window.getIcons().setAll(arcade.window().getIcons());
        window.initOwner(arcade.window());
        window.setMinWidth(820);
        window.setMinHeight(420);
        window.setUserData(this);
        game.getSelectionModel().selectFirst();
        listVariants();
        game.valueProperty().subscribe(this::listVariants);
        variant.setOnAction(event -> refresh());
        // Games may have been played while this window stood aside.
        window.focusedProperty().subscribe((before, focused) -> refresh());
    }

    /** Opens the window on a page, in place of one that is open. With several games, the player can choose. */
    public static ScoreWindow open(Arcade arcade, List<String> gameIds, Page page) {
        List.copyOf(Window.getWindows()).stream()
                .filter(open -> open.getUserData() instanceof ScoreWindow)
                .forEach(Window::hide);
        ScoreWindow scores = new ScoreWindow(arcade, gameIds);
        scores.pages.selectToggle(scores.pages.getToggles().get(page.ordinal()));
        scores.window.show();
        return scores;
    }

    /** Shows the ways to print, as the Print button does. */
    public void offerPrinting() {
        printBar.toggle();
    }

    private Node header() {
        HBox header = new HBox();
        for (Page page : Page.values()) {
            String name = page.name().toLowerCase(Locale.ROOT);
            ToggleButton tab = new ToggleButton(Text.of("ui.scores.page." + name));
            tab.setId("scores-" + name);
            tab.setUserData(page);
            tab.setToggleGroup(pages);
            header.getChildren().add(tab);
        }
        pages.selectedToggleProperty().subscribe((before, now) -> {
            if (now == null) {
                pages.selectToggle(before);
            } else {
                refresh();
            }
        });
        header.getChildren().addAll(spring(), game, variant);
        return header;
    }

    /** A game names the variants worth a table of their own with the texts {@code GAME.variant.LEVEL}. */
    private void listVariants() {
        String id = game.getValue().id();
        List<Option> options = new ArrayList<>(List.of(new Option("", Text.of("ui.scores.everyVariant"))));
        for (String level : results.levelsPlayed(id)) {
            String label = Text.orElse(id + ".variant." + level, "");
            if (!label.isEmpty()) {
                options.add(new Option(level, label));
            }
        }
        variant.getItems().setAll(options);
        variant.setVisible(options.size() > 1);
        variant.getSelectionModel().selectFirst();
        refresh();
    }

    private void refresh() {
        String id = game.getValue().id();
        String level = variant.getValue() == null ? "" : variant.getValue().id();
        standings = switch (page()) {
            case SCORE ->
                results.standings(id, level).stream()
                        .sorted(Comparator.comparing(Standing::player, String.CASE_INSENSITIVE_ORDER))
                        .toList();
            case TOP -> results.standings(id, level).stream().limit(TOP_PLAYERS).toList();
            case RIVALS -> results.headToHead(id, level);
        };
        table.show(standings, columns(), page() == Page.TOP);
    }

    private Page page() {
        return pages.getSelectedToggle() == null
                ? Page.SCORE
                : (Page) pages.getSelectedToggle().getUserData();
    }

    private List<Column> columns() {
        List<Column> columns =
                new ArrayList<>(List.of(Column.PLAYER, Column.BATTLES, Column.WINS, Column.LOSSES, Column.TIES));
        if (page() == Page.RIVALS) {
            columns.add(1, Column.OPPONENT);
        } else if (standings.stream().anyMatch(standing -> standing.bestScore() > 0)) {
            columns.add(Column.BEST);
        }
        return columns;
    }

    private Sheet sheet() {
        return ScoreSheets.of(standings, columns(), Column::heading);
    }

    private static Region spring() {
        Region spring = new Region();
        HBox.setHgrow(spring, Priority.ALWAYS);
        return spring;
    }
}
