package snapjaw.games.slide.view;

import static snapjaw.games.slide.model.SlideRules.GAME;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.util.Duration;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.games.slide.model.Attempt;
import snapjaw.games.slide.model.Direction;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Mode;
import snapjaw.games.slide.model.Move;
import snapjaw.games.slide.model.Puzzle;
import snapjaw.games.slide.view.board.BoardView;
import snapjaw.games.slide.view.board.Faces;
import snapjaw.games.slide.view.board.Pointer;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.Ticker;
import snapjaw.ui.play.Help;
import snapjaw.ui.play.PlayScreen;

/** Where puzzles of one picture, size and mode are played, one attempt after another. */
public final class SlideScreen extends PlayScreen {
    private static final Duration SAVE_DELAY = Duration.seconds(1);

    /** More play than this is not thrown away on a single key press. */
    private static final long PRECIOUS_MILLIS = 180_000;

    private final Preferences preferences;
    private final Progress progress;
    private final Shelf shelf;
    private final BoardView board;
    private final Pointer pointer;
    private final Frog frog;
    private final Ending ending;
    private final Dashboard dashboard = new Dashboard();
    private final Stopwatch stopwatch = new Stopwatch();
    private final Ticker ticker = new Ticker(arcade.window(), this::frame);
    private final PauseTransition saving = new PauseTransition(SAVE_DELAY);
    private final Label title = Labels.of("", "pill");
    private final Keyboard keyboard;
    private Attempt attempt;
    private Coaching coaching;
    private boolean warned;

    public SlideScreen(Arcade arcade, Attempt attempt) {
        super(arcade, GAME);
        this.attempt = attempt;
        preferences = new Preferences(arcade.store().settings());
        progress = new Progress(arcade.store());
        shelf = new Shelf(arcade.store());
        board = new BoardView(arcade, attempt.board(), new Faces.Plain());
        pointer = new Pointer(board, () -> preferences.isOn(Preferences.HOVER), this::playerMoves);
        frog = new Frog(arcade.art());
        coaching = new Coaching(this, board, frog, this::coachMoves);
        ending = new Ending(arcade, this, frog, dashboard);
        setBackdrop(SlideView.BACKDROP);
        table.getChildren().add(loadFxml("play", dashboard));
        table.getChildren().add(ending.confetti());
        dashboard.boardHolder.getChildren().add(board.node());
        dashboard.frogHolder.getChildren().add(frog.node());
        keyboard = new Keyboard(arcade.store().settings());
        bindButtons();
        bindKeys();
        hudLeft.getChildren().addAll(Buttons.hud("ui.menu", FontAwesomeSolid.TH_LARGE, this::quit), title);
        saving.setOnFinished(event -> save());
        paint();
    }

    private void bindButtons() {
        dashboard.whileGoalIsHeld(board::peek);
        dashboard.on("shuffle", this::shuffle);
        dashboard.on("hint", this::hint);
        dashboard.on("solve", this::solve);
        dashboard.on("undo", this::undo);
        dashboard.on("redo", this::redo);
        dashboard.on("statistics", this::showStatistics);
        dashboard.on("copyScramble", () -> Sharing.copyScramble(arcade, attempt));
        dashboard.on("copyMoves", () -> Sharing.copyMoves(arcade, attempt));
        dashboard.on("paste", this::paste);
    }

    private void bindKeys() {
        keyboard.once("Shortcut+C", () -> Sharing.copyScramble(arcade, attempt));
        keyboard.once("Shortcut+Shift+C", () -> Sharing.copyMoves(arcade, attempt));
        keyboard.once("Shortcut+V", this::paste);
        keyboard.once("Shortcut+Shift+Z", this::redo);
        Controls.SLIDES.forEach((control, way) -> keyboard.repeating(control, () -> push(way)));
        keyboard.repeating(Controls.UNDO, this::undo);
        keyboard.repeating(Controls.REDO, this::redo);
        keyboard.once(Controls.PEEK, () -> board.peek(true));
        keyboard.once(Controls.HINT, this::hint);
        keyboard.once(Controls.SOLVE, this::solve);
        keyboard.once(Controls.SHUFFLE, this::shuffle);
        keyboard.once(Controls.STATISTICS, this::showStatistics);
    }

