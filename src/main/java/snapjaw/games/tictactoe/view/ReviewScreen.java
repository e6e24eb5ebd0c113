package snapjaw.games.tictactoe.view;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.core.History;
import snapjaw.core.Ids;
import snapjaw.games.tictactoe.bout.Bout;
import snapjaw.games.tictactoe.bout.Minds;
import snapjaw.games.tictactoe.model.Match;
import snapjaw.games.tictactoe.model.Move;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.model.Transcript;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.Review;
import snapjaw.games.tictactoe.solver.Verdict;
import snapjaw.games.tictactoe.view.arena.Titles;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;

/** A finished game, move by move, with a chart of the chances and the move that lost it. */
final class ReviewScreen extends TableScreen {
    private final Bout bout;
    private final Minds minds;
    private final Coaching coaching;
    private final List<Button> steps;
    private final Button blunderButton =
            Desk.tool("tictactoe.review.blunder", FontAwesomeSolid.EXCLAMATION_TRIANGLE, this::showBlunder);
    private final Button tryButton = Desk.tool("tictactoe.review.try", FontAwesomeSolid.PLAY, this::playOn);
    private final Label verdictLabel = Labels.of("", "panel-text", "centred");
    private final ProgressBar progress = new ProgressBar(0);
    private final History<Match, Move> game;

    /** For each number of stones on the board, how many moves lead there. Swap2's picks are moves with no stone. */
    private final List<Integer> movesByStones;

    private List<Verdict> verdicts = List.of();
    private Optional<Review.Mistake> mistake = Optional.empty();
    private Optional<Chart> chart = Optional.empty();
    private int stones;

    ReviewScreen(Arcade arcade, Bout bout, Minds minds) {
        super(arcade, bout.setup(), bout.match());
        this.bout = bout;
        this.minds = minds;
        game = bout.transcript().replay();
        movesByStones = IntStream.rangeClosed(0, game.moveCount())
                .filter(moves ->
                        moves == game.moveCount() || game.after(moves).picks().isEmpty())
                .boxed()
                .toList();
        stones = movesByStones.size() - 1;
        coaching = new Coaching(arcade, this, minds, () -> {});
        steps = List.of(
                Buttons.hud("tictactoe.review.previous", FontAwesomeSolid.CHEVRON_LEFT, () -> goTo(stones - 1)),
                Buttons.hud("tictactoe.review.next", FontAwesomeSolid.CHEVRON_RIGHT, () -> goTo(stones + 1)));
        List.of(Controls.LEFT, Controls.UNDO).forEach(key -> bind(key, steps.getFirst()::fire));
        List.of(Controls.RIGHT, Controls.REDO).forEach(key -> bind(key, steps.getLast()::fire));
        bind(Controls.UP, () -> goTo(0));
        bind(Controls.DOWN, () -> goTo(Integer.MAX_VALUE));
        bind(Controls.PLACE, tryButton::fire);
        bind(Controls.HINT, blunderButton::fire);
        desk.moves().onChosen(moves -> goTo(game.after(moves).position().stoneCount()));
        arena.board().node().setOnScroll(event -> goTo(stones - (int) Math.signum(event.getDeltaY())));
        progress.setId("review-progress");
        desk.coach(List.of(Labels.of(Text.of("tictactoe.review.working"), "panel-title"), progress));
    }

    @Override
    protected void shown() {
        super.shown();
        List<Position> positions = movesByStones.stream()
                .map(moves -> game.after(moves).position())
                .toList();
        arena.rival().ponder(true);
        inBackground(() -> minds.coach().review(positions, this::showProgress), this::reviewed);
    }

    private void showProgress(double share) {
        Platform.runLater(() -> progress.setProgress(share));
    }

    private void reviewed(Review review) {
        arena.rival().ponder(false);
        verdicts = review.verdicts();
        mistake = review.mistake();
        OptionalInt blunder = mistake.stream().mapToInt(at -> at.position() + 1).findFirst();
        List<Verdict> lefts =
                IntStream.range(0, verdicts.size()).mapToObj(this::forLeft).toList();
        chart = Optional.of(new Chart(arcade.viewport(), lefts, blunder, this::goTo));
        String title =
                Text.of("tictactoe.review.chances", Titles.name(bout.setup().left()));
        desk.coach(List.of(Labels.of(title, "panel-title"), chart.get().node(), verdictLabel));
        goTo(blunder.orElse(stones));
    }

