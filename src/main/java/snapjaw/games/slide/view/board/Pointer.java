package snapjaw.games.slide.view.board;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.Move;

/** Turns clicks, drags and hovering on a board into moves. */
public final class Pointer {
    /** A drag that has gone this share of a cell, and then returns to half of that, is taken back. */
    private static final double DELIBERATE = 0.3;

    /** A fast sweep is followed in steps of this share of a cell, so that it skips none. */
    private static final double SWEEP_STEP = 0.1;

    /** A move whose tiles are under the pointer, and the board that it was meant for. */
    private record Grip(Board board, Move move, Point2D start) {}

    private final BoardView view;
    private final BooleanSupplier hovering;
    private final BooleanSupplier snapping;
    private final Consumer<Move> mover;
    private final ObjectProperty<Optional<Integer>> pointedCell = new SimpleObjectProperty<>(Optional.empty());
    private @Nullable Grip grip;
    private double farthest;

    /** Null until the pointer has found the blank: merely crossing the board must not start the clock. */
    private @Nullable Point2D leading;

    /** While snapping, a press moves at once, and there is no drag to take back. */
    public Pointer(BoardView view, BooleanSupplier hovering, BooleanSupplier snapping, Consumer<Move> mover) {
        this.view = view;
        this.hovering = hovering;
        this.snapping = snapping;
        this.mover = mover;
        view.node().setOnMousePressed(this::press);
        view.node().setOnMouseDragged(this::drag);
        view.node().setOnMouseReleased(this::release);
        view.node().setOnMouseMoved(this::hover);
        view.node().setOnMouseExited(event -> {
            view.light(Optional.empty());
            pointedCell.set(Optional.empty());
        });
    }

    public ObservableValue<Optional<Integer>> pointedCell() {
        return pointedCell;
    }

    /** Forgets the gesture in progress, as when a card opens or a new board is dealt. */
    public void letGo() {
        leading = null;
        if (grip != null) {
            grip = null;
            view.release();
        }
    }

    private void press(MouseEvent event) {
        if (event.getButton() != MouseButton.PRIMARY || view.board().isSolved() || view.endOpening()) {
            return;
        }
        Point2D at = place(event);
        Optional<Integer> cell =
                view.cellAt(at).filter(pressed -> pressed != view.board().blank());
        Optional<Move> move = cell.flatMap(view.board()::moveFrom);
        grip = null;
        if (move.isEmpty()) {
            cell.ifPresent(view::rattle);
        } else if (snapping.getAsBoolean()) {
            mover.accept(move.get());
        } else {
            grip = new Grip(view.board(), move.get(), at);
            farthest = 0;
        }
    }

    private void drag(MouseEvent event) {
        Grip held = held();
        if (held != null) {
            double share = share(held, event);
            farthest = Math.max(farthest, share);
            view.hold(held.move(), share);
        }
    }

    private void release(MouseEvent event) {
        Grip held = held();
        grip = null;
        if (held != null && farthest > DELIBERATE && share(held, event) < DELIBERATE / 2) {
            view.release();
        } else if (held != null) {
            mover.accept(held.move());
        }
    }

    /** A key may have moved the tiles since the press. */
    private @Nullable Grip held() {
        if (grip != null && !grip.board().equals(view.board())) {
            grip = null;
        }
        return grip;
    }

    private double share(Grip held, MouseEvent event) {
        Move move = held.move();
        Point2D travel = place(event).subtract(held.start());
        return Math.clamp(
                travel.dotProduct(move.direction().dx(), move.direction().dy()), 0, 1);
    }

    private void hover(MouseEvent event) {
        Point2D at = place(event);
        pointedCell.set(view.cellAt(at));
        Optional<Move> offered = view.cellAt(at)
                .flatMap(view.board()::moveFrom)
                .filter(move -> !view.board().isSolved());
        view.node().setCursor(offered.isPresent() ? Cursor.HAND : Cursor.DEFAULT);
        view.light(offered);
        Point2D from = leading;
        if (!hovering.getAsBoolean() || from == null) {
            boolean onBlank = view.cellAt(at).equals(Optional.of(view.board().blank()));
            leading = onBlank && hovering.getAsBoolean() ? at : null;
            return;
        }
        leading = at;
        int steps = (int) Math.ceil(from.distance(at) / SWEEP_STEP);
        for (int step = 1; step <= steps && leading != null; step++) {
            view.cellAt(from.interpolate(at, (double) step / steps))
                    .flatMap(view.board()::moveFrom)
                    .ifPresent(mover);
        }
    }

    private Point2D place(MouseEvent event) {
        return view.inCells(event.getSceneX(), event.getSceneY());
    }
}
