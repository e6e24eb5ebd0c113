package snapjaw.games.slide.view;

import java.util.List;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.games.slide.model.Attempt;
import snapjaw.games.slide.model.Puzzle;
import snapjaw.games.slide.model.Splits;
import snapjaw.store.Result;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Card;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.play.ResultCard;

/** What follows a win: it is recorded at once, and the result card waits until the picture has been admired. */
final class Ending {
    private static final Duration ADMIRING = Duration.seconds(2.2);

    /** Numbers leave little to admire, and a speed-solver wants the figures. */
    private static final Duration GLANCING = Duration.seconds(1.2);

    private static final double PORTRAIT = 52;

    private final Arcade arcade;
    private final SlideScreen screen;
    private final Frog frog;
    private final Dashboard dashboard;
    private final Petals petals;
    private Animation waiting = new PauseTransition();

    Ending(Arcade arcade, SlideScreen screen, Frog frog, Dashboard dashboard) {
        this.arcade = arcade;
        this.screen = screen;
        this.frog = frog;
        this.dashboard = dashboard;
        petals = new Petals(arcade.art());
    }

    Node confetti() {
        return petals.node();
    }

    void celebrate(Attempt attempt, long elapsed, Optional<Par> par) {
        Puzzle puzzle = attempt.puzzle();
        Win win = Win.record(arcade, attempt, elapsed, par);
        Label averages = Labels.of("", "caption");
        averages.setId("averages");
        averages.managedProperty().bind(averages.textProperty().isNotEmpty());
        screen.inBackground(() -> new Progress(arcade.store()).records(puzzle), records -> {
            dashboard.show(records);
            averages.setText(win.counts() ? Words.averages(records.times()) : "");
        });
        frog.cheer();
        frog.say(win.remark());
        if (!arcade.comfort().reducedMotion()) {
            screen.animate(petals.shower());
        }
        waiting = screen.after(Album.isPicture(puzzle.picture()) ? ADMIRING : GLANCING, () -> show(win, averages));
    }

    /** Cuts the admiring short. */
    void hurry() {
        if (waiting.getStatus() == Animation.Status.RUNNING) {
            waiting.jumpTo(waiting.getTotalDuration());
        }
    }

    void cancel() {
        waiting.stop();
        dashboard.restore();
    }

    private void show(Win win, Label averages) {
        Attempt attempt = win.attempt();
        Result result = win.result();
        HBox extras = new HBox(
                Buttons.small(
                        "slide.review", FontAwesomeSolid.SEARCH, () -> arcade.show(new ReviewScreen(arcade, attempt))),
                Buttons.small(
                        "slide.copyMoves", FontAwesomeSolid.SHOE_PRINTS, () -> Sharing.copyMoves(arcade, attempt)));
        extras.getStyleClass().add("row");
        ResultCard summary = new ResultCard(arcade, screen, Text.of("slide.solved"))
                .stars(result.stars())
                .with(remark(win))
                .fact(Text.of("slide.time"), Words.time(result.millis()))
                .fact(Text.of("slide.moves"), String.valueOf(result.moves()))
                .fact(Text.of("slide.par"), win.par().map(Par::text).orElse(Words.NOTHING))
                .fact(Text.of("slide.pace"), Words.pace(result.moves(), result.millis()));
        List<Long> splits = Splits.of(attempt);
        if (splits.size() > 1 && !result.assisted()) {
            summary.with(SplitBar.of(splits));
        }
        summary.with(averages)
                .mark(win.isPersonalBest(), result.assisted())
                .with(extras)
                .next(attempt.isDaily() ? screen::quit : () -> next(attempt.puzzle()));
        Card card = summary.show();
        card.layer().getStyleClass().add("beside-picture");
        screen.animate(dashboard.presentPicture());
        Controls.SHUFFLE
                .keys(arcade.store().settings())
                .forEach(key -> card.onKey(key, attempt.isDaily() ? screen::quit : screen::shuffle));
    }

    /** The frog leaves with the panels, too soon for his words to be read, so the card repeats them. */
    private Node remark(Win win) {
        HBox row = new HBox(
                arcade.art().view("slide/icons/frog", PORTRAIT, PORTRAIT), Labels.paragraph(win.remark(), "remark"));
        row.getStyleClass().add("row");
        return row;
    }

    /** The album's next painting; numbers and photos just get another scramble. */
    private void next(Puzzle finished) {
        int painting = Album.PAINTINGS.indexOf(finished.picture());
        if (painting < 0) {
            screen.shuffle();
        } else {
            String following = Album.PAINTINGS.get((painting + 1) % Album.PAINTINGS.size());
            arcade.show(SlideScreen.following(arcade, finished, following));
        }
    }
}
