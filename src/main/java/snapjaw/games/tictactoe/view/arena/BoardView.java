package snapjaw.games.tictactoe.view.arena;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Pane;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.TextAlignment;
import snapjaw.core.Vec;
import snapjaw.games.tictactoe.bout.Setup;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.solver.Verdict;
import snapjaw.ui.RunView;
import snapjaw.ui.StageCanvas;
import snapjaw.ui.art.Ease;

/** The board on screen: a position, and whatever the player or the coach is pointing out on it. */
public final class BoardView {
    private static final String MARKS = "tictactoe/marks/";
    private static final int HINT_TICKS = 16;

    /** The last move's star lies this share of a cell off the middle. */
    private static final double STAR_OFFSET = 0.33;

    // Marks grow with the cells only within these multiples of their drawn size.
    private static final double SMALLEST_STAR = 0.17;
    private static final double LARGEST_STAR = 0.3;
    private static final double SMALLEST_BULB = 0.42;
    private static final double LARGEST_BULB = 1.2;
    private static final double LARGEST_FLAG = 0.6;

    private final RunView.Host host;
    private final Pane pane;
    private final StageCanvas canvas;
    private final Leavers leavers = new Leavers();
    private Position position;
    private Cells cells;
    private Ground ground;
    private Pieces pieces;
    private List<Integer> forbidden = List.of();
    private List<Integer> dangers = List.of();
    private List<Integer> tried = List.of();
    private Map<Integer, Verdict> verdicts = Map.of();
    private List<Integer> order = List.of();
    private int pointed = Position.NO_CELL;
    private int hint = Position.NO_CELL;
    private int hintAge;
    private boolean cursorShown;
    private boolean inviting;
    private boolean stale = true;

    BoardView(RunView.Host host, Pane pane, Setup setup, Motif motif, Position position) {
        this.host = host;
        this.pane = pane;
        this.position = position;
        canvas = new StageCanvas(host.arcade().viewport(), pane);
        lay(setup, motif, position);
    }

    /** Sweeps the board, and shows a position with nothing dropping in. */
    void reset(Setup setup, Motif motif, Position shown) {
        leavers.lift(pieces.missingFrom(shown));
        lay(setup, motif, shown);
    }

    private void lay(Setup setup, Motif motif, Position shown) {
        cells = new Cells(shown.variant());
        ground = new Ground(cells, motif, host.sprites());
        pieces = new Pieces(host, setup, motif, shown);
        pointed = pointed < shown.variant().cellCount() ? pointed : Position.NO_CELL;
        show(shown);
    }

    void load() {
        ground.load();
        pieces.load();
    }

    void show(Position next) {
        if (!next.equals(position)) {
            hint = Position.NO_CELL;
            verdicts = Map.of();
            dangers = List.of();
        }
        position = next;
        leavers.lift(pieces.missingFrom(next));
        pieces.show(next);
        forbidden = next.winner().isPresent()
                ? List.of()
                : IntStream.range(0, next.variant().cellCount())
                        .filter(next::isForbidden)
                        .boxed()
                        .toList();
        stale = true;
    }

    public Pane node() {
        return pane;
    }

    public Position position() {
        return position;
    }

    /** The cell under a point of {@link #node()}, or {@link Position#NO_CELL}. */
    public int cellAt(double x, double y) {
        return cells.at(new Vec(x, y).minus(middle()));
    }

    public Point2D inScene(int cell) {
        Vec at = cells.centre(cell).plus(middle());
        return pane.localToScene(at.x(), at.y());
    }

    /** Whether a person may play now. Only then is their move previewed. */
    public void setInviting(boolean open) {
        inviting = open;
        stale = true;
    }

    /** Marks the cell under the mouse or, with a cursor round it, the one that the keys have reached. */
    public void point(int cell, boolean withCursor) {
        stale |= cell != pointed || withCursor != cursorShown;
        pointed = cell;
        cursorShown = withCursor;
    }

    public boolean hasCursor() {
        return cursorShown;
    }

    public int pointed() {
        return pointed;
    }

    /** Lights a bulb on a cell, until the position changes. */
    public void showHint(int cell) {
        hint = cell;
        hintAge = 0;
        stale = true;
    }

    public int hint() {
        return hint;
    }

    /** Flags cells where the other side is about to strike, until the position changes. */
    public void showDangers(List<Integer> flagged) {
        dangers = flagged;
        stale = true;
    }

