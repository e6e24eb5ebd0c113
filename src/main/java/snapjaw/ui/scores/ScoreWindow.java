package snapjaw.ui.scores;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Scale;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.core.Daily;
import snapjaw.core.Ids;
import snapjaw.store.Standing;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Choices;
import snapjaw.ui.Labels;
import snapjaw.ui.Placement;
import snapjaw.ui.Portraits;
import snapjaw.ui.Text;
import snapjaw.ui.Theme;
import snapjaw.ui.art.ArtView;

/** The score tables and charts, in a window of their own beside the game. */
public final class ScoreWindow {
    private static final double WIDTH = 1200;
    private static final double HEIGHT = 660;
    private static final double ROW_PORTRAIT = 36;
    /** The share of a small display that the window may take. */
    private static final double ROOM = 0.92;

    /** The pages on offer. */
    public enum Page {
        SCORE,
        TOP,
        RIVALS,
        HISTORY,
        CHARTS;

        private String id() {
            return Ids.of(this);
        }
    }

    /** A choice in a drop-down list. */
    private record Option(String id, String label) {
        @Override
        public String toString() {
            return label;
        }
    }

    private final Arcade arcade;
    private final Stage window = new Stage();
    private final BorderPane root = new BorderPane();
    private final ArtView backdrop;
    private final ComboBox<Option> game = new ComboBox<>();
    private final ComboBox<Option> level = new ComboBox<>();
    private final Label note = Labels.of("", "print-status");
    private final PrintBar printBar = new PrintBar(window, () -> table().sheet());
    private Page page;
    private List<Object> shown = List.of();

    private ScoreWindow(Arcade arcade, List<String> gameIds, Page page) {
        this.arcade = arcade;
        this.page = page;
        backdrop = arcade.art().view("lobby/river", 0, 0);
        backdrop.getStyleClass().add("backdrop");
        gameIds.forEach(id -> game.getItems().add(new Option(id, Text.of(id + ".title"))));
        game.setId("scores-game");
        game.setAccessibleText(Text.of("ui.scores.game"));
        game.setVisible(gameIds.size() > 1);
        game.setManaged(game.isVisible());
        level.setId("scores-level");
        level.setAccessibleText(Text.of("ui.scores.level"));
        // Otherwise the box lays out every level's name, to find the longest.
        level.getProperties().put("comboBoxRowsToMeasureWidth", 1);
        level.setPrefWidth(270);
        level.managedProperty().bind(level.visibleProperty());
        HBox bottom = new HBox(
                Buttons.plain("ui.print", FontAwesomeSolid.PRINT, printBar::toggle),
                note,
                Buttons.primary("ui.close", FontAwesomeSolid.CHECK, window::close));
        note.setPrefWidth(0);
        note.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(note, Priority.ALWAYS);
        root.setTop(header());
        root.setBottom(new VBox(printBar.node(), bottom));
        root.getStyleClass().add("scores");
        frame();
        game.getSelectionModel()
                .select(Math.max(0, gameIds.indexOf(arcade.store().results().lastGame())));
        listLevels();
        game.valueProperty().subscribe((before, now) -> listLevels());
        level.valueProperty().subscribe((before, now) -> refresh());
        // Games may have been played while this window stood aside.
        window.focusedProperty().subscribe((before, focused) -> refresh());
    }

    /** Opens the window on a page, in place of one that is open. With several games, the player can choose. */
    public static ScoreWindow open(Arcade arcade, List<String> gameIds, Page page) {
        List.copyOf(Window.getWindows()).stream()
                .filter(open -> open.getUserData() instanceof ScoreWindow)
                .forEach(Window::hide);
        ScoreWindow scores = new ScoreWindow(arcade, gameIds, page);
        scores.window.show();
        Placement.hold(scores.window);
        return scores;
    }

    /** Shows the ways to print, as the Print button does. */
    public void offerPrinting() {
        printBar.toggle();
    }

