package snapjaw.games.tictactoe.view;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import javafx.scene.control.Button;
import javafx.util.Duration;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.core.Daily;
import snapjaw.games.tictactoe.bout.Bout;
import snapjaw.games.tictactoe.bout.Chapter;
import snapjaw.games.tictactoe.bout.Contender;
import snapjaw.games.tictactoe.bout.Minds;
import snapjaw.games.tictactoe.bout.Setup;
import snapjaw.games.tictactoe.bout.Shelf;
import snapjaw.games.tictactoe.bout.Slips;
import snapjaw.games.tictactoe.model.Match;
import snapjaw.games.tictactoe.model.Move;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Puzzle;
import snapjaw.games.tictactoe.model.Transcript;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.Puzzles;
import snapjaw.games.tictactoe.solver.Symmetries;
import snapjaw.games.tictactoe.solver.Tutor;
import snapjaw.games.tictactoe.solver.search.Budget;
import snapjaw.games.tictactoe.view.arena.Mood;
import snapjaw.store.Result;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Job;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.play.Help;
import snapjaw.ui.play.LevelMap;
import snapjaw.ui.play.ResultCard;

/** "Win in N". The defender holds out as long as can be, and answers a wrong move before it is taken back. */
public final class PuzzleScreen extends TableScreen {
    private static final Duration REPLY = Duration.millis(450);
    private static final Duration TAKE_BACK = Duration.millis(1300);
    private static final Duration CHEER = Duration.millis(1500);
    private static final long GUESS_NODES = 30_000;
    private static final Switch MOVE_LIST = new Switch("tictactoe.moves.puzzle", false);

    /** Whether a move keeps the win, and the defender's answer to it. */
    private record Answer(boolean sound, List<Move> reply) {}

    private final Puzzle puzzle;
    private final Transcript start;
    private final String level;
    private final Minds minds;
    private final PuzzleBrief brief;
    private final Banter banter = new Banter(this, arena);
    private final Button hint = Desk.tool("tictactoe.hint", FontAwesomeSolid.LIGHTBULB, this::hint);
    private final Button copy = Buttons.hud("tictactoe.copy", FontAwesomeSolid.COPY, this::copy);
    private Bout bout;
    private Job pending = Job.NONE;
    private boolean waiting;
    private boolean hinted;
    private Slips slips = new Slips();

    private PuzzleScreen(Arcade arcade, Puzzle puzzle, Bout bout, String level) {
        super(arcade, bout.setup(), bout.match(), MOVE_LIST);
        this.puzzle = puzzle;
        this.bout = bout;
        this.level = level;
        start = bout.transcript();
        minds = new Minds(start.variant(), 0);
        brief = new PuzzleBrief(arcade.art(), puzzle, leftPiece());
        desk.brief(brief.nodes());
        bind(Controls.HINT, hint::fire);
    }

    public static Screen of(Arcade arcade, Puzzle puzzle) {
        LevelMap.remember(arcade, Shelf.GAME, Chapter.of(puzzle).ordinal());
        return new PuzzleScreen(arcade, puzzle, pose(arcade, puzzle, puzzle.transcript()), puzzle.id());
    }

    /** A puzzle of middling grade, turned or mirrored so that it isn't the one on the trail at a glance. */
    public static Screen daily(Arcade arcade, Daily daily) {
        Random random = new Random(daily.seed());
        List<Puzzle> middling = Puzzles.all().stream()
                .filter(puzzle -> puzzle.moves() == 3 || puzzle.moves() == 4)
                .toList();
        Puzzle puzzle = middling.get(random.nextInt(middling.size()));
        Variant variant = puzzle.transcript().variant();
        List<int[]> turns = Symmetries.of(Position.empty(variant));
        int[] turn = turns.get(random.nextInt(1, turns.size()));
        List<Integer> cells =
                puzzle.transcript().cells().stream().map(cell -> turn[cell]).toList();
        return new PuzzleScreen(arcade, puzzle, pose(arcade, puzzle, Transcript.of(variant, cells)), daily.level());
    }

    private static Bout pose(Arcade arcade, Puzzle puzzle, Transcript game) {
        Contender solver = new Contender(
                arcade.store().playerName(),
                new Shelf(arcade.store()).setup().left().animal());
        Contender defender = Chapter.of(puzzle).defender().asComputer();
        return new Bout(Setup.of(game.variant(), solver, defender, game.moves().size() % 2 == 0), game);
    }

    @Override
    protected void shown() {
        super.shown();
        arena.rival().say(Text.of("tictactoe.puzzle.dare", puzzle.moves()));
    }

    private int movesLeft() {
        return puzzle.moves()
                - (bout.match().position().stoneCount() - start.moves().size()) / 2;
    }

    @Override
    protected void chosen(int cell) {
        if (waiting || !allows(cell)) {
            return;
        }
        pending.cancel();
        Position position = bout.match().position();
        Move.Place move = new Move.Place(cell);
        Match tried = bout.match().after(move);
        int left = movesLeft();
        waiting = true;
        show(tried);
        if (tried.position().winner().isPresent()) {
            bout.play(move);
            solved();
        } else {
            pending = inBackground(
                    () -> answer(position, cell, left),
                    answer -> pending = after(REPLY, () -> answered(move, answer))::stop);
        }
    }

