package snapjaw.shell;

import static snapjaw.shell.page.Boxes.column;
import static snapjaw.shell.page.Boxes.row;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.core.BadInputException;
import snapjaw.core.Outcome;
import snapjaw.shell.page.Page;
import snapjaw.store.KeptReplays.Entry;
import snapjaw.store.Result;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.FileDialogs;
import snapjaw.ui.Game;
import snapjaw.ui.Labels;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.Waiting;
import snapjaw.ui.replay.ReplayScreen;
import snapjaw.ui.scores.ResultWords;

/** The runs that the player has kept, newest first, with the best on each level marked. */
final class ReplaysScreen extends Page {
    private final List<Game> games;
    private final ListView<Entry> list = filling(new ListView<>());
    private Game game;

    /** Opens on the game that was played last. */
    static ReplaysScreen latest(Arcade arcade, List<Game> games) {
        String id = arcade.store().results().lastGame();
        Game latest = Game.find(games, id).orElse(games.getFirst());
        return new ReplaysScreen(arcade, games, latest, 0);
    }

    private ReplaysScreen(Arcade arcade, List<Game> games, Game game, int row) {
        super(arcade, "lobby.replays");
        this.games = games;
        this.game = game;
        list.setId("replays");
        list.setCellFactory(view -> new Row());
        list.setPlaceholder(column(
                "nothing",
                arcade.art().view("lobby/badges/ticket", 110, 110),
                Labels.of(Text.of("lobby.replays.none"), "strip-title")));
        list.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            Entry chosen = list.getSelectionModel().getSelectedItem();
            if (chosen != null && (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE)) {
                watch(chosen);
            }
        });
        setCorner(Buttons.plain(
                "lobby.replays.open",
                FontAwesomeSolid.FOLDER_OPEN,
                () -> FileDialogs.open(arcade.window(), "lobby.replays.choose", ".json")
                        .ifPresent(arcade::drop)));
        setBody(
                tabs("replays", games, game, option -> Text.of(option.id() + ".title"), option -> fill(option, 0)),
                filling(column("panel", list, Labels.paragraph(Text.of("lobby.replays.note"), "caption"))));
        fill(game, row);
    }

    @Override
    protected void shown() {
        focus(list.getItems().isEmpty() ? "replays-" + games.indexOf(game) : "replays");
    }

    private void fill(Game chosen, int row) {
        game = chosen;
        list.getItems().setAll(arcade.store().replays().list(game.id()));
        list.getSelectionModel().select(row);
        list.scrollTo(Math.max(0, row - 2));
    }

    /** Leads to the list as it is now, without keeping this screen alive. */
    Consumer<Arcade> wayBack() {
        List<Game> all = games;
        Game listed = game;
        int row = Math.max(0, list.getSelectionModel().getSelectedIndex());
        return host -> host.show(new ReplaysScreen(host, all, listed, row));
    }

    private void watch(Entry entry) {
        list.getSelectionModel().select(entry);
        Game watched = game;
        Consumer<Arcade> leave = wayBack();
        Waiting.unlessCancelled(this, () -> viewer(watched, entry, leave), viewer -> arcade.show(viewer.apply(arcade)));
    }

    private Function<Arcade, Screen> viewer(Game watched, Entry entry, Consumer<Arcade> leave) {
        byte[] json = arcade.store()
                .replays()
                .content(entry.id())
                .orElseThrow(() -> new BadInputException("lobby.replays.gone"));
        return ReplayScreen.prepare(
                watched.replays(),
                json,
                ResultWords.level(watched.id(), entry.result().level()),
                leave);
    }

    private final class Row extends ListCell<Entry> {
        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            // Lets the row shrink to the list's width.
            setPrefWidth(0);
            setGraphic(entry == null || empty ? null : strip(entry));
        }

        private Node strip(Entry entry) {
            Result result = entry.result();
            String level = ResultWords.level(result.game(), result.level());
            String facts = ResultWords.summary(result);
            boolean won = result.outcome() == Outcome.WON;
            HBox strip = row(
                    "strip",
                    arcade.art().view(won ? "ui/star" : "ui/star-empty", 42, 42),
                    stretched(column("lines", Labels.of(level, "strip-title"), Labels.of(facts, "caption"))));
            if (entry.best() && (won || result.score() > 0)) {
                strip.getChildren().add(Labels.of(Text.of("ui.scores.best"), "badge"));
            }
            Button watch = Buttons.plain("lobby.replays.watch", FontAwesomeSolid.PLAY, () -> watch(entry));
            watch.setFocusTraversable(false);
            strip.getChildren().addAll(Labels.of(Text.moment(result.finished()), "caption", "when"), watch);
            setAccessibleText(level + ", " + facts);
            return strip;
        }
    }
}
