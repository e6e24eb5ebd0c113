package snapjaw.bench.slide;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.event.Event;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.Duration;
import snapjaw.bench.Frames;
import snapjaw.bench.Row;
import snapjaw.games.slide.model.Attempt;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Mode;
import snapjaw.games.slide.model.Shuffle;
import snapjaw.games.slide.solver.Shortcut;
import snapjaw.games.slide.solver.Solver;
import snapjaw.games.slide.view.SlideScreen;

/** The sliding puzzle's solver, and its frame rate under a speed-solver's hands. */
public final class SlideBench {
    private static final Grid FIFTEEN = Grid.square(4);

    /** The baseline takes minutes on harder boards. */
    private static final int LONGEST_SOLUTION = 48;

    private static final int BOARDS = 20;
    private static final Duration KEY_INTERVAL = Duration.millis(50);
    private static final List<KeyCode> CIRCUIT = List.of(KeyCode.LEFT, KeyCode.UP, KeyCode.RIGHT, KeyCode.DOWN);

    private SlideBench() {}

    /** Easy random 4x4 boards, against the textbook search: iterative deepening on the tiles' distances from home. */
    public static List<Row> solver() {
        Solver solver = new Solver();
        ToIntFunction<Board> ours = board -> solver.best(board).length();
        RandomGenerator random = Shuffle.random(1);
        List<Board> boards = Stream.generate(() -> Shuffle.FULL.deal(FIFTEEN, random))
                .filter(board -> ours.applyAsInt(board) <= LONGEST_SOLUTION)
                .limit(BOARDS)
                .toList();
        ToIntFunction<Board> textbook =
                board -> Shortcut.between(board, Board.solved(FIFTEEN)).size();
        return List.of(Row.cost("slide.solve", millis(boards, ours), millis(boards, textbook), "ms"));
    }

    private static double millis(List<Board> boards, ToIntFunction<Board> solver) {
        long start = System.nanoTime();
        boards.forEach(solver::applyAsInt);
        return (System.nanoTime() - start) / 1e6;
    }

    /** The largest board, with a picture, at 20 key presses a second. */
    public static List<Row> frames() {
        return Frames.againstReference("frames.slide", arcade -> {
            SlideScreen screen =
                    new SlideScreen(arcade, Attempt.fresh(Mode.CLASSIC, Grid.square(Grid.MAX_SIDE), 1, "reef"));
            Timeline hands = new Timeline();
            for (int i = 0; i < CIRCUIT.size(); i++) {
                KeyEvent press = new KeyEvent(KeyEvent.KEY_PRESSED, "", "", CIRCUIT.get(i), false, false, false, false);
                hands.getKeyFrames()
                        .add(new KeyFrame(
                                KEY_INTERVAL.multiply(i + 1),
                                event -> Event.fireEvent(arcade.window().getScene(), press)));
            }
            hands.setCycleCount(Animation.INDEFINITE);
            screen.animate(hands);
            return screen;
        });
    }
}
