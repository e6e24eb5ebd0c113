package snapjaw.games.slide.view.board;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.Direction;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Move;
import snapjaw.games.slide.model.Settled;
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
    private static final double DEAL_SECONDS_ACROSS = 0.25;
    private static final double OPENING_SECONDS = 0.9;
    private static final double SWEEP_SECONDS = 0.3;
    private static final int NOTES_IN_A_SCALE = 8;
    private static final double FINISH_SECONDS = 1.1;
    private static final double ORNAMENT = 92;
    private static final double ORNAMENT_OUTSET = 60;

    private final Arcade arcade;
    private final StackPane frame = new StackPane();
    private final StackPane tray = new StackPane();
    private final StackPane lid = new StackPane();
    private final Arrow arrow;
    private final Region glow = new Region();
    private final Route route = new Route();
    private final Sparkles sparkles;
    private final Group signs;
    private Runnable lineSettled = () -> {};
    private Faces faces;
    private Tiles tiles;
    private Board board;
    private @Nullable Node goal;
    private boolean faceDown;
    private double finished;
    private double openingLeft;

    /** The farthest that this board has got, so that a line which is disturbed and put back is cheered only once. */
    private Settled cheered;

    public BoardView(Arcade arcade, Board board, Faces faces) {
        this.arcade = arcade;
        this.board = board;
        this.faces = faces;
        arrow = new Arrow(arcade.art());
        sparkles = new Sparkles(arcade.art());
        glow.getStyleClass().add("move-glow");
        glow.setManaged(false);
        signs = new Group(glow, route.node(), arrow.node(), sparkles.node());
        signs.setManaged(false);
        cheered = Settled.of(board);
        tiles = new Tiles(arcade.art(), board.grid(), SIDE);
        frame.getStyleClass().add("board-frame");
        frame.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        tray.setId("tray");
        lid.getStyleClass().add("lid");
        lid.setMinSize(0, 0);
        lid.setPrefSize(0, 0);
        lid.setVisible(false);
        frame.getChildren()
                .addAll(tray, lid, ornament("hibiscus", Pos.TOP_LEFT, -1), ornament("lotus", Pos.BOTTOM_RIGHT, 1));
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
        arcade.audio().play("slide/slide");
        glideTo(next, SLIDE_SECONDS, 0);
        if (next.isSolved()) {
            arcade.audio().play("slide/complete");
        } else if (!faceDown) {
            cheer(vacated);
        }
    }

    /** Ends the glide that {@link #slideTo} began. */
    public void snap() {
        tiles.advance(SLIDE_SECONDS);
    }

    /** Marks a line that has just been settled or, failing that, a tile that has come home. */
    private void cheer(int filled) {
        Settled settled = Settled.of(board);
        List<Integer> line = settled.cellsSince(cheered, board.grid());
        cheered = cheered.max(settled);
        if (!line.isEmpty()) {
            arcade.audio().playStep("slide/line", (settled.rows() + settled.columns() - 1) % NOTES_IN_A_SCALE);
            twinkle(line);
            lineSettled.run();
        } else if (board.isHome(filled)) {
            arcade.audio().playStep("slide/home", board.grid().column(filled) % NOTES_IN_A_SCALE);
            twinkle(List.of(filled));
        }
    }

    private void twinkle(List<Integer> cells) {
        for (int i = 0; i < cells.size() && !arcade.comfort().reducedMotion(); i++) {
            double delay = SLIDE_SECONDS / 2 + SWEEP_SECONDS * i / cells.size();
            // In the corner, where it hides no number from a speed-solver.
            Point2D corner = tiles.centre(cells.get(i)).add(new Point2D(1, -1).multiply(tiles.pitch() / 3));
            sparkles.add(corner, tiles.pitch() * 2 / 3, delay);
        }
    }

    public void onLineSettled(Runnable listener) {
        lineSettled = listener;
    }

    /** Flings the tiles to a new scramble. */
    public void deal(Board next) {
        cheered = Settled.of(next);
        glideTo(next, DEAL_SECONDS, DEAL_SECONDS_ACROSS);
    }

    public void jumpTo(Board next) {
        deal(next);
        advance(FINISH_SECONDS);
    }

    /** Shows the picture whole for a moment, and then breaks it up. A move or a press cuts the moment short. */
    public void open() {
        tiles.gather();
        tiles.finish(1);
        finished = 1;
        openingLeft = OPENING_SECONDS;
        signs.setVisible(false);
    }

    /** Says whether there was an opening to end. */
    boolean endOpening() {
        if (openingLeft == 0) {
            return false;
        }
        arcade.audio().play("slide/shuffle");
        send(DEAL_SECONDS, DEAL_SECONDS_ACROSS);
        return true;
    }

    private void glideTo(Board next, double seconds, double secondsAcross) {
        board = next;
        if (!next.grid().equals(tiles.grid())) {
            tiles = new Tiles(arcade.art(), next.grid(), SIDE);
            mount();
        }
        unmark();
        send(seconds, secondsAcross);
    }

    /** Sends each tile to its cell. The last takes {@code secondsAcross} longer than the first. */
    private void send(double seconds, double secondsAcross) {
        openingLeft = 0;
        signs.setVisible(true);
        glow.setVisible(false);
        if (finished > 0 && !board.isSolved()) {
            finished = 0;
            tiles.finish(0);
        }
        tiles.markGap(board.blank());
        int cells = board.grid().cells();
        for (int cell = 0; cell < cells; cell++) {
            if (cell != board.blank()) {
                tiles.at(board, cell).glide(tiles.corner(cell), seconds + secondsAcross * cell / cells);
            }
        }
    }

    private void mount() {
        tiles.paint(faces);
        tiles.turnFaceDown(faceDown);
        tiles.pane().getChildren().add(signs);
        tray.getChildren().setAll(tiles.pane());
        goal = null;
    }

    public void advance(double seconds) {
        tiles.advance(seconds);
        arrow.advance(seconds);
        sparkles.advance(seconds);
        if (openingLeft > seconds) {
            openingLeft -= seconds;
        } else {
            endOpening();
        }
        if (board.isSolved() && finished < 1) {
            finished = Math.min(1, finished + seconds / FINISH_SECONDS);
            tiles.finish(finished);
        }
    }

    /** Marks the tile that a move pushes, until the next move. */
    public void point(Move move) {
        route.hide();
        arrow.show(move, tiles.centre(board.blank()), tiles.pitch());
    }

    /** Marks the tile in one cell as bound for another, until the next move. */
    public void mark(int from, int to) {
        arrow.hide();
        route.show(tiles.centre(from), tiles.centre(to), tiles.pitch());
    }

    public void unmark() {
        arrow.hide();
        route.hide();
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
        if (faces instanceof Faces.Picture picture) {
            return whole(picture, grid, side);
        }
        Tiles solved = new Tiles(arcade.art(), grid, side);
        solved.paint(faces);
        solved.pane().getStyleClass().add("finished-board");
        solved.pane().getChildren().forEach(tile -> tile.setId(null));
        return solved.pane();
    }

    private static Node whole(Faces.Picture picture, Grid grid, double side) {
        double pitch = Tiles.pitchOf(grid, side);
        ImageView view = new ImageView(picture.image());
        view.setViewport(picture.window(grid));
        view.setFitWidth(pitch * grid.width());
        view.setFitHeight(pitch * grid.height());
        return view;
    }

    /** Lights the tiles that a click would push, until they move. */
    void light(Optional<Move> move) {
        move.ifPresent(push -> Arrow.surround(glow, push, tiles.centre(board.blank()), tiles.pitch()));
        glow.setVisible(move.isPresent());
    }

    /** Holds the tiles of a move part of the way along it, under a dragging pointer. */
    void hold(Move move, double share) {
        glow.setVisible(false);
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
        send(SLIDE_SECONDS, 0);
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
