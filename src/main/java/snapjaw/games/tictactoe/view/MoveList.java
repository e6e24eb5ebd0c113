package snapjaw.games.tictactoe.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import snapjaw.core.History;
import snapjaw.games.tictactoe.model.Match;
import snapjaw.games.tictactoe.model.Move;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.model.Transcript;
import snapjaw.games.tictactoe.view.arena.Arena;
import snapjaw.games.tictactoe.view.arena.Motif;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.art.Art;

/** The moves of a game, one to a row, with the latest in view. */
final class MoveList {
    /** A move's number, its piece and its cell. One of Swap2's picks has no number, as it has no piece to carry one. */
    record Row(String number, String picture, String words) {}

    private static final double PIECE_SIZE = 24;
    private static final int ROWS_ABOVE = 2;

    private final ListView<Row> list;

    MoveList(Art art, ListView<Row> list) {
        this.list = list;
        list.setCellFactory(view -> new RowCell(art));
        // A list can't scroll truly until it has been laid out.
        list.heightProperty().subscribe(() -> Platform.runLater(this::scrollToMarked));
    }

    /** Lists a game, and marks the last of its first {@code played} moves. */
    void show(Arena arena, Transcript game, int played) {
        History<Match, Move> history = game.replay();
        List<Row> rows = new ArrayList<>();
        for (Move move : game.moves()) {
            Position before = history.after(rows.size()).position();
            if (move instanceof Move.Place) {
                String piece = arena.motif().pieceArt(arena.setup(), before.toMove());
                rows.add(new Row(String.valueOf(before.stoneCount() + 1), piece, words(arena, move)));
            } else {
                rows.add(new Row("", Motif.NO_PIECE, words(arena, move)));
            }
        }
        if (!rows.equals(list.getItems())) {
            list.getItems().setAll(rows);
        }
        list.getSelectionModel().clearAndSelect(played - 1);
        scrollToMarked();
    }

    private void scrollToMarked() {
        list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - ROWS_ABOVE));
    }

    static String words(Arena arena, Move move) {
        return switch (move) {
            case Move.Place place -> arena.setup().variant().cellName(place.cell());
            case Move.Pick.TWO -> Text.of("tictactoe.pick.two");
            case Move.Pick.BLACK -> Text.of("tictactoe.pick", arena.motif().pieceName(arena.setup(), Side.FIRST));
            case Move.Pick.WHITE -> Text.of("tictactoe.pick", arena.motif().pieceName(arena.setup(), Side.SECOND));
        };
    }

    /** Tells how many moves lead up to and include a row that is clicked. */
    void onChosen(IntConsumer action) {
        list.setOnMouseClicked(event -> action.accept(list.getSelectionModel().getSelectedIndex() + 1));
    }

    private static final class RowCell extends ListCell<Row> {
        private final Label number = Labels.of("", "move-number");
        private final ImageView piece = new ImageView();
        private final Art art;
        private final HBox lead;

        RowCell(Art art) {
            this.art = art;
            piece.setFitWidth(PIECE_SIZE);
            piece.setFitHeight(PIECE_SIZE);
            lead = new HBox(number, piece);
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(row == null ? null : lead);
            setText(row == null ? "" : row.words());
            if (row != null) {
                number.setText(row.number());
                // Not an ArtView: while that loaded, a reused cell would show the other side's piece.
                int pixels = (int) Math.ceil(PIECE_SIZE * art.density().get());
                piece.setImage(art.image(row.picture(), pixels, pixels, false));
            }
        }
    }
}
