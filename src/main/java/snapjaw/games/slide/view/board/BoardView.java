package snapjaw.games.slide.view.board;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.Direction;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Move;
import snapjaw.ui.Arcade;

/**
 * A board in its frame, as it looks and sounds in play, in a review and in a replay. It is told finished positions and
 * catches up with them, so its animation can never hold up a move. Time passes only through {@link #advance}.
 */
public final class BoardView {
    /** The board's longer side, in stage units. */
    public static final double SIDE = 600;

    private static final double SLIDE_SECONDS = 0.12;
    private static final double DEAL_SECONDS = 0.3;
    private static final double FINISH_SECONDS = 1.1;
    private static final double ORNAMENT = 92;
    private static final double ORNAMENT_OUTSET = 60;

    private final Arcade arcade;
    private final StackPane frame = new StackPane();
    private final StackPane tray = new StackPane();
    private final StackPane lid = new StackPane();
    private final Arrow arrow;
    private Faces faces;
    private Tiles tiles;
    private Board board;
    private @Nullable Node goal;
    private boolean faceDown;
    private double finished;

    public BoardView(Arcade arcade, Board board, Faces faces) {
        this.arcade = arcade;
        this.board = board;
        this.faces = faces;
        arrow = new Arrow(arcade.art());
        tiles = new Tiles(arcade.art(), board.grid(), SIDE);
        frame.getStyleClass().add("board-frame");
        frame.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        tray.setId("tray");
        lid.getStyleClass().add("lid");
        lid.setMinSize(0, 0);
        lid.setPrefSize(0, 0);
        lid.setVisible(false);
        frame.getChildren()
                .addAll(tray, lid, ornament("reeds", Pos.TOP_LEFT, -1), ornament("lotus", Pos.BOTTOM_RIGHT, 1));
        mount();
        jumpTo(board);
    }

    private Node ornament(String name, Pos corner, int outwards) {
        StackPane holder = new StackPane(arcade.art().view("slide/" + name, ORNAMENT, ORNAMENT));
        holder.setAlignment(corner);
        holder.setMinSize(0, 0);
        holder.setPrefSize(0, 0);
        holder.setTranslateX(outwards * ORNAMENT_OUTSET);
        holder.setTranslateY(outwards * ORNAMENT_OUTSET);
        holder.setMouseTransparent(true);
        return holder;
    }

    public Node node() {
        return frame;
    }

    public Board board() {
        return board;
    }

    public void paint(Faces newFaces) {
        faces = newFaces;
        tiles.paint(faces);
    }

    /** Slides the tiles to a board that is a move away, with the sound of it. */
    public void slideTo(Board next) {
        if (!next.grid().equals(board.grid())) {
            arcade.audio().play("slide/stage");
            deal(next);
            return;
        }
        int vacated = board.blank();
        if (next.isSolved()) {
            arcade.audio().play("slide/complete");
        } else if (!faceDown && next.tileAt(vacated) == vacated + 1) {
            arcade.audio().playStep("slide/home", vacated % board.grid().width() % 8);
        }
        arcade.audio().play("slide/slide");
        glideTo(next, SLIDE_SECONDS);
    }

    /** Flings the tiles to a new scramble. */
    public void deal(Board next) {
        glideTo(next, DEAL_SECONDS);
    }

    public void jumpTo(Board next) {
        deal(next);
        advance(Math.max(DEAL_SECONDS, FINISH_SECONDS));
    }

    private void glideTo(Board next, double seconds) {
        board = next;
        if (!next.grid().equals(tiles.grid())) {
            tiles = new Tiles(arcade.art(), next.grid(), SIDE);
            mount();
        }
        if (finished > 0 && !next.isSolved()) {
            finished = 0;
            tiles.finish(0);
        }
        arrow.hide();
        tiles.markGap(next.blank());
        for (int cell = 0; cell < next.grid().cells(); cell++) {
            if (cell != next.blank()) {
                tiles.at(next, cell).glide(tiles.corner(cell), seconds);
            }
        }
    }

    private void mount() {
        tiles.paint(faces);
        tiles.turnFaceDown(faceDown);
        tiles.pane().getChildren().add(arrow.node());
        tray.getChildren().setAll(tiles.pane());
        goal = null;
    }

    public void advance(double seconds) {
        tiles.advance(seconds);
        arrow.advance(seconds);
        if (board.isSolved() && finished < 1) {
            finished = Math.min(1, finished + seconds / FINISH_SECONDS);
            tiles.finish(finished);
        }
    }

    /** Marks the tile that a move pushes, until the next move. */
    public void point(Move move) {
        arrow.show(move, tiles.centre(board.blank()), tiles.pitch());
    }

    public void turnFaceDown(boolean down) {
        faceDown = down;
        tiles.turnFaceDown(down);
    }

    /** Shuts a lid over the tiles, so that a pause is no time to think. */
    public void close(boolean closed) {
        lid.setVisible(closed);
        tray.setVisible(!closed);
    }

    /** Lays the finished board over the tiles. */
    public void peek(boolean peeking) {
        if (peeking && goal == null) {
            goal = finishedBoard(arcade, board.grid(), faces, SIDE);
            goal.setId("peek");
            tray.getChildren().add(goal);
        } else if (!peeking && goal != null) {
            tray.getChildren().remove(goal);
            goal = null;
        }
    }

    /** A still picture of a solved board. */
    public static Node finishedBoard(Arcade arcade, Grid grid, Faces faces, double side) {
        Tiles solved = new Tiles(arcade.art(), grid, side);
        solved.paint(faces);
        solved.finish(faces instanceof Faces.Picture ? 1 : 0);
        solved.pane().getStyleClass().add("finished-board");
        solved.pane().getChildren().forEach(tile -> tile.setId(null));
        return solved.pane();
    }

    /** Holds the tiles of a move part of the way along it, under a dragging pointer. */
    void hold(Move move, double share) {
        Direction way = move.direction();
        Point2D offset = new Point2D(way.dx(), way.dy()).multiply(share * tiles.pitch());
        cellsOf(move)
                .forEach(cell -> tiles.at(board, cell).jump(tiles.corner(cell).add(offset)));
    }

    /** Answers a press on a tile that can't move. */
    void rattle(int cell) {
        arcade.audio().play("slide/stuck");
        tiles.at(board, cell).rattle();
    }

    /** Lets held tiles spring back. */
    void release() {
        glideTo(board, SLIDE_SECONDS);
    }

    /** A point of the scene, in cells from the board's top left corner. */
    Point2D inCells(double sceneX, double sceneY) {
        return tiles.pane().sceneToLocal(sceneX, sceneY).multiply(1 / tiles.pitch());
    }

    Optional<Integer> cellAt(Point2D inCells) {
        int column = (int) Math.floor(inCells.getX());
        int row = (int) Math.floor(inCells.getY());
        Grid grid = board.grid();
        boolean inside = column >= 0 && column < grid.width() && row >= 0 && row < grid.height();
        return inside ? Optional.of(row * grid.width() + column) : Optional.empty();
    }

    /** From the blank outwards. */
    private List<Integer> cellsOf(Move move) {
        return Stream.iterate(board.blank(), cell -> board.grid().source(cell, move.direction()))
                .skip(1)
                .limit(move.tiles())
                .toList();
    }
}
