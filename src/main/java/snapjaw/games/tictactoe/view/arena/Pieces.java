package snapjaw.games.tictactoe.view.arena;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snapjaw.core.Vec;
import snapjaw.games.tictactoe.bout.Setup;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.model.Ultimate;
import snapjaw.ui.RunView;
import snapjaw.ui.Theme;
import snapjaw.ui.art.Ease;
import snapjaw.ui.art.Particles;
import snapjaw.ui.art.Sprite;

/** The pieces on the board. They drop into place, with dust and a sound, and a winning line draws itself. */
final class Pieces {
    private static final int DROP_TICKS = 14;
    private static final int LANDING_TICK = 5;
    private static final int LINE_DELAY_TICKS = 12;
    private static final int LINE_TICKS = 24;

    /** How far the other pieces fade, to set off a winning line. */
    private static final double ECLIPSE = 0.3;

    /** By now the last confetti has fallen. */
    private static final int SETTLED_TICKS = 100;

    private final RunView.Host host;
    private final Setup setup;
    private final Cells cells;
    private final Motif motif;
    private final Particles particles = new Particles();
    private Position position;
    private Position before;
    private int sinceMove = SETTLED_TICKS;

    Pieces(RunView.Host host, Setup setup, Motif motif, Position position) {
        this.host = host;
        this.setup = setup;
        this.motif = motif;
        this.position = position;
        before = position;
        cells = new Cells(position.variant());
    }

    void load() {
        for (Side side : Side.values()) {
            sprite(side, 1);
        }
    }

    /** Moves on to another position. Whatever is new in it drops in. */
    void show(Position next) {
        if (next.equals(position)) {
            return;
        }
        before = position;
        position = next;
        particles.clear();
        boolean added = next.stoneCount() > before.stoneCount();
        sinceMove = added ? 0 : SETTLED_TICKS;
        if (added) {
            Side mover = next.toMove().other();
            host.arcade().audio().play("tictactoe/" + motif.piece(setup, mover));
            particles.burst(motif.dust(cells.size()), cells.centre(next.lastMove()), (int) (4 + cells.size() / 14));
            if (cells.isUltimate() && next.boardsWon(mover) != before.boardsWon(mover)) {
                host.arcade().audio().playStep("tictactoe/claim", Integer.bitCount(next.boardsWon(mover)) - 1);
                particles.burst(motif.confetti(), cells.boardCentre(Ultimate.board(next.lastMove())), 12);
            }
        }
    }

    /** The pieces on show that another position on the same board doesn't have. */
    List<Leavers.Piece> missingFrom(Position next) {
        if (!next.variant().equals(position.variant())
                || host.arcade().comfort().reducedMotion()) {
            return List.of();
        }
        return IntStream.range(0, position.variant().cellCount())
                .filter(cell -> !position.isEmpty(cell) && next.isEmpty(cell))
                .mapToObj(cell -> new Leavers.Piece(sprite(position.owner(cell).orElseThrow(), 1), cells.centre(cell)))
                .toList();
    }

    /** Returns whether anything is still moving. */
    boolean tick() {
        if (sinceMove >= SETTLED_TICKS) {
            return false;
        }
        sinceMove++;
        particles.tick();
        List<Integer> line = position.winningLine();
        for (int i = 0; i < line.size(); i++) {
            if (sinceMove == reached(i)) {
                particles.burst(motif.confetti(), cells.centre(line.get(i)), 10);
                host.arcade()
                        .audio()
                        .playStep(motif == Motif.BATTLEFIELD ? "tictactoe/blast" : "tictactoe/line", 2 * i);
            }
        }
        return !line.isEmpty() || sinceMove <= SETTLED_TICKS * 0.6;
    }

    /** The ticks since the last piece was added, for motion that follows from it and that a player may turn off. */
    int sinceMove() {
        return host.arcade().comfort().reducedMotion() ? SETTLED_TICKS : sinceMove;
    }

    /** The tick at which the winning line reaches one of its pieces. */
    private int reached(int index) {
        return LINE_DELAY_TICKS
                + LINE_TICKS * index / Math.max(1, position.winningLine().size() - 1);
    }

