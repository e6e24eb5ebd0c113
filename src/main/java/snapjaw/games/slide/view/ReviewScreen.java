package snapjaw.games.slide.view;

import static snapjaw.games.slide.model.SlideRules.GAME;

import java.util.List;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.core.Ids;
import snapjaw.games.slide.model.Attempt;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.Move;
import snapjaw.games.slide.model.Puzzle;
import snapjaw.games.slide.solver.Review;
import snapjaw.games.slide.solver.Tables;
import snapjaw.games.slide.view.board.BoardView;
import snapjaw.games.slide.view.board.Faces;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Labels;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.Ticker;

/** Steps through a finished solve with the coach. It stands before each move in turn, and marks those that lost ground. */
public final class ReviewScreen extends Screen {
    private final Attempt attempt;
    private final BoardView board;
    private final Frog frog;
    private final Ticker ticker;
    private List<Review.Step> steps = List.of();
    private int at;

    @FXML
    private StackPane boardHolder;

    @FXML
    private StackPane frogHolder;

    @FXML
    private Label counter;

    @FXML
    private Label verdict;

    @FXML
    private Label summary;

    @FXML
    private Label method;

    @FXML
    private Pane drift;

    @FXML
    private Pane hud;

    @FXML
    private Slider timeline;

    public ReviewScreen(Arcade arcade, Attempt attempt) {
        super(arcade, GAME);
        this.attempt = attempt;
        Puzzle puzzle = attempt.puzzle();
        board = new BoardView(arcade, puzzle.start().board(), new Faces.Plain());
        frog = new Frog(arcade);
        ticker = new Ticker(arcade.window(), seconds -> {
            board.advance(seconds);
            frog.advance(seconds);
        });
        setBackdrop(SlideView.BACKDROP);
        content.getChildren().add(loadFxml("review", this));
        hud.getChildren()
                .addAll(
                        Buttons.hud("ui.menu", FontAwesomeSolid.TH_LARGE, this::back),
                        Labels.of(Text.of("slide.review"), "pill"));
        boardHolder.getChildren().add(board.node());
        frogHolder.getChildren().add(frog.node());
        method.setText(
                Tables.cover(puzzle.grid())
                        ? Text.of("slide.review.exact")
                        : Text.of("slide.review.near", Review.HORIZON));
        Album.keepPainting(arcade, board.node(), puzzle.picture(), puzzle.grid(), BoardView.SIDE, board::paint);
    }

    @Override
    protected void shown() {
        ticker.setRunning(true);
        frog.say(Text.of("slide.coach.thinking"));
        List<Move> moves = attempt.moves();
        inBackground(() -> Review.of(attempt.puzzle().boards(), moves), this::present);
    }

    private void present(List<Review.Step> judged) {
        steps = judged;
        long slips = slips().count();
        summary.setText(
                slips == 0 ? Text.of("slide.review.flawless") : Text.of("slide.review.summary", slips, steps.size()));
        Drift graph = new Drift(drift, steps);
        timeline.setMax(steps.size());
        timeline.valueProperty().subscribe(value -> {
            int step = Math.round(value.floatValue());
            graph.standAt(step);
            standAt(step);
        });
    }

    private IntStream slips() {
        return IntStream.range(0, steps.size()).filter(step -> steps.get(step).lost() > 0);
    }

    private void standAt(int step) {
        boolean finished = step == steps.size();
        Board next = finished ? steps.getLast().after() : steps.get(step).before();
        if (Math.abs(step - at) == 1) {
            board.slideTo(next);
        } else {
            board.deal(next);
        }
        at = step;
        frog.watch(next);
        counter.setText(finished ? Text.of("slide.solved") : Text.of("slide.review.move", step + 1, steps.size()));
        if (finished) {
            verdict.setVisible(false);
            frog.say(Text.of("slide.review.end"));
        } else {
            judge(steps.get(step));
        }
    }

    private void judge(Review.Step step) {
        board.point(step.move());
        verdict.setVisible(true);
        verdict.getStyleClass().setAll("label", "badge", step.lost() > 0 ? "lost" : "sound");
        verdict.setText(step.lost() > 0 ? Text.of("slide.review.lost", step.lost()) : Text.of("slide.review.sound"));
        if (step.lost() == 0) {
            frog.say(Text.of("slide.review.praise"));
        } else {
            frog.say(step.best()
                    .map(way -> way == step.move().direction()
                            ? Text.of("slide.review.tooMany")
                            : Text.of("slide.review.better." + Ids.of(way)))
                    .orElse(Text.of("slide.review.circle")));
        }
    }

    @FXML
    void stepBack() {
        timeline.setValue(at - 1);
    }

    @FXML
    void stepOn() {
        timeline.setValue(at + 1);
    }

    @FXML
    void previousSlip() {
        timeline.setValue(slips().filter(slip -> slip < at).max().orElse(0));
    }

    @FXML
    void nextSlip() {
        timeline.setValue(slips().filter(slip -> slip > at).min().orElse(steps.size()));
    }

    @FXML
    void tryAgain() {
        arcade.show(new SlideScreen(arcade, attempt.again()));
    }

    @FXML
    void playOn() {
        arcade.show(
                SlideScreen.following(arcade, attempt.puzzle(), attempt.puzzle().picture()));
    }

    @Override
    protected void back() {
        GalleryScreen.returnFrom(arcade, attempt);
    }

    @Override
    protected void keyPressed(KeyEvent event) {
        switch (event.getCode()) {
            case LEFT -> stepBack();
            case RIGHT -> stepOn();
            case UP -> previousSlip();
            case DOWN -> nextSlip();
            case R -> tryAgain();
            case ENTER -> playOn();
            default -> {
                return;
            }
        }
        event.consume();
    }

    @Override
    protected void hidden() {
        ticker.setRunning(false);
    }
}
