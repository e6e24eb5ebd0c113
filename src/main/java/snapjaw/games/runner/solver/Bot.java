package snapjaw.games.runner.solver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import snapjaw.games.runner.model.Body;
import snapjaw.games.runner.model.Motion;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.games.runner.model.Stretch;

/**
 * Searches for a way through some stretches with a player's inputs and a player's clumsiness. It is a game against an
 * adversary: the bot chooses when to reach for a key, and the adversary chooses in which tick of the next 100 ms the key
 * lands. A way exists only if the bot gets through unhurt whatever the adversary does, so each jump on it has a window of
 * at least 100 ms. The bot sees pits, platforms and hazards, and nothing of a chunk's good line.
 */
public final class Bot {
    /** 100 ms, in ticks: the width of every window, and the least time between two changes of the keys. */
    public static final int WINDOW = 6;
    /** Sliding is tried only this many units around something to slide under, which keeps the search small. */
    private static final double SLIDE_BEHIND = 50;

    private static final double SLIDE_AHEAD = 260;

    /** The bot never counts on jumping back out of a pit from deeper than this, in units. */
    private static final double DEEPEST_DIP = 20;

    /** Past this many states the bot gives up, which can fail a fair chunk but never pass an unfair one. */
    private static final int MAX_STATES = 300_000;

    private enum Move {
        /** Presses the key, releases it 100 ms later, and rests for another 100 ms. */
        JUMP(2 * WINDOW),
        TOGGLE_SLIDE(WINDOW);

        private final int ticks;

        Move(int ticks) {
            this.ticks = ticks;
        }
    }

    /** The runner, and whether the slide key is down. */
    private record State(Body body, boolean slide) {}

    private record Attempt(State state, Move move) {}

    private final List<Stretch> stretches;
    private final double goal;
    private final Map<State, Boolean> winning = new HashMap<>();
    private final Map<Attempt, Boolean> attempts = new HashMap<>();

    /** The goal is to leave the last stretch on the ground, with no key down. */
    public Bot(List<Stretch> stretches) {
        this.stretches = List.copyOf(stretches);
        this.goal = stretches.getLast().end();
    }

    public boolean clears(Body start) {
        return wins(new State(start, false));
    }

    /**
     * The inputs of one way through, a tick each.
     *
     * @param lateness says, for each move, how many ticks late it lands: from 0 to {@code WINDOW - 1}
     */
    public Optional<List<RunnerInput>> route(Body start, IntSupplier lateness) {
        State state = new State(start, false);
        if (!wins(state)) {
            return Optional.empty();
        }
        List<RunnerInput> inputs = new ArrayList<>();
        while (state.body().x() < goal) {
            List<RunnerInput> next = nextKeys(state, lateness);
            state = Objects.requireNonNull(after(state, next));
            inputs.addAll(next);
        }
        return Optional.of(inputs);
    }

    /** From a winning state: a tick of waiting if that still wins, and otherwise a move with its lateness. */
    private List<RunnerInput> nextKeys(State state, IntSupplier lateness) {
        RunnerInput held = RunnerInput.of(false, state.slide());
        if (canWait(state)) {
            return List.of(held);
        }
        Move move = Objects.requireNonNull(winningMove(state));
        List<RunnerInput> keys = new ArrayList<>(Collections.nCopies(lateness.getAsInt(), held));
        keys.addAll(keysFor(move, state.slide()));
        return keys;
    }

    private boolean wins(State state) {
        if (state.body().x() >= goal) {
            return state.body().grounded() && !state.slide();
        }
        Boolean known = winning.get(state);
        if (known == null) {
            if (winning.size() >= MAX_STATES) {
                return false;
            }
            known = canWait(state) || winningMove(state) != null;
            winning.put(state, known);
        }
        return known;
    }

    /** A slide that is no longer needed ends as soon as it safely can. */
    private boolean canWait(State state) {
        if (state.slide() && !isNearOverhang(state, SLIDE_BEHIND) && survivesAnyLateness(state, Move.TOGGLE_SLIDE)) {
            return false;
        }
        State next = waited(state);
        return next != null && wins(next);
    }

    private @Nullable Move winningMove(State state) {
        if ((state.slide() || isNearOverhang(state, 0)) && survivesAnyLateness(state, Move.TOGGLE_SLIDE)) {
            return Move.TOGGLE_SLIDE;
        }
        // With no jump left, a press matters only if the runner lands while it is on its way or remembered.
        boolean mayJump = state.body().jumps() < 2 || state.body().slope() < 0;
        return mayJump && survivesAnyLateness(state, Move.JUMP) ? Move.JUMP : null;
    }

    private boolean isNearOverhang(State state, double behind) {
        double x = state.body().x();
        return stretchAt(x).hasOverhang(x, behind, SLIDE_AHEAD);
    }

    private boolean survivesAnyLateness(State start, Move move) {
        State state = start;
        for (int late = 0; late < WINDOW; late++) {
            if (state == null || !survives(state, move)) {
                return false;
            }
            state = waited(state);
        }
        return true;
    }

    private boolean survives(State state, Move move) {
        Attempt attempt = new Attempt(state, move);
        Boolean known = attempts.get(attempt);
        if (known == null) {
            State next = after(state, keysFor(move, state.slide()));
            known = next != null && wins(next);
            attempts.put(attempt, known);
        }
        return known;
    }

    private static List<RunnerInput> keysFor(Move move, boolean slideDown) {
        boolean slide = slideDown ^ (move == Move.TOGGLE_SLIDE);
        List<RunnerInput> keys = new ArrayList<>(move.ticks);
        for (int tick = 0; tick < move.ticks; tick++) {
            keys.add(new RunnerInput(move == Move.JUMP && tick == 0, move == Move.JUMP && tick < WINDOW, slide));
        }
        return keys;
    }

    private @Nullable State waited(State state) {
        return after(state, List.of(RunnerInput.of(false, state.slide())));
    }

    /** Null if the runner is hit, falls, or would still be busy with these inputs past the goal. */
    private @Nullable State after(State state, List<RunnerInput> inputs) {
        Body body = state.body();
        for (RunnerInput input : inputs) {
            if (body.x() >= goal) {
                return null;
            }
            Stretch stretch = stretchAt(body.x());
            body = Motion.plain(stretch.pace()).next(body, input, stretch);
            if (body.y() < -DEEPEST_DIP || body.stance() == Body.Stance.DROPPING || stretch.hurts(body)) {
                return null;
            }
        }
        return new State(body, inputs.getLast().slide());
    }

    private Stretch stretchAt(double x) {
        for (Stretch stretch : stretches) {
            if (x < stretch.end()) {
                return stretch;
            }
        }
        return stretches.getLast();
    }
}
