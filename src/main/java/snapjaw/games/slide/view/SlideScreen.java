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
public final class SlideScreen extends PlayScreen implements Dashboard.Actions {
    private static final Duration SAVE_DELAY = Duration.seconds(1);

    private final Preferences preferences;
    private final Progress progress;
    private final Shelf shelf;
    private final BoardView board;
    private final Pointer pointer;
    private final Goal goal;
    private final Frog frog;
    private final Koi koi;
    private final Ending ending;
    private final Dashboard dashboard;
    private final Ticker ticker = new Ticker(arcade.window(), this::frame);
    private final PauseTransition saving = new PauseTransition(SAVE_DELAY);
    private final Label title = Labels.of("", "pill");
    private final Keyboard keyboard;
    private Sitting sitting;
    private Coaching coaching;

    public SlideScreen(Arcade arcade, Attempt attempt) {
        this(arcade, attempt, 0);
    }

    private SlideScreen(Arcade arcade, Attempt attempt, long millis) {
        super(arcade, GAME);
        preferences = new Preferences(arcade.store().settings());
        progress = new Progress(arcade.store());
        shelf = new Shelf(arcade.store());
        sitting = new Sitting(attempt, millis, shelf);
        board = new BoardView(arcade, attempt.board(), new Faces.Plain());
        pointer = new Pointer(
                board,
                () -> preferences.isOn(Preferences.HOVER),
                () -> preferences.isOn(Preferences.SNAP),
                this::playerMoves);
        goal = new Goal(arcade, attempt.board());
        frog = new Frog(arcade);
        koi = new Koi(arcade.art());
        coaching = new Coaching(arcade, this, attempt, board, frog, this::coachMoves);
        dashboard = new Dashboard(arcade, this, board.node(), goal.node(), frog.node(), this);
        ending = new Ending(arcade, this, frog, dashboard);
        keyboard = new Keyboard(arcade.store().settings());
        setBackdrop(SlideView.BACKDROP);
        table.getChildren().addAll(koi.node(), dashboard.node(), ending.confetti());
        hudLeft.getChildren().addAll(Buttons.hud("ui.menu", FontAwesomeSolid.TH_LARGE, this::quit), title);
        hudRight.getChildren().add(dashboard.shuffleButton());
        dashboard.fadeWithPanels(hudLeft, hudRight);
        dashboard.whileGoalIsHeld(board::peek);
        pointer.pointedCell().subscribe(goal::pointAt);
        board.onLineSettled(frog::treat);
        saving.setOnFinished(event -> sitting.save());
        bindKeys();
        paint();
    }

    private void bindKeys() {
        keyboard.once("Shortcut+C", this::copyScramble);
        keyboard.once("Shortcut+Shift+C", this::copyMoves);
        keyboard.once("Shortcut+V", this::paste);
        keyboard.once("Shortcut+Shift+Z", this::redo);
        Controls.SLIDES.forEach((control, way) -> keyboard.repeating(control, () -> push(way)));
        keyboard.repeating(Controls.UNDO, this::undo);
        keyboard.repeating(Controls.REDO, this::redo);
        keyboard.once(Controls.PEEK, () -> board.peek(true));
        keyboard.once(Controls.HINT, this::hint);
        keyboard.once(Controls.GUIDE, this::toggleGuide);
        keyboard.once(Controls.SOLVE, this::solve);
        keyboard.once(Controls.SHUFFLE, this::shuffle);
        keyboard.once(Controls.STATISTICS, this::showStatistics);
        keyboard.once("Enter", ending::hurry);
    }

    /** Picks up where the player left off. The clock runs as soon as the tiles show, as it does after a pause. */
    public static SlideScreen resume(Arcade arcade, Attempt.Saved saved) {
        return new SlideScreen(arcade, Attempt.restore(saved), saved.millis());
    }

    /** A new scramble. A picture is shown whole before it breaks up. */
    static SlideScreen dealing(Arcade arcade, Mode mode, Grid grid, String picture) {
        SlideScreen screen = new SlideScreen(arcade, deal(mode, grid, picture));
        if (Album.isPicture(picture)) {
            screen.board.open();
        }
        return screen;
    }

    /** A new scramble of the same size and mode. */
    static SlideScreen following(Arcade arcade, Puzzle puzzle, String picture) {
        return dealing(arcade, puzzle.mode(), puzzle.grid(), picture);
    }

    static Attempt deal(Mode mode, Grid grid, String picture) {
        return Attempt.fresh(mode, grid, ThreadLocalRandom.current().nextLong(), picture);
    }

    Attempt attempt() {
        return sitting.attempt();
    }

    private void paint() {
        Puzzle puzzle = attempt().puzzle();
        Album.keepPainting(arcade, board.node(), puzzle.picture(), puzzle.grid(), BoardView.SIDE, board::paint);
        goal.paint(puzzle);
        dashboard.name(puzzle.picture());
    }

    @Override
    protected void shown() {
        super.shown();
        ticker.setRunning(true);
        if (attempt().hasBegun()) {
            sitting.stopwatch().start();
        }
        preferences.suggest(Preferences.GUIDE, progress.isNewcomer());
        introduce();
        coaching.greet(progress.isNewcomer());
    }

    private void introduce() {
        Puzzle puzzle = attempt().puzzle();
        coaching.measure();
        inBackground(() -> progress.records(puzzle), dashboard::show);
        dashboard.showGuiding(coaching.isGuiding());
        followBoard();
        frame(0);
    }