    private void frame() {
        Stage owner = arcade.window();
        Rectangle2D over = new Rectangle2D(owner.getX(), owner.getY(), owner.getWidth(), owner.getHeight());
        Rectangle2D display = Screen.getScreensForRectangle(over).stream()
                .findFirst()
                .orElseGet(Screen::getPrimary)
                .getVisualBounds();
        // At the arcade's scale, which is also the one that the pictures are drawn for.
        double fit = Math.min(
                arcade.viewport().scale(), ROOM * Math.min(display.getWidth() / WIDTH, display.getHeight() / HEIGHT));
        Scene scene = new Scene(new Group(backdrop, root), fit * WIDTH, fit * HEIGHT);
        Rectangle2D place = Placement.within(
                List.of(display),
                new Rectangle2D(
                        over.getMinX() + (over.getWidth() - scene.getWidth()) / 2,
                        over.getMinY() + (over.getHeight() - scene.getHeight()) / 2,
                        scene.getWidth(),
                        scene.getHeight()));
        window.setX(place.getMinX());
        window.setY(place.getMinY());
        root.setManaged(false);
        scene.widthProperty().subscribe(width -> fill(scene));
        scene.heightProperty().subscribe(height -> fill(scene));
        scene.getStylesheets().add(Theme.sheet("scores"));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && !game.isShowing() && !level.isShowing()) {
                window.close();
            } else if (event.getCode() == KeyCode.ENTER && scene.getFocusOwner() instanceof ButtonBase button) {
                event.consume();
                button.fire();
            }
        });
        scene.setFill(Theme.JUNGLE);
        window.setScene(scene);
        window.setTitle(Text.of("ui.scores.title"));
        window.getIcons().setAll(arcade.window().getIcons());
        window.initOwner(owner);
        window.setMinWidth(880);
        window.setMinHeight(480);
        window.setUserData(this);
    }

    /** Scales the content with the window, as the arcade's own does, so that no size cuts a word short. */
    private void fill(Scene scene) {
        double scale = Math.min(Math.max(1, scene.getWidth()) / WIDTH, Math.max(1, scene.getHeight()) / HEIGHT);
        // At the size of the lobby's, which is then shared and not drawn again.
        Rectangle2D lobby = arcade.viewport().visible();
        backdrop.cover(lobby.getWidth(), lobby.getHeight());
        double cover = Math.max(scene.getWidth() / lobby.getWidth(), scene.getHeight() / lobby.getHeight());
        backdrop.getTransforms().setAll(new Scale(cover, cover));
        root.getTransforms().setAll(new Scale(scale, scale));
        root.resize(scene.getWidth() / scale, scene.getHeight() / scale);
    }

    private Node header() {
        List<Page> pages = List.of(Page.values());
        List<ToggleButton> tabs =
                Choices.of("scores", pages, page, tab -> Text.of("ui.scores.page." + tab.id()), tab -> {
                    page = tab;
                    refresh();
                });
        HBox header = new HBox();
        for (Page tab : pages) {
            ToggleButton button = tabs.get(tab.ordinal());
            button.setId("scores-" + tab.id());
            button.getStyleClass().add("small");
            button.setMinWidth(Region.USE_PREF_SIZE);
            header.getChildren().add(button);
        }
        header.getChildren().addAll(spring(), game, level);
        return header;
    }

    /** The daily challenges come last, newest first. */
    private void listLevels() {
        String id = game.getValue().id();
        List<Option> options = new ArrayList<>(List.of(new Option("", Text.of("ui.scores.everyLevel"))));
        arcade.store().results().levelsPlayed(id).stream()
                .sorted(Comparator.comparing(
                        played -> Daily.ofLevel(played).map(Daily::date).orElse(LocalDate.MAX),
                        Comparator.reverseOrder()))
                .forEach(played -> options.add(new Option(played, ResultWords.level(id, played))));
        level.getItems().setAll(options);
        level.setVisible(options.size() > 1);
        level.getSelectionModel().selectFirst();
        refresh();
    }

    /** Leaves an unchanged page alone, so that it keeps its place and its order. */
    private void refresh() {
        Table<?> table = table();
        List<Object> wanted = List.of(page, sheets(), table.rows());
        if (wanted.equals(shown)) {
            return;
        }
        shown = wanted;
        boolean personal = page == Page.HISTORY || page == Page.CHARTS;
        note.setText(
                personal
                        ? Text.of("ui.scores.note", Text.player(arcade.store().playerName()), ScoreSheets.HISTORY_ROWS)
                        : "");
        root.setCenter(body(table));
    }

    private Node body(Table<?> table) {
        if (page == Page.CHARTS && !table.rows().isEmpty()) {
            return new Charts(sheets()).node(LocalDate.now(ZoneId.systemDefault()));
        }
        Node rows = ScoreTable.of(table, nothingYet(), name -> portrait(name, ROW_PORTRAIT));
        if (page != Page.TOP || table.rows().isEmpty()) {
            return rows;
        }
        List<String> names =
                sheets().top().rows().stream().map(Standing::player).toList();
        HBox both = new HBox(Podium.of(arcade.art(), names, this::portrait), rows);
        both.getStyleClass().add("charts");
        HBox.setHgrow(rows, Priority.ALWAYS);
        return both;
    }

    /** A guest has no character, and shows as an egg. */
    private Node portrait(String name, double size) {
        return arcade.store()
                .players()
                .named(name)
                .map(player -> Portraits.of(arcade.art(), player.avatar(), size))
                .orElseGet(() -> arcade.art().view("lobby/egg", size, size));
    }

    private Node nothingYet() {
        return new VBox(
                arcade.art().view("lobby/badges/crown", 110, 110),
                Labels.of(Text.of(page == Page.RIVALS ? "ui.scores.noRivals" : "ui.scores.none")));
    }

    private ScoreSheets sheets() {
        return new ScoreSheets(
                arcade.store().results(),
                game.getValue().id(),
                level.getValue() == null ? "" : level.getValue().id());
    }

    private Table<?> table() {
        return switch (page) {
            case SCORE -> sheets().everyone();
            case TOP -> sheets().top();
            case RIVALS -> sheets().rivals();
            case HISTORY, CHARTS -> sheets().history();
        };
    }

    static Region spring() {
        Region spring = new Region();
        HBox.setHgrow(spring, Priority.ALWAYS);
        return spring;
    }
}
