package snapjaw.games.slide.view;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Puzzle;
import snapjaw.games.slide.view.board.BoardView;
import snapjaw.games.slide.view.board.Faces;
import snapjaw.ui.Arcade;

/** The small finished picture beside the board, on which a ring shows where a tile belongs. */
final class Goal {
    private static final double SIDE = 240;

    private final Arcade arcade;
    private final StackPane node = new StackPane();
    private final Region ring = new Region();
    private Board board;
    private boolean blindfolded;
    private Optional<Integer> pointedCell = Optional.empty();
    private Faces faces = new Faces.Plain();

    Goal(Arcade arcade, Board board) {
        this.arcade = arcade;
        this.board = board;
        ring.setId("belongs");
        ring.setManaged(false);
        ring.setVisible(false);
    }

    Node node() {
        return node;
    }

    void paint(Puzzle puzzle) {
        Album.keepPainting(arcade, node, puzzle.picture(), puzzle.grid(), SIDE, painted -> {
            faces = painted;
            draw();
        });
    }

    /** Takes the shape of each board of a relay. */
    void follow(Board next, boolean faceDown) {
        boolean reshaped = !next.grid().equals(board.grid());
        board = next;
        blindfolded = faceDown;
        if (reshaped) {
            pointedCell = Optional.empty();
            draw();
        }
        placeRing();
    }

    void pointAt(Optional<Integer> cell) {
        pointedCell = cell;
        placeRing();
    }

    private void draw() {
        node.getChildren().setAll(BoardView.finishedBoard(arcade, board.grid(), faces, SIDE), ring);
    }

    /** A number tells its own place, so only pictures get the ring. */
    private void placeRing() {
        int tile = pointedCell.map(board::tileAt).orElse(Board.BLANK);
        ring.setVisible(tile != Board.BLANK && faces instanceof Faces.Picture && !blindfolded && !board.isSolved());
        if (ring.isVisible()) {
            Grid grid = board.grid();
            int home = Board.home(grid, tile);
            double pitch = node.getChildren().getFirst().getLayoutBounds().getWidth() / grid.width();
            ring.resizeRelocate(grid.column(home) * pitch, grid.row(home) * pitch, pitch, pitch);
        }
    }
}