    /** Picks up where the player left off. The clock runs as soon as the tiles show, as it does after a pause. */
    public static SlideScreen resume(Arcade arcade, Attempt.Saved saved) {
        SlideScreen screen = new SlideScreen(arcade, Attempt.restore(saved));
        screen.stopwatch.reset(saved.millis());
        return screen;
    }

    /** A new scramble of the same size and mode. */
    static SlideScreen following(Arcade arcade, Puzzle puzzle, String picture) {
        return new SlideScreen(arcade, deal(puzzle.mode(), puzzle.grid(), picture));
    }

    static Attempt deal(Mode mode, Grid grid, String picture) {
        return Attempt.fresh(mode, grid, ThreadLocalRandom.current().nextLong(), picture);
    }

    Attempt attempt() {
        return attempt;
    }

    private void paint() {
        Puzzle puzzle = attempt.puzzle();
        Album.keepPainting(arcade, board.node(), puzzle.picture(), puzzle.grid(), BoardView.SIDE, board::paint);
        dashboard.showGoal(arcade, puzzle);
    }

    @Override
    protected void shown() {
        super.shown();
        ticker.setRunning(true);
        if (attempt.hasBegun()) {
            stopwatch.start();
        }
        introduce();
        coaching.greet(attempt, progress.picturesFinished() == 0);
    }

    private void introduce() {
        Puzzle puzzle = attempt.puzzle();
        title.setText(Words.title(attempt));
        coaching.measure(puzzle.boards());
        inBackground(() -> progress.records(puzzle.mode().level(puzzle.grid())), dashboard::show);
        board.turnFaceDown(isBlindfolded());
        frog.watch(attempt.board());
        frame(0);
    }

    /** Replaces the attempt with another of the same shape. */
    private void begin(Attempt next) {
        if (attempt.hasBegun()) {
            shelf.drop(attempt.level());
        }
        coaching.dismiss();
        ending.cancel();
        pointer.letGo();
        attempt = next;
        coaching = new Coaching(this, board, frog, this::coachMoves);
        stopwatch.reset(0);
        warned = false;
        frog.hush();
        board.deal(next.board());
        arcade.audio().play("slide/shuffle");
        introduce();
    }

    private void frame(double seconds) {
        if (!isCovered()) {
            coaching.advance(seconds);
        }
        board.advance(seconds);
        frog.advance(seconds);
        dashboard.show(attempt, stopwatch.millis(), coaching.par(), coaching.isShowing());
    }

    private void playerMoves(Move move) {
        if (!attempt.isWon()) {
            takeOver();
            play(move);
        }
    }

    private void coachMoves(Move move) {
        attempt.accept(Attempt.Aid.SHOWN);
        play(move);
    }

    private void takeOver() {
        coaching.standBack();
        frog.hush();
    }

    private void play(Move move) {
        attempt.play(move, stopwatch.millis());
        moved();
    }

    private void undo() {
        if (attempt.canUndo()) {
            takeOver();
            attempt.undo();
            moved();
        }
    }

    private void redo() {
        if (attempt.canRedo()) {
            takeOver();
            attempt.redo(stopwatch.millis());
            moved();
        }
    }

    private void moved() {
        warned = false;
        stopwatch.start();
        board.turnFaceDown(isBlindfolded());
        if (!attempt.board().grid().equals(board.board().grid())) {
            frog.say(Text.of(
                    "slide.coach.nextBoard",
                    Words.size(attempt.board().grid()),
                    attempt.position().waiting().size()));
        }
        board.slideTo(attempt.board());
        frog.watch(attempt.board());
        if (attempt.isWon()) {
            stopwatch.stop();
            coaching.standBack();
            shelf.drop(attempt.level());
            ending.celebrate(attempt, stopwatch.millis(), coaching.par());
        } else {
            animate(saving);
        }
    }