    /** How far the board is knocked down: by a piece that lands or, on the battlefield, by the line blowing up. */
    double jolt() {
        if (host.arcade().comfort().reducedMotion()) {
            return 0;
        }
        boolean exploding =
                motif == Motif.BATTLEFIELD && !position.winningLine().isEmpty();
        int since = sinceMove - (exploding ? LINE_DELAY_TICKS : LANDING_TICK);
        int lasting = exploding ? LINE_TICKS + DROP_TICKS : DROP_TICKS;
        double strength = exploding ? 7 : cells.size() / 50;
        return since < 0 || since >= lasting
                ? 0
                : Math.rint(strength * Math.cos(since * 0.9) * (1 - since / (double) lasting));
    }

    void drawStones(GraphicsContext g) {
        for (int cell = 0; cell < position.variant().cellCount(); cell++) {
            if (!position.isEmpty(cell)) {
                draw(g, sprite(position.owner(cell).orElseThrow(), 1), cell, before.isEmpty(cell));
            }
        }
    }

    /** Ultimate: a giant piece on each board that is won. */
    void drawClaims(GraphicsContext g) {
        for (Side side : Side.values()) {
            for (int board = 0; board < Ultimate.BOARDS; board++) {
                if (SmallBoards.has(position.boardsWon(side), board)) {
                    draw(g, sprite(side, 3), Ultimate.cell(board, 4), !SmallBoards.has(before.boardsWon(side), board));
                }
            }
        }
    }

    private void draw(GraphicsContext g, Sprite piece, int cell, boolean fresh) {
        Vec at = cells.centre(cell);
        int place = position.winningLine().indexOf(cell);
        double cheer = place < 0 ? 0 : (sinceMove - reached(place)) / (double) DROP_TICKS;
        if (fresh && sinceMove < DROP_TICKS) {
            double progress = sinceMove / (double) DROP_TICKS;
            double size = 1.7 - 0.7 * Ease.POP.at(progress);
            g.setGlobalAlpha(Math.min(1, 0.4 + 3 * progress));
            piece.draw(g, at.x(), at.y(), -0.5 * (1 - Ease.OUT.at(progress)), size, size);
            g.setGlobalAlpha(1);
        } else if (cheer > 0 && cheer < 1) {
            double size = 1 + 0.3 * Math.sin(Math.PI * cheer);
            piece.draw(g, at.x(), at.y(), 0, size, size);
        } else {
            boolean eclipsed = place < 0 && !position.winningLine().isEmpty();
            g.setGlobalAlpha(
                    eclipsed ? 1 - ECLIPSE * Ease.OUT.at((sinceMove - LINE_DELAY_TICKS) / (double) LINE_TICKS) : 1);
            piece.draw(g, at.x(), at.y());
            g.setGlobalAlpha(1);
        }
    }

    /** A faint piece, where the side to move is about to play. */
    void drawGhost(GraphicsContext g, int cell) {
        g.setGlobalAlpha(0.45);
        sprite(position.toMove(), 1)
                .draw(g, cells.centre(cell).x(), cells.centre(cell).y());
        g.setGlobalAlpha(1);
    }

    void drawEffects(GraphicsContext g) {
        List<Integer> line = position.winningLine();
        if (!line.isEmpty() && sinceMove > LINE_DELAY_TICKS) {
            Vec from = cells.centre(line.getFirst());
            Vec to = cells.centre(line.getLast());
            double width = Math.clamp(cells.size() * (cells.isUltimate() ? 0.3 : 0.1), 5, 16);
            Vec overhang = to.minus(from).unit().times(3 * width);
            Vec start = from.minus(overhang);
            Vec tip =
                    start.towards(to.plus(overhang), Math.min(1, (sinceMove - LINE_DELAY_TICKS) / (double) LINE_TICKS));
            stroke(g, start, tip, Theme.OUTLINE, width * 1.25 + 3);
            stroke(g, start, tip, Theme.GOLD, width);
            stroke(g, start, tip, Theme.CREAM, width / 4);
        }
        particles.draw(g, host.sprites(), 0);
    }

    private static void stroke(GraphicsContext g, Vec from, Vec to, Color colour, double width) {
        g.setStroke(colour);
        g.setLineWidth(width);
        g.strokeLine(from.x(), from.y(), to.x(), to.y());
    }

    private Sprite sprite(Side side, int cellsAcross) {
        double fill = (position.variant().hasGomokuBoard() ? 1.08 : 0.92) * (motif == Motif.BATTLEFIELD ? 1.08 : 1);
        return host.sprites().get(motif.pieceArt(setup, side), cells.artScale() * fill * cellsAcross);
    }
}