    private Answer answer(Position position, int cell, int left) {
        Position next = position.play(cell);
        if (next.isOver()) {
            return new Answer(false, List.of());
        }
        return new Answer(
                minds.judge().startsWin(position, cell, left),
                List.of(new Move.Place(minds.judge().defend(next, left - 1, guess(next)))));
    }

    private void answered(Move.Place move, Answer answer) {
        if (answer.sound()) {
            bout.play(move);
            answer.reply().forEach(bout::play);
            invite();
            arena.rival().feel(Mood.WORRIED);
            banter.say(bout.setup(), "worried");
            return;
        }
        slips.add(transcript(), move.cell());
        answer.reply().forEach(reply -> show(bout.match().after(move).after(reply)));
        arena.seat(bout.setup().leftSeat()).feel(Mood.SAD);
        arena.rival().feel(Mood.PLEASED);
        arena.rival().say(Text.of("tictactoe.puzzle.wrong"));
        arcade.audio().play("ui/error");
        pending = after(TAKE_BACK, this::invite)::stop;
    }

    private void invite() {
        waiting = false;
        show(bout.match());
        input.follow();
    }

    private void show(Match match) {
        arena.show(match);
        refresh();
    }

    private void hint() {
        Position position = bout.match().position();
        int left = movesLeft();
        pending.cancel();
        pending = inBackground(() -> advice(position, left), advice -> {
            hinted = true;
            advise(advice);
        });
    }

    private Tutor.Advice advice(Position position, int left) {
        return minds.tutor().explain(position, minds.judge().key(position, left, guess(position)));
    }

    private int guess(Position position) {
        return minds.coach().bestMove(position, Budget.nodes(GUESS_NODES));
    }

    private void solved() {
        refresh();
        int stars = slips.stars();
        boolean best = stars > arcade.store().results().best(Shelf.GAME, level).stars();
        Result whole = bout.resultFor(bout.setup().leftSeat(), level);
        int ownMoves = Math.ceilDiv(whole.moves() - start.moves().size(), 2);
        Result result = whole.taking(whole.millis(), ownMoves);
        arcade.record(result.asPractice().scoring(0, stars).assistedIf(hinted), bout.replay());
        banter.say(bout.setup(), "lost");
        pending = after(CHEER, () -> {
            arcade.audio().play("ui/win");
            ResultCard card = new ResultCard(arcade, this, Text.of("tictactoe.puzzle.solved"))
                    .stars(stars)
                    .fact(Text.of("tictactoe.puzzle.time"), Text.clock(result.millis()))
                    .fact(Text.of("tictactoe.puzzle.slips"), String.valueOf(slips.count()))
                    .mark(best, hinted);
            following().ifPresent(next -> card.next(() -> arcade.show(of(arcade, next))));
            card.show();
        })::stop;
    }

    private boolean isDaily() {
        return !level.equals(puzzle.id());
    }

    private Optional<Puzzle> following() {
        return Puzzles.all().stream()
                .skip(Puzzles.all().indexOf(puzzle) + 1L)
                .findFirst()
                .filter(next -> !isDaily() && Chapter.of(next).starsNeeded() <= Chapter.stars(arcade.store()));
    }

    @Override
    protected void refresh() {
        introduce(isDaily() ? Text.of("tictactoe.puzzle.daily") : PuzzleMap.name(puzzle));
        String piece = arena.motif().pieceName(bout.setup(), arena.leftSide());
        setStatus(bout.isOver() ? Status.of(bout) : Text.of("tictactoe.puzzle.goal", piece, movesLeft()));
        arena.board().setInviting(!waiting);
        arena.board().showTried(waiting ? List.of() : slips.after(transcript()));
        hint.setDisable(waiting);
        brief.show(leftPiece(), bout.isOver() ? 0 : movesLeft(), slips);
        listMoves(transcript(), transcript().moves().size());
        desk.offer(List.of(hint, copy));
    }

    @Override
    protected Help help() {
        return Controls.puzzleHelp(start.variant());
    }

    @Override
    protected void tick() {
        super.tick();
        if (!bout.isOver()) {
            bout.tick();
        }
    }

    @Override
    protected Transcript transcript() {
        return bout.transcript();
    }

    @Override
    protected void hidden() {
        super.hidden();
        minds.release();
    }

    /** Slips and hints are only forgotten once the puzzle has been solved. */
    @Override
    protected void retry() {
        pending.cancel();
        if (bout.isOver()) {
            slips = new Slips();
            hinted = false;
        }
        bout = new Bout(bout.setup(), start);
        arena.reset(bout.setup(), bout.match());
        arcade.audio().play("tictactoe/sweep");
        invite();
    }

    @Override
    protected void quit() {
        if (isDaily()) {
            arcade.showDailies();
        } else {
            arcade.show(PuzzleMap.of(arcade));
        }
    }
}
