package snapjaw.games.slide.view;

import static snapjaw.games.slide.model.SlideRules.GAME;

import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.core.Outcome;
import snapjaw.games.slide.model.Attempt;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.Puzzle;
import snapjaw.store.Best;
import snapjaw.store.Result;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Card;
import snapjaw.ui.Text;
import snapjaw.ui.play.ResultCard;

/** What follows a win: it is recorded at once, and the result card waits until the picture has been admired. */
final class Ending {
    private static final Duration ADMIRING = Duration.seconds(2.2);

    /** Numbers leave little to admire, and a speed-solver wants the figures. */
    private static final Duration GLANCING = Duration.seconds(1.2);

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
        Progress progress = new Progress(arcade.store());
        // Zero would read as "no time yet".
        long millis = Math.max(1, elapsed);
        int stars = attempt.stars(par.map(Par::moves)
                .orElseGet(() -> puzzle.boards().stream()
                        .mapToInt(Board::distanceFromHome)
                        .sum()));
        Best before = arcade.store().results().best(GAME, attempt.level());
        boolean record = !attempt.isPractice()
                && before.millis() > 0
                && (millis < before.millis() || attempt.slides() < before.moves());
        Result result = Result.of(GAME, attempt.level(), Outcome.WON)
                .scoring(0, stars)
                .taking(millis, attempt.slides())
                .assistedIf(attempt.isAssisted());
        progress.award(puzzle.picture(), stars);
        // A typed board that is a move or two from home is no feat.
        boolean mixed = attempt.slides() >= puzzle.grid().cells();
        if (mixed
                && !attempt.isAssisted()
                && par.filter(known -> known.proven() && known.moves() == attempt.slides())
                        .isPresent()) {
            progress.noteShortestSolve(puzzle.grid());
        }
        arcade.record(result, attempt.replay());
        screen.inBackground(() -> progress.records(puzzle.mode().level(puzzle.grid())), dashboard::show);
        frog.cheer();
        frog.say(Text.of("slide.coach.won" + stars));
        if (!arcade.comfort().reducedMotion()) {
            screen.animate(petals.shower());
        }
        waiting = screen.after(
                Album.isPicture(puzzle.picture()) ? ADMIRING : GLANCING, () -> show(attempt, result, par, record));
    }

    void cancel() {
        waiting.stop();
        dashboard.restore();
    }

    private void show(Attempt attempt, Result result, Optional<Par> par, boolean record) {
        HBox extras = new HBox(
                Buttons.plain(
                        "slide.review", FontAwesomeSolid.SEARCH, () -> arcade.show(new ReviewScreen(arcade, attempt))),
                Buttons.plain("slide.copyMoves", FontAwesomeSolid.COPY, () -> Sharing.copyMoves(arcade, attempt)));
        extras.getStyleClass().add("row");
        extras.getChildren().forEach(button -> button.getStyleClass().add("small"));
        ResultCard summary = new ResultCard(arcade, screen, Text.of("slide.solved"))
                .stars(result.stars())
                .fact(Text.of("slide.time"), Words.time(result.millis()))
                .fact(Text.of("slide.moves"), String.valueOf(result.moves()))
                .fact(Text.of("slide.par"), par.map(Par::text).orElse(Words.NOTHING))
                .fact(Text.of("slide.pace"), Words.pace(result.moves(), result.millis()))
                .mark(record, result.assisted())
                .with(extras)
                .next(attempt.isDaily() ? screen::quit : () -> next(attempt.puzzle()));
        Card card = summary.show();
        card.layer().getStyleClass().add("beside-picture");
        screen.animate(dashboard.presentPicture());
        Controls.SHUFFLE
                .keys(arcade.store().settings())
                .forEach(key -> card.onKey(key, attempt.isDaily() ? screen::quit : screen::shuffle));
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
