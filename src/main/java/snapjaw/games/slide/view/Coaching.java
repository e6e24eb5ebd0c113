package snapjaw.games.slide.view;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import snapjaw.core.Ids;
import snapjaw.games.slide.model.Attempt;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.Direction;
import snapjaw.games.slide.model.Mode;
import snapjaw.games.slide.model.Move;
import snapjaw.games.slide.model.Position;
import snapjaw.games.slide.solver.Coach;
import snapjaw.games.slide.solver.Method;
import snapjaw.games.slide.solver.Solution;
import snapjaw.games.slide.solver.Solver;
import snapjaw.games.slide.solver.Tables;
import snapjaw.games.slide.view.board.BoardView;
import snapjaw.ui.Arcade;
import snapjaw.ui.Job;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;

/** What the coach does for one attempt: works out par, guides, gives hints, and plays moves while the player watches. */
final class Coaching {
    /** A demonstration goes at a pace that can be followed, unless it would then take longer than this. */
    private static final double LONGEST_SHOW_SECONDS = 20;

    private static final double SECONDS_A_MOVE = 0.2;

    private final Arcade arcade;
    private final Screen screen;
    private final Attempt attempt;
    private final Preferences preferences;
    private final BoardView view;
    private final Frog frog;
    private final Consumer<Move> mover;
    private final Coach coach = new Coach();
    private final Method method = new Method();
    private final Deque<Move> toShow = new ArrayDeque<>();
    private Optional<Par> par = Optional.empty();
    private Job measuring = Job.NONE;
    private Job thinking = Job.NONE;
    private boolean solving;
    private double secondsAMove;
    private double owed;

    Coaching(Arcade arcade, Screen screen, Attempt attempt, BoardView view, Frog frog, Consumer<Move> mover) {
        this.arcade = arcade;
        this.screen = screen;
        this.attempt = attempt;
        this.view = view;
        this.frog = frog;
        this.mover = mover;
        preferences = new Preferences(arcade.store().settings());
    }

    /** A board that can't be proven at once gets a good par now, and the true one when the search ends. */
    void measure() {
        List<Board> boards = attempt.puzzle().boards();
        Solver solver = new Solver();
        // The coach keeps one plan, so only a single board's par can double as its first hint.
        Function<Board, Solution> quick = boards.size() == 1 ? coach::advise : solver::quick;
        measuring = screen.inBackground(() -> Par.of(boards, quick), found -> {
            par = Optional.of(found);
            if (!found.proven() && boards.stream().allMatch(board -> Tables.cover(board.grid()))) {
                measuring = screen.inBackground(
                        () -> Par.of(boards, board -> coach.adopt(board, solver.best(board))),
                        proven -> par = Optional.of(proven));
            }
        });
    }

    Optional<Par> par() {
        return par;
    }

    /** A newcomer is shown how a tile moves. */
    void greet(boolean newcomer) {
        Mode mode = attempt.puzzle().mode();
        if (attempt.hasBegun()) {
            comment();
            frog.say(Text.of("slide.coach.resumed"));
        } else if (newcomer && mode != Mode.BLIND) {
            frog.say(Text.of("slide.coach.welcome"));
            Move left = new Move(Direction.LEFT, 1);
            view.point(attempt.board().allows(left) ? left : new Move(Direction.RIGHT, 1));
        } else if (isGuiding()) {
            comment();
        } else {
            frog.say(Text.of("slide.coach." + mode.id()));
        }
    }

    /** After a deal or a move: falls silent or, as a guide, marks the tile to fetch next. A demonstration goes on undisturbed. */
    void comment() {
        if (isShowing() || attempt.isWon()) {
            return;
        }
        if (isGuiding()) {
            Method.Errand errand = method.next(attempt.board());
            view.mark(errand.from(), errand.to());
            frog.say(Text.of("slide.guide." + Ids.of(errand.step())));
        } else {
            view.unmark();
            frog.hush();
        }
    }

    boolean isGuiding() {
        return preferences.isOn(Preferences.GUIDE) && attempt.puzzle().mode() != Mode.BLIND;
    }

    void toggleGuide() {
        if (attempt.puzzle().mode() == Mode.BLIND) {
            frog.say(Text.of("slide.guide.blind"));
        } else {
            preferences.set(Preferences.GUIDE, !isGuiding());
            comment();
        }
    }

    void announceStage() {
        Position stage = attempt.position();
        frog.say(Text.of(
                "slide.coach.nextBoard",
                Words.size(stage.board().grid()),
                stage.waiting().size()));
    }

    void hint() {
        consult(() -> think(solution -> {
            Move move = solution.moves().getFirst();
            view.point(move);
            frog.say(Text.of("slide.hint." + Ids.of(move.direction())) + " " + verdict(solution));
        }));
    }

    void solveOrStop() {
        if (isShowing()) {
            standBack();
            comment();
        } else {
            consult(this::solve);
        }
    }

    /** Asking is help already, whatever the player does with the answer. */
    private void consult(Runnable question) {
        if (!attempt.isWon()) {
            attempt.accept(Attempt.Aid.HINTS);
            arcade.audio().play("slide/croak");
            question.run();
        }
    }

    private void solve() {
        think(solution -> {
            frog.say(Text.of(
                    solution.shortest() ? "slide.coach.showShortest" : "slide.coach.showUnproven", solution.length()));
            show(solution.moves());
        });
        solving = true;
    }

    /** The moves must be legal. */
    void show(List<Move> moves) {
        toShow.addAll(moves);
        secondsAMove = Math.min(SECONDS_A_MOVE, LONGEST_SHOW_SECONDS / moves.size());
        owed = 0;
    }

    boolean isShowing() {
        return solving || !toShow.isEmpty();
    }

    void advance(double seconds) {
        if (toShow.isEmpty()) {
            return;
        }
        for (owed += seconds; owed >= secondsAMove && !toShow.isEmpty(); owed -= secondsAMove) {
            mover.accept(toShow.remove());
        }
        if (solving && toShow.isEmpty()) {
            solve(); // The next board of a relay.
        }
    }

    /** The player has taken over, so whatever the coach was working out is for a board that is gone. */
    void standBack() {
        thinking.cancel();
        toShow.clear();
        solving = false;
    }

    void dismiss() {
        standBack();
        measuring.cancel();
    }

    private void think(Consumer<Solution> then) {
        standBack();
        Board board = attempt.board();
        frog.say(Text.of("slide.coach.thinking"));
        thinking = screen.inBackground(() -> coach.advise(board), then);
    }

    private static String verdict(Solution solution) {
        return Text.of(solution.shortest() ? "slide.coach.shortest" : "slide.coach.unproven", solution.length());
    }
}
