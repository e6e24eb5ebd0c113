package snapjaw.games.tictactoe.view;

import java.util.Comparator;
import java.util.function.IntConsumer;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Ultimate;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.view.arena.Arena;
import snapjaw.games.tictactoe.view.arena.BoardView;
import snapjaw.ui.Text;

/** Turns the mouse and the keys into cells of the board. */
final class BoardInput {
    private static final int KEYPAD_SIDE = 3;

    private final Arena arena;
    private final BoardView board;
    private final IntConsumer chosen;

    BoardInput(Arena arena, IntConsumer chosen) {
        this.arena = arena;
        this.board = arena.board();
        this.chosen = chosen;
        board.node().setOnMouseMoved(event -> point(cellUnder(event), false));
        board.node().setOnMouseExited(event -> board.point(Position.NO_CELL, false));
        board.node().setOnMousePressed(event -> {
            if (event.getButton() == MouseButton.PRIMARY && cellUnder(event) != Position.NO_CELL) {
                point(cellUnder(event), false);
                chosen.accept(board.pointed());
            }
        });
    }

    private int cellUnder(MouseEvent event) {
        return board.cellAt(event.getX(), event.getY());
    }

    /** Moves the cursor. The first press only shows it. */
    void step(int across, int down) {
        Variant variant = board.position().variant();
        int from = board.pointed();
        if (from == Position.NO_CELL) {
            point(nearestToTheAction(), true);
        } else {
            int column = Math.clamp(variant.column(from) + (long) across, 0, variant.width() - 1);
            int row = Math.clamp(variant.row(from) + (long) down, 0, variant.height() - 1);
            point(variant.cell(column, row), true);
        }
    }

    /** Plays at the cursor or, if there is none yet, shows it. */
    void place() {
        if (board.pointed() == Position.NO_CELL) {
            step(0, 0);
        } else {
            chosen.accept(board.pointed());
        }
    }

    /**
     * Plays by number on a 3x3 board, or within the one board that Ultimate allows. The digits count in reading order,
     * and the keypad is taken as it is laid out.
     */
    void digit(KeyCode key) {
        int digit = key.getName().charAt(key.getName().length() - 1) - '1';
        boolean keypad = key.getCode() >= KeyCode.NUMPAD0.getCode();
        int row = keypad ? KEYPAD_SIDE - 1 - digit / KEYPAD_SIDE : digit / KEYPAD_SIDE;
        int square = row * KEYPAD_SIDE + digit % KEYPAD_SIDE;
        Position position = board.position();
        if (digit >= 0 && position.variant().equals(Variant.CLASSIC)) {
            chosen.accept(square);
        } else if (digit >= 0 && Integer.bitCount(position.playableBoards()) == 1) {
            chosen.accept(Ultimate.cell(Integer.numberOfTrailingZeros(position.playableBoards()), square));
        }
    }

    void moveCursorTo(int cell) {
        point(cell, true);
    }

    /** In Ultimate, carries the cursor into the board that must be played in. */
    void follow() {
        Position position = board.position();
        boolean lost = position.playableBoards() != 0 && !position.isLegal(board.pointed());
        if (lost && board.hasCursor()) {
            point(nearestToTheAction(), true);
        }
    }

    private int nearestToTheAction() {
        Position position = board.position();
        Variant variant = position.variant();
        int focus = position.lastMove();
        if (Integer.bitCount(position.playableBoards()) == 1) {
            focus = Ultimate.cell(Integer.numberOfTrailingZeros(position.playableBoards()), 4);
        } else if (focus == Position.NO_CELL) {
            focus = variant.cell(variant.width() / 2, variant.height() / 2);
        }
        Point2D centre = board.inScene(focus);
        return position.legalMoves().stream()
                .min(Comparator.comparingDouble(cell -> board.inScene(cell).distance(centre)))
                .orElse(focus);
    }

    private void point(int cell, boolean byKeys) {
        board.point(cell, byKeys);
        if (cell != Position.NO_CELL) {
            arena.watch(cell);
            Position position = board.position();
            String holds = position.owner(cell)
                    .map(side -> arena.motif().pieceName(arena.setup(), side))
                    .orElse(Text.of("tictactoe.piece.none"));
            board.node().setAccessibleText(position.variant().cellName(cell) + ": " + holds);
        }
    }
}
