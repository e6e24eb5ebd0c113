package snapjaw.games.slide.model;

import java.util.ArrayList;
import java.util.List;
import snapjaw.core.Daily;
import snapjaw.core.History;
import snapjaw.core.Outcome;
import snapjaw.core.Replay;
import snapjaw.core.Require;
import snapjaw.core.Turns;

/** One go at a puzzle: its moves, when each was made, and whether the coach helped. */
public final class Attempt {
    public static final int MOST_STARS = 3;

    private static final int FORMAT = 1;
    private static final String PRACTICE = "-practice";
    private static final double TIMES_PAR_FOR_THREE_STARS = 2.5;
    private static final double TIMES_PAR_FOR_TWO_STARS = 5;

    /** How much the coach has helped, from least to most. */
    public enum Aid {
        NONE,
        HINTS,
        /** Some of the moves were made for the player. */
        SHOWN
    }

    /**
     * An unfinished attempt, as it is stored.
     *
     * @param moveMillis the clock's reading at each move
     * @param millis the clock's reading now
     */
    public record Saved(
            int format, Puzzle puzzle, String level, String moves, List<Long> moveMillis, long millis, Aid aid) {
        public Saved {
            Require.format(format, FORMAT);
            Require.present("puzzle", puzzle);
            Require.present("level", level);
            Require.present("moves", moves);
            Require.present("aid", aid);
            moveMillis = Require.list("moveMillis", moveMillis, Integer.MAX_VALUE);
        }
    }

    private final Puzzle puzzle;
    private final String level;
    private final History<Position, Move> history;

    /** These two run on past the moves that have been undone, as the history does. */
    private final List<Move> made = new ArrayList<>();

    private final List<Long> moveMillis = new ArrayList<>();
    private int slides;
    private boolean begun;
    private Aid aid = Aid.NONE;

    /** The level is what the result will be recorded under. */
    public Attempt(Puzzle puzzle, String level) {
        this.puzzle = puzzle;
        this.level = level;
        history = new History<>(new SlideRules(), puzzle.start());
    }

    public static Attempt fresh(Mode mode, Grid grid, long seed, String picture) {
        return new Attempt(Puzzle.of(mode, mode.deal(grid, seed), picture), mode.level(grid));
    }

    /** A scramble that the player has seen before or chosen, which must not count towards bests and averages. */
    public static Attempt practice(Puzzle puzzle) {
        return new Attempt(puzzle, puzzle.mode().level(puzzle.grid()) + PRACTICE);
    }

    public static Attempt restore(Saved saved) {
        Attempt attempt = new Attempt(saved.puzzle(), saved.level());
        List<Move> moves = Move.parseAll(saved.moves());
        Require.that("moveMillis", saved.moveMillis().size() == moves.size(), "slide.refuse.times");
        for (int i = 0; i < moves.size(); i++) {
            attempt.play(moves.get(i), saved.moveMillis().get(i));
        }
        attempt.begun = saved.millis() > 0 || !moves.isEmpty();
        attempt.aid = saved.aid();
        return attempt;
    }

    public Saved save(long millis) {
        List<Long> times = moveMillis.subList(0, history.moveCount());
        return new Saved(FORMAT, puzzle, level, Move.formatAll(moves()), times, millis, aid);
    }

    /** The same scramble from the start. */
    public Attempt again() {
        return (begun || isAssisted()) && !isDaily() ? practice(puzzle) : new Attempt(puzzle, level);
    }

    public void play(Move move, long millis) {
        int before = history.moveCount();
        history.play(move);
        made.subList(before, made.size()).clear();
        moveMillis.subList(before, moveMillis.size()).clear();
        made.add(move);
        moveMillis.add(millis);
        slides += move.tiles();
        begun = true;
    }

    public void undo() {
        if (canUndo()) {
            history.undo();
            slides -= made.get(history.moveCount()).tiles();
        }
    }

    public void redo(long millis) {
        if (canRedo()) {
            slides += made.get(history.moveCount()).tiles();
            moveMillis.set(history.moveCount(), millis);
            history.redo();
        }
    }

    public boolean canUndo() {
        return history.canUndo() && !isWon();
    }

    public boolean canRedo() {
        return history.canRedo();
    }

    public void accept(Aid more) {
        aid = more.compareTo(aid) > 0 ? more : aid;
    }

    public int stars(int par) {
        if (aid == Aid.SHOWN) {
            return 0;
        }
        if (aid == Aid.HINTS || slides > mostSlidesFor(2, par)) {
            return 1;
        }
        return slides > mostSlidesFor(MOST_STARS, par) ? 2 : MOST_STARS;
    }

    /** The longest unaided solve that earns two stars, or three. */
    public static int mostSlidesFor(int stars, int par) {
        return (int) (par * (stars == MOST_STARS ? TIMES_PAR_FOR_THREE_STARS : TIMES_PAR_FOR_TWO_STARS));
    }

    public Replay<Puzzle, Turns.Input> replay() {
        return Turns.replay(SlideRules.ENGINE, puzzle, moves(), this::millisAt);
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    public String level() {
        return level;
    }

    public boolean isDaily() {
        return level.startsWith(Daily.LEVEL_PREFIX);
    }

    public boolean isPractice() {
        return level.endsWith(PRACTICE);
    }

    public Position position() {
        return history.current();
    }

    public Board board() {
        return position().board();
    }

    public List<Move> moves() {
        return history.moves();
    }

    /** The clock's reading at one of the {@link #moves}. */
    public long millisAt(int move) {
        return moveMillis.get(move);
    }

    /** The length of the solve so far. Pushing three tiles counts three, as it does in par. */
    public int slides() {
        return slides;
    }

    public boolean hasBegun() {
        return begun;
    }

    public boolean isAssisted() {
        return aid != Aid.NONE;
    }

    public boolean wasShown() {
        return aid == Aid.SHOWN;
    }

    public boolean isWon() {
        return history.outcome() == Outcome.WON;
    }
}
