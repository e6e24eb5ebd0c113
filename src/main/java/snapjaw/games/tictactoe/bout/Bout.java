package snapjaw.games.tictactoe.bout;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.SequencedMap;
import java.util.stream.IntStream;
import snapjaw.core.FixedStep;
import snapjaw.core.History;
import snapjaw.core.Outcome;
import snapjaw.core.Replay;
import snapjaw.core.Require;
import snapjaw.core.Turns;
import snapjaw.games.tictactoe.model.Match;
import snapjaw.games.tictactoe.model.Move;
import snapjaw.games.tictactoe.model.Transcript;
import snapjaw.store.Result;

/** One game between two contenders: its moves, its clocks, and whether anyone had help. */
public final class Bout {
    private static final int TICKS_A_MINUTE = 60 * FixedStep.TICKS_PER_SECOND;

    /**
     * An unfinished game as it is stored.
     *
     * @param game a {@link Transcript}
     * @param ticksUsed by each seat
     * @param counted whether the game has ended once already, and then been taken back
     */
    public record Saved(
            int format, Setup setup, String game, List<Integer> ticksUsed, boolean assisted, boolean counted) {
        static final int FORMAT = 1;

        public Saved {
            Require.format(format, FORMAT);
            Require.present("setup", setup);
            Require.present("game", game);
            ticksUsed = Require.list("ticksUsed", ticksUsed, 2);
            Require.that("ticksUsed", ticksUsed.size() == 2, "problem.entries.exactly", 2);
        }
    }

    private final Setup setup;
    private final History<Match, Move> history;
    private final int[] ticksUsed = new int[2];

    /** When each move was made, by its index. Moves that were there from the start have no entry. */
    private final Map<Integer, Long> playedAt = new HashMap<>();

    private boolean assisted;
    private boolean counted;

    public Bout(Setup setup) {
        this(setup, setup.emptyBoard());
    }

    /** Carries on from a position. Nobody earned it here, so the game counts as assisted. */
    public Bout(Setup players, Transcript game) {
        setup = players.playing(game);
        history = game.replay();
        assisted = !game.moves().isEmpty();
        counted = history.outcome().isOver();
    }

    public static Bout resume(Saved saved) {
        Bout bout = new Bout(
                saved.setup(), Transcript.parse(saved.game(), saved.setup().variant()));
        Arrays.setAll(bout.ticksUsed, saved.ticksUsed()::get);
        bout.assisted = saved.assisted();
        bout.counted = saved.counted();
        return bout;
    }

    public Saved saved() {
        return new Saved(
                Saved.FORMAT, setup, transcript().format(), List.of(ticksUsed[0], ticksUsed[1]), assisted, counted);
    }

    public Setup setup() {
        return setup;
    }

    public Match match() {
        return history.current();
    }

    public Transcript transcript() {
        return setup.emptyBoard().withMoves(history.moves());
    }

    public Contender toAct() {
        return setup.at(match().seatToAct());
    }

    public void play(Move move) {
        history.play(move);
        playedAt.put(history.moveCount() - 1, millis());
    }

    /** Whether a person has made a move that can be taken back. */
    public boolean canUndo() {
        return !outOfTime()
                && IntStream.range(0, history.moveCount())
                        .anyMatch(move ->
                                !setup.at(history.after(move).seatToAct()).computer());
    }

    public boolean canRedo() {
        return !outOfTime() && history.canRedo();
    }

    /** Goes back to the last time that a person was to act. The clocks give no time back. */
    public void undo() {
        assisted |= setup.right().computer();
        do {
            history.undo();
        } while (toAct().computer() && history.canUndo());
    }

    public void redo() {
        do {
            history.redo();
        } while (toAct().computer() && history.canRedo());
    }

    /** Charges one tick to whoever is to act. Call it only while the game is on. */
    public void tick() {
        ticksUsed[match().seatToAct()]++;
    }

    /** What a seat's clock shows; nothing in a game without clocks. */
    public OptionalLong millisLeft(int seat) {
        return setup.minutes() == 0
                ? OptionalLong.empty()
                : OptionalLong.of(FixedStep.millis(Math.max(0, setup.minutes() * TICKS_A_MINUTE - ticksUsed[seat])));
    }

    public boolean outOfTime() {
        return millisLeft(match().seatToAct()).orElse(1) == 0;
    }

    /** How the game stands for one seat. */
    public Outcome outcomeFor(int seat) {
        if (outOfTime()) {
            return seat == match().seatToAct() ? Outcome.LOST : Outcome.WON;
        }
        return match().position()
                .winner()
                .map(side -> match().seatOf(side) == seat ? Outcome.WON : Outcome.LOST)
                .orElseGet(history::outcome);
    }

    public boolean isOver() {
        return outcomeFor(0).isOver();
    }

    /** Whether a person has begun the game, and it hasn't ended. */
    public boolean isUnderWay() {
        return canUndo() && !isOver();
    }

    public OptionalInt winningSeat() {
        return IntStream.of(0, 1)
                .filter(seat -> outcomeFor(seat) == Outcome.WON)
                .findFirst();
    }

    public boolean computerLost() {
        return setup.right().computer() && outcomeFor(setup.leftSeat()) == Outcome.WON;
    }

    public void markAssisted() {
        assisted = true;
    }

    public boolean isAssisted() {
        return assisted;
    }

    /** True the first time only, so that undoing and finishing again can't count a game twice. */
    public boolean count() {
        boolean first = !counted;
        counted = true;
        return first;
    }

    /** The game as one seat's result, under a level id. */
    public Result resultFor(int seat, String level) {
        return Result.of(Shelf.GAME, level, outcomeFor(seat))
                .taking(millis(), match().position().stoneCount())
                .assistedIf(assisted);
    }

    /** A result for each person, by name, with the left player's last. */
    public SequencedMap<String, Result> results() {
        SequencedMap<String, Result> results = new LinkedHashMap<>();
        for (int seat : List.of(1 - setup.leftSeat(), setup.leftSeat())) {
            if (!setup.at(seat).computer()) {
                results.put(
                        setup.at(seat).name(),
                        resultFor(seat, setup.board())
                                .against(setup.at(1 - seat).nameInScores()));
            }
        }
        return results;
    }

    public Replay<Setup, Turns.Input> replay() {
        return Turns.replay(Recording.ENGINE, setup, history.moves(), move -> playedAt.getOrDefault(move, 0L));
    }

    private long millis() {
        return FixedStep.millis(ticksUsed[0] + ticksUsed[1]);
    }
}
