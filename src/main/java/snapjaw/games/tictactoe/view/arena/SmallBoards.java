package snapjaw.games.tictactoe.view.arena;

import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snapjaw.core.Vec;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.model.Ultimate;
import snapjaw.ui.Theme;
import snapjaw.ui.art.Ease;

/** Draws what Ultimate adds: which boards are open, and where a move would send the other side. */
record SmallBoards(Cells cells) {
    private static final Color TRAY = Color.web("#8a5430", 0.55);
    private static final Color SHADE = Color.web("#c98a3c", 0.34);
    private static final Color CLOSED = Color.web("#f3e0b0", 0.8);
    private static final Color SENT = Color.web("#0e5e6b");
    private static final double RIM = 4;
    private static final double CORNER = 22;

    // When a move's square starts to grow into the board that it sends to, and how long that takes.
    private static final int SENDING_STARTS = 6;
    private static final int SENDING_TICKS = 22;

    /** Under the tiles: the boards that may be played in have a gold tray with a heavy rim. */
    void drawTrays(GraphicsContext g, Position position) {
        g.setStroke(Theme.OUTLINE);
        g.setLineWidth(3);
        for (int board = 0; board < Ultimate.BOARDS; board++) {
            boolean open = has(position.playableBoards(), board);
            fill(g, board, open ? Theme.GOLD : TRAY);
            if (open) {
                outline(g, board, RIM + 1);
            }
        }
    }

    /** Over the tiles: boards that may not be played in lie in shade. */
    void drawShades(GraphicsContext g, Position position) {
        fillEach(g, Ultimate.ALL & ~position.playableBoards(), SHADE);
    }

    /** Over the pieces: boards that are won fade away. */
    void drawClosed(GraphicsContext g, Position position) {
        fillEach(g, position.boardsWon(Side.FIRST) | position.boardsWon(Side.SECOND), CLOSED);
    }

    private void fillEach(GraphicsContext g, int boards, Color colour) {
        IntStream.range(0, Ultimate.BOARDS)
                .filter(board -> has(boards, board))
                .forEach(board -> fill(g, board, colour));
    }

    /** A frame grows from the square just taken into the board that it stands for, which is the rule made visible. */
    void drawSending(GraphicsContext g, Position position, int sinceMove) {
        double progress = (sinceMove - SENDING_STARTS) / (double) SENDING_TICKS;
        if (progress <= 0 || progress >= 1 || position.playableBoards() != 1 << Ultimate.square(position.lastMove())) {
            return;
        }
        double eased = Ease.SMOOTH.at(progress);
        Vec target = cells.boardCentre(Ultimate.square(position.lastMove()));
        Vec centre = cells.centre(position.lastMove()).towards(target, eased);
        double reach = cells.size() / 2 + (cells.size() + RIM) * eased;
        g.setStroke(Theme.OUTLINE);
        g.setLineWidth(10);
        frame(g, centre, reach);
        g.setStroke(Theme.GOLD);
        g.setLineWidth(5);
        frame(g, centre, reach);
    }

    /** Rings the boards that the other side would be sent to. */
    void drawDestination(GraphicsContext g, Position position, int cell) {
        int sentTo = position.play(cell).playableBoards();
        for (int board = 0; board < Ultimate.BOARDS; board++) {
            if (has(sentTo, board)) {
                g.setStroke(Theme.CREAM);
                g.setLineWidth(10);
                outline(g, board, RIM);
                g.setStroke(SENT);
                g.setLineWidth(6);
                g.setLineDashes(11, 13);
                outline(g, board, RIM);
                g.setLineDashes();
            }
        }
    }

    static boolean has(int boards, int board) {
        return (boards >> board & 1) != 0;
    }

    private void fill(GraphicsContext g, int board, Color colour) {
        Vec centre = cells.boardCentre(board);
        double reach = 1.5 * cells.size() + RIM;
        g.setFill(colour);
        g.fillRoundRect(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach, CORNER, CORNER);
    }

    private void outline(GraphicsContext g, int board, double margin) {
        frame(g, cells.boardCentre(board), 1.5 * cells.size() + margin);
    }

    private static void frame(GraphicsContext g, Vec centre, double reach) {
        g.strokeRoundRect(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach, CORNER, CORNER);
    }
}
