package snapjaw.games.tictactoe.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.application.Platform;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import snapjaw.games.tictactoe.model.Move;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.model.Transcript;
import snapjaw.games.tictactoe.view.arena.Arena;
import snapjaw.games.tictactoe.view.arena.Motif;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.art.Art;

/** The moves of a game, each beside its reply, with the latest in view. */
final class MoveList {
    /**
     * A move, or one of Swap2's picks, which has no number and gets a row to itself.
     *
     * @param played how many moves lead up to and include it
     * @param stone counted from 1; 0 for a pick
     */
    record Entry(int played, int stone, String picture, String words) {
        boolean isPick() {
            return stone == 0;
        }

        boolean isReply() {
            return !isPick() && stone % 2 == 0;
        }
    }

    record Row(List<Entry> entries) {}

    private static final double PIECE_SIZE = 24;
    private static final int ROWS_ABOVE = 2;
    private static final PseudoClass MARKED = PseudoClass.getPseudoClass("marked");
    private static final PseudoClass PICK = PseudoClass.getPseudoClass("pick");

    private final Art art;
    private final ListView<Row> list;
    private final IntegerProperty marked = new SimpleIntegerProperty();
    private IntConsumer chosen = played -> {};

    MoveList(Art art, ListView<Row> list) {
        this.art = art;
        this.list = list;
        list.setCellFactory(view -> new RowCell());
        // A list can't scroll truly until it has been laid out.
        list.heightProperty().subscribe(() -> Platform.runLater(this::scrollToMarked));
    }

    /** Lists a game, and marks the last of its first {@code played} moves. */
    void show(Arena arena, Transcript game, int played) {
        List<Row> rows = paired(entries(arena, game));
        if (!rows.equals(list.getItems())) {
            list.getItems().setAll(rows);
        }
        marked.set(played);
        scrollToMarked();
    }

    private static List<Entry> entries(Arena arena, Transcript game) {
        List<Entry> entries = new ArrayList<>();
        int stones = 0;
        for (Move move : game.moves()) {
            if (move instanceof Move.Place) {
                String piece = arena.motif().pieceArt(arena.setup(), stones % 2 == 0 ? Side.FIRST : Side.SECOND);
                stones++;
                entries.add(new Entry(entries.size() + 1, stones, piece, words(arena, move)));
            } else {
                entries.add(new Entry(entries.size() + 1, 0, Motif.NO_PIECE, words(arena, move)));
            }
        }
        return entries;
    }

    private static List<Row> paired(List<Entry> entries) {
        List<Row> rows = new ArrayList<>();
        Entry previous = null;
        for (Entry entry : entries) {
            if (previous != null && !previous.isPick() && entry.isReply()) {
                rows.set(rows.size() - 1, new Row(List.of(previous, entry)));
            } else {
                rows.add(new Row(List.of(entry)));
            }
            previous = entry;
        }
        return rows;
    }

    private void scrollToMarked() {
        long above = list.getItems().stream()
                .filter(row -> row.entries().getLast().played() < marked.get())
                .count();
        list.scrollTo((int) Math.max(0, above - ROWS_ABOVE));
    }

    static String words(Arena arena, Move move) {
        return switch (move) {
            case Move.Place place -> arena.setup().variant().cellName(place.cell());
            case Move.Pick.TWO -> Text.of("tictactoe.pick.two");
            case Move.Pick.BLACK -> Text.of("tictactoe.pick", arena.motif().pieceName(arena.setup(), Side.FIRST));
            case Move.Pick.WHITE -> Text.of("tictactoe.pick", arena.motif().pieceName(arena.setup(), Side.SECOND));
        };
    }

    /** Tells how many moves lead up to and include one that is clicked. */
    void onChosen(IntConsumer action) {
        chosen = action;
        list.getStyleClass().add("choosable");
    }

    private final class RowCell extends ListCell<Row> {
        private final Slot move = new Slot();
        private final Slot reply = new Slot();
        private final HBox pair = new HBox(move, reply);

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(row == null ? null : pair);
            if (row != null) {
                move.setVisible(false);
                reply.setVisible(false);
                reply.setManaged(!row.entries().getFirst().isPick());
                row.entries().forEach(entry -> (entry.isReply() ? reply : move).show(entry));
            }
        }
    }

    private final class Slot extends Label {
        private final Label number = Labels.of("", "move-number");
        private final ImageView piece = new ImageView();
        private final IntegerProperty played = new SimpleIntegerProperty(-1);
        private final BooleanBinding isMarked = played.isEqualTo(marked);

        Slot() {
            getStyleClass().add("move");
            piece.setFitWidth(PIECE_SIZE);
            piece.setFitHeight(PIECE_SIZE);
            setGraphic(new HBox(number, piece));
            isMarked.subscribe(on -> pseudoClassStateChanged(MARKED, on));
            setOnMouseClicked(event -> chosen.accept(played.get()));
        }

        void show(Entry entry) {
            played.set(entry.played());
            setVisible(true);
            number.setText(entry.isPick() ? "" : String.valueOf(entry.stone()));
            setText(entry.words());
            pseudoClassStateChanged(PICK, entry.isPick());
            // Not an ArtView: while that loaded, a reused cell would show the other side's piece.
            int pixels = (int) Math.ceil(PIECE_SIZE * art.density().get());
            piece.setImage(art.image(entry.picture(), pixels, pixels, false));
        }
    }
}