    /** A position's worth to the left player, who is judged by the side that they ended up with. */
    private Verdict forLeft(int index) {
        Side mover = matchAt(index).position().toMove();
        return bout.match().seatOf(mover) == bout.setup().leftSeat()
                ? verdicts.get(index)
                : verdicts.get(index).flip();
    }

    private Match matchAt(int stoneCount) {
        return game.after(movesByStones.get(stoneCount));
    }

    private void showBlunder() {
        mistake.ifPresent(at -> goTo(at.position() + 1));
    }

    private void goTo(int wanted) {
        stones = Math.clamp(wanted, 0, movesByStones.size() - 1);
        Match match = matchAt(stones);
        arena.show(match);
        if (!verdicts.isEmpty() && !match.position().isOver()) {
            arena.judge(verdicts.get(stones).chance());
        }
        coaching.attend(minds, !match.position().isOver());
        arena.board().showHint(blunderShown().flatMap(Review.Mistake::better).orElse(Position.NO_CELL));
        refresh();
    }

    private Optional<Review.Mistake> blunderShown() {
        return mistake.filter(at -> at.position() + 1 == stones);
    }

    /** Plays on from here or, at the losing move, from just before it. */
    private void playOn() {
        int from = movesByStones.get(blunderShown().isPresent() ? stones - 1 : stones);
        Bout retried =
                new Bout(bout.setup(), bout.transcript().withMoves(game.moves().subList(0, from)));
        retried.count();
        arcade.show(new BoutScreen(arcade, retried, minds));
    }

    @Override
    protected void refresh() {
        introduce(Text.of("tictactoe.review"));
        setStatus(status());
        steps.getFirst().setDisable(stones == 0);
        steps.getLast().setDisable(stones == movesByStones.size() - 1);
        blunderButton.setDisable(mistake.isEmpty());
        tryButton.setDisable(
                matchAt(stones).position().isOver() && blunderShown().isEmpty());
        listMoves(bout.transcript(), movesByStones.get(stones));
        desk.offer(List.of(steps.getFirst(), steps.getLast(), blunderButton, coaching.oddsButton(), tryButton));
        if (!verdicts.isEmpty()) {
            Verdict verdict = forLeft(stones);
            verdictLabel.setText(verdict.proven()
                    .map(value -> Text.of("tictactoe.odds." + Ids.of(value)))
                    .orElse(Text.of("tictactoe.review.estimate", Math.round(100 * verdict.chance()))));
        }
        chart.ifPresent(drawn -> drawn.paint(stones));
    }

    private String status() {
        Position position = matchAt(stones).position();
        Variant variant = position.variant();
        if (blunderShown().isPresent()) {
            String played = variant.cellName(position.lastMove());
            return blunderShown()
                    .flatMap(Review.Mistake::better)
                    .map(cell -> Text.of("tictactoe.review.better", played, variant.cellName(cell)))
                    .orElse(Text.of("tictactoe.review.lost", played));
        }
        boolean flawless = !verdicts.isEmpty() && mistake.isEmpty() && stones == verdicts.size() - 1;
        return flawless
                ? Text.of("tictactoe.review.none")
                : Text.of("tictactoe.review.move", stones, movesByStones.size() - 1);
    }

    /** A Gomoku record is read by its numbers, so a review starts with them on, and keeps its own choice. */
    @Override
    protected Switch numbering() {
        return new Switch("tictactoe.numbers.review", bout.setup().variant().hasGomokuBoard());
    }

    /** Jumps to the move that took a cell. */
    @Override
    protected void chosen(int cell) {
        int move = game.moves().indexOf(new Move.Place(cell));
        if (move >= 0) {
            goTo(game.after(move + 1).position().stoneCount());
        }
    }

    @Override
    protected void resized() {
        super.resized();
        chart.ifPresent(drawn -> drawn.paint(stones));
    }

    @Override
    protected Transcript transcript() {
        return bout.transcript().withMoves(game.moves().subList(0, movesByStones.get(stones)));
    }

    @Override
    protected void hidden() {
        super.hidden();
        minds.release();
    }

    @Override
    protected void retry() {
        arcade.show(new BoutScreen(arcade, new Bout(bout.setup()), minds));
    }

    @Override
    protected void back() {
        quit();
    }

    @Override
    protected void quit() {
        arcade.show(new BoutScreen(arcade, bout, minds));
    }
}