    public List<Integer> dangers() {
        return dangers;
    }

    /** Marks the cells that a puzzle's solver has tried in vain. */
    public void showTried(List<Integer> wrong) {
        tried = wrong;
        stale = true;
    }

    public List<Integer> tried() {
        return tried;
    }

    /** Lays verdicts over the cells, until the position changes. */
    public void showOdds(Map<Integer, Verdict> byCell) {
        verdicts = byCell;
        stale = true;
    }

    /** Numbers the pieces, given the cells of a game in the order in which they were taken; with none, stops. */
    public void number(List<Integer> cellsInOrder) {
        order = cellsInOrder;
        stale = true;
    }

    public Map<Integer, Verdict> odds() {
        return verdicts;
    }

    void tick() {
        stale |= pieces.tick();
        stale |= leavers.tick();
        if (hintAge < HINT_TICKS) {
            hintAge++;
            stale = true;
        }
    }

    void paintIfDue() {
        if (stale) {
            paint();
        }
    }

    void paint() {
        stale = false;
        canvas.paint(g -> {
            g.translate(middle().x(), middle().y());
            g.setLineCap(StrokeLineCap.ROUND);
            g.setTextAlign(TextAlignment.CENTER);
            g.setTextBaseline(VPos.CENTER);
            g.translate(0, pieces.jolt());
            drawPosition(g);
            drawMarks(g);
            leavers.draw(g);
            pieces.drawEffects(g);
            new Numbers(cells, ground.motif())
                    .draw(g, order.stream().limit(position.stoneCount()).toList());
        });
    }

    private void drawPosition(GraphicsContext g) {
        SmallBoards boards = new SmallBoards(cells);
        boolean previewing = inviting && position.isLegal(pointed);
        ground.drawFrame(g, pointed);
        if (cells.isUltimate()) {
            boards.drawTrays(g, position);
        }
        ground.drawCells(g);
        if (cells.isUltimate()) {
            boards.drawShades(g, position);
        }
        pieces.drawStones(g);
        if (cells.isUltimate()) {
            boards.drawClosed(g, position);
            pieces.drawClaims(g);
            boards.drawSending(g, position, pieces.sinceMove());
            if (previewing) {
                boards.drawDestination(g, position, pointed);
            }
        }
        if (previewing) {
            pieces.drawGhost(g, pointed);
        }
    }

    private void drawMarks(GraphicsContext g) {
        new Odds(cells, host.sprites()).draw(g, verdicts, pointed);
        dangers.forEach(cell -> mark(g, "danger", cells.centre(cell), Math.min(cells.artScale(), LARGEST_FLAG)));
        tried.forEach(cell -> mark(g, "tried", cells.centre(cell), Math.min(cells.artScale(), LARGEST_FLAG)));
        forbidden.forEach(cell -> mark(g, "forbidden", cells.centre(cell), cells.artScale()));
        if (position.lastMove() != Position.NO_CELL && position.winningLine().isEmpty() && order.isEmpty()) {
            drawLastMove(g);
        }
        if (hint != Position.NO_CELL) {
            Vec at = cells.centre(hint);
            double size = Ease.POP.at((hintAge + 1.0) / HINT_TICKS);
            host.sprites()
                    .get(MARKS + "hint", Math.clamp(cells.artScale(), SMALLEST_BULB, LARGEST_BULB))
                    .draw(g, at.x(), at.y(), 0, size, size);
        }
        if (cursorShown && pointed != Position.NO_CELL) {
            mark(g, "cursor", cells.centre(pointed), cells.artScale() + 0.1);
        }
    }

    /** A star: in the middle of a stone, or on the corner of any other piece. */
    private void drawLastMove(GraphicsContext g) {
        double corner = ground.motif().hasStones(position.variant()) ? 0 : cells.size() * STAR_OFFSET;
        Vec at = cells.centre(position.lastMove()).plus(new Vec(-corner, -corner));
        mark(g, "last", at, Math.clamp(cells.artScale() / 2, SMALLEST_STAR, LARGEST_STAR));
    }

    private void mark(GraphicsContext g, String name, Vec at, double size) {
        host.sprites().get(MARKS + name, size).draw(g, at.x(), at.y());
    }

    private Vec middle() {
        return new Vec(pane.getPrefWidth() / 2, pane.getPrefHeight() / 2);
    }
}