    private boolean isBlindfolded() {
        return attempt.puzzle().mode() == Mode.BLIND && attempt.hasBegun() && !attempt.isWon() && !coaching.isShowing();
    }

    private void hint() {
        if (!attempt.isWon()) {
            attempt.accept(Attempt.Aid.HINTS);
            arcade.audio().play("slide/croak");
            coaching.hint();
        }
    }

    private void solve() {
        if (coaching.isShowing()) {
            takeOver();
        } else if (!attempt.isWon()) {
            attempt.accept(Attempt.Aid.HINTS);
            arcade.audio().play("slide/croak");
            coaching.solve();
        }
    }

    void shuffle() {
        Puzzle puzzle = attempt.puzzle();
        if (!attempt.isDaily() && mayGiveUp()) {
            begin(deal(puzzle.mode(), puzzle.grid(), puzzle.picture()));
        }
    }

    @Override
    protected void retry() {
        if (mayGiveUp()) {
            begin(attempt.again());
        }
    }

    private boolean mayGiveUp() {
        if (warned || attempt.isWon() || stopwatch.millis() < PRECIOUS_MILLIS) {
            return true;
        }
        warned = true;
        frog.say(Text.of("slide.coach.sure"));
        return false;
    }

    private void paste() {
        arcade.explaining(() -> {
            switch (Sharing.paste(attempt.puzzle())) {
                case Sharing.Scramble(Puzzle puzzle) -> arcade.show(new SlideScreen(arcade, Attempt.practice(puzzle)));
                case Sharing.Moves(List<Move> moves) -> {
                    if (mayGiveUp()) {
                        begin(attempt.again());
                        coaching.show(moves);
                    }
                }
            }
        });
    }

    private void showStatistics() {
        StatisticsCard.open(
                arcade, this, attempt.puzzle().mode(), attempt.puzzle().grid());
    }

    private void save() {
        if (attempt.hasBegun() && !attempt.isWon()) {
            shelf.keep(attempt.save(stopwatch.millis()));
        }
    }

    @Override
    protected void keyPressed(KeyEvent event) {
        keyboard.press(event);
        if (!event.isConsumed()) {
            super.keyPressed(event);
        }
    }

    private void push(Direction way) {
        Move move = new Move(preferences.isOn(Preferences.REVERSED) ? way.opposite() : way, 1);
        if (attempt.board().allows(move)) {
            playerMoves(move);
        }
    }

    @Override
    protected void keyReleased(KeyEvent event) {
        keyboard.release(event);
        if (matches(Controls.PEEK, event)) {
            board.peek(false);
        }
    }

    @Override
    protected void coverChanged() {
        pointer.letGo();
        board.peek(false);
        board.close(isPaused() && !attempt.isWon());
        if (isPaused()) {
            stopwatch.hold();
            ticker.setRunning(false);
            frame(0);
            save();
        } else if (arcade.screen().equals(Optional.of(this))) {
            stopwatch.carryOn();
            ticker.setRunning(true);
        }
    }

    @Override
    protected void focusLost() {
        keyboard.releaseAll();
        board.peek(false);
        if (stopwatch.isRunning()) {
            pause();
        }
    }

    @Override
    protected void dropped(Path file) {
        Puzzle puzzle = attempt.puzzle();
        CropCard.open(arcade, this, file, puzzle.grid(), () -> arcade.show(following(arcade, puzzle, Album.PHOTO)));
    }

    @Override
    protected void hidden() {
        ticker.setRunning(false);
        save();
    }

    @Override
    protected void quit() {
        if (attempt.isDaily()) {
            arcade.showDailies();
        } else {
            arcade.show(new GalleryScreen(arcade));
        }
    }

    @Override
    protected Help help() {
        return Controls.HELP;
    }

    @Override
    protected List<Node> pauseOptions() {
        return Preferences.OPTIONS.stream()
                .<Node>map(option -> preferences.checkBox(option, this::paint))
                .toList();
    }
}