    /** Replaces the attempt with another of the same shape, unless the player is first asked to think again. */
    private boolean begin(Attempt next) {
        if (!sitting.confirms(Sitting.Risk.GIVING_UP)) {
            frog.say(Text.of("slide.coach.sure"));
            return false;
        }
        sitting.giveUp();
        coaching.dismiss();
        ending.cancel();
        pointer.letGo();
        sitting = new Sitting(next, 0, shelf);
        coaching = new Coaching(arcade, this, next, board, frog, this::coachMoves);
        board.deal(next.board());
        coaching.comment();
        arcade.audio().play("slide/shuffle");
        introduce();
        return true;
    }

    private void frame(double seconds) {
        if (!isCovered()) {
            coaching.advance(seconds);
        }
        board.advance(seconds);
        frog.advance(seconds);
        koi.advance(arcade.comfort().reducedMotion() ? 0 : seconds);
        dashboard.show(attempt(), sitting.stopwatch().millis(), coaching.par(), coaching.isShowing());
    }

    private void playerMoves(Move move) {
        if (!attempt().isWon()) {
            playerActs(() -> sitting.play(move));
        }
    }

    private void coachMoves(Move move) {
        attempt().accept(Attempt.Aid.SHOWN);
        sitting.play(move);
        moved();
    }

    @Override
    public void undo() {
        if (attempt().canUndo()) {
            playerActs(sitting::undo);
        }
    }

    @Override
    public void redo() {
        if (attempt().canRedo()) {
            playerActs(sitting::redo);
        }
    }

    private void playerActs(Runnable change) {
        coaching.standBack();
        change.run();
        moved();
    }

    private void moved() {
        Attempt attempt = attempt();
        boolean nextStage = !attempt.board().grid().equals(board.board().grid());
        followBoard();
        board.slideTo(attempt.board());
        if (preferences.isOn(Preferences.SNAP)) {
            board.snap();
        }
        if (attempt.isWon()) {
            coaching.standBack();
            ending.celebrate(attempt, sitting.stopwatch().millis(), coaching.par());
            return;
        }
        animate(saving);
        if (nextStage) {
            coaching.announceStage();
        } else {
            coaching.comment();
        }
    }

    private void followBoard() {
        board.turnFaceDown(isBlindfolded());
        title.setText(Words.title(attempt()));
        frog.watch(attempt().board());
        frog.wearBlindfold(isBlindfolded());
        dashboard.showTilesHome(attempt().board(), isBlindfolded());
        goal.follow(attempt().board(), isBlindfolded());
    }

    private boolean isBlindfolded() {
        Attempt attempt = attempt();
        return attempt.puzzle().mode() == Mode.BLIND && attempt.hasBegun() && !attempt.isWon() && !coaching.isShowing();
    }

    @Override
    public void toggleGuide() {
        coaching.toggleGuide();
        dashboard.showGuiding(coaching.isGuiding());
    }

    @Override
    public void hint() {
        coaching.hint();
    }

    @Override
    public void solve() {
        if (attempt().wasShown() || coaching.isShowing() || sitting.confirms(Sitting.Risk.SOLVING)) {
            coaching.solveOrStop();
        } else {
            frog.say(Text.of("slide.coach.sureSolve"));
        }
    }

    @Override
    public void shuffle() {
        Puzzle puzzle = attempt().puzzle();
        if (!attempt().isDaily()) {
            begin(deal(puzzle.mode(), puzzle.grid(), puzzle.picture()));
        }
    }

    @Override
    protected void retry() {
        begin(attempt().again());
    }

    @Override
    public void copyScramble() {
        Sharing.copyScramble(arcade, attempt());
    }

    @Override
    public void copyMoves() {
        Sharing.copyMoves(arcade, attempt());
    }

    @Override
    public void paste() {
        arcade.explaining(() -> {
            switch (Sharing.paste(attempt().puzzle())) {
                case Sharing.Scramble(Puzzle puzzle) -> arcade.show(new SlideScreen(arcade, Attempt.practice(puzzle)));
                case Sharing.Moves(List<Move> moves) -> {
                    if (begin(attempt().again())) {
                        frog.hush();
                        coaching.show(moves);
                    }
                }
            }
        });
    }

    @Override
    public void showStatistics() {
        Puzzle puzzle = attempt().puzzle();
        StatisticsCard.open(arcade, this, puzzle.mode(), puzzle.grid());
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
        if (attempt().board().allows(move)) {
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
        board.close(isPaused() && !attempt().isWon());
        if (isPaused()) {
            sitting.stopwatch().hold();
            ticker.setRunning(false);
            frame(0);
            sitting.save();
        } else if (arcade.screen().equals(Optional.of(this))) {
            sitting.stopwatch().carryOn();
            ticker.setRunning(true);
        }
    }

    @Override
    protected void focusLost() {
        keyboard.releaseAll();
        board.peek(false);
        if (sitting.stopwatch().isRunning()) {
            pause();
        }
    }

    @Override
    protected void dropped(Path file) {
        Puzzle puzzle = attempt().puzzle();
        CropCard.open(arcade, this, file, puzzle.grid(), () -> arcade.show(following(arcade, puzzle, Album.PHOTO)));
    }

    @Override
    protected void hidden() {
        ticker.setRunning(false);
        sitting.save();
    }

    @Override
    protected void quit() {
        GalleryScreen.returnFrom(arcade, attempt());
    }

    @Override
    protected Help help() {
        return Controls.HELP;
    }

    @Override
    protected List<Node> pauseOptions() {
        return List.of(Buttons.plain(
                "slide.options", FontAwesomeSolid.COG, () -> open(OptionsCard.of(preferences, this::paint))));
    }
}
