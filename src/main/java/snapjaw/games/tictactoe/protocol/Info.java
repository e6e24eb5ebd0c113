package snapjaw.games.tictactoe.protocol;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snapjaw.games.tictactoe.model.Rule;
import snapjaw.games.tictactoe.solver.line.LineRule;

/** The limits and rules that a manager has sent with INFO. */
final class Info {
    private static final Pattern SETTING =
            Pattern.compile("(timeout_turn|timeout_match|time_left|max_memory|rule)\\s+(-?\\d{1,18})");

    private static final int EXACTLY_FIVE = 1;
    private static final int RENJU = 4;
    private static final int CARO = 8;

    private static final long DEFAULT_TURN_MILLIS = 5_000;

    /** Kept back from each turn for the pipe, the scheduler and the garbage collector. */
    private static final long RESERVE_MILLIS = 30;

    /** A move gets this share of what is left of the match, after a reserve. */
    private static final int MOVES_TO_PLAN_FOR = 15;

    private static final long MATCH_RESERVE_MILLIS = 1_000;

    /** What the Java runtime and the engine take besides the hash table. */
    private static final long BASE_BYTES = 76L << 20;

    /** What the engine alone takes, with the smallest table. */
    private static final long ENGINE_BYTES = 4L << 20;

    /** The table gets one part in this many of what is spare, since the heap must have room to collect it. */
    private static final int PARTS_OF_SPARE_MEMORY = 8;

    private static final long MIN_TABLE_BYTES = 1L << 18;
    private static final int MAX_TABLE_BYTES = 16 << 20;

    private final Map<String, Long> values = new HashMap<>();
    private boolean warned;

    /** Takes in {@code key value}. The protocol asks that anything unknown be ignored. */
    void set(String keyAndValue) {
        Matcher setting = SETTING.matcher(keyAndValue.toLowerCase(Locale.ROOT));
        if (setting.matches()) {
            values.put(setting.group(1), Long.parseLong(setting.group(2)));
        }
    }

    /** Forgets the last game's clock. */
    void startGame() {
        values.remove("time_left");
    }

    /** Runs the match clock down, for managers that don't send the time left. */
    void spend(long millis) {
        values.put("time_left", timeLeft() - millis);
    }

    long thinkingMillis() {
        long turn = values.getOrDefault("timeout_turn", DEFAULT_TURN_MILLIS);
        long share = (timeLeft() - MATCH_RESERVE_MILLIS) / MOVES_TO_PLAN_FOR;
        return Math.max(0, Math.min(turn - RESERVE_MILLIS - turn / 50, share));
    }

    private long timeLeft() {
        long match = values.getOrDefault("timeout_match", 0L);
        return values.getOrDefault("time_left", match > 0 ? match : Integer.MAX_VALUE);
    }

    int tableBytes() {
        long limit = values.getOrDefault("max_memory", 0L);
        if (limit <= 0) {
            return MAX_TABLE_BYTES;
        }
        if (limit < ENGINE_BYTES) {
            throw new Refusal("max_memory must be at least " + ENGINE_BYTES + " bytes");
        }
        return (int) Math.clamp((limit - BASE_BYTES) / PARTS_OF_SPARE_MEMORY, MIN_TABLE_BYTES, MAX_TABLE_BYTES);
    }

    /** Given once, for a limit that the engine keeps to but the Java runtime round it may not. */
    Optional<String> takeMemoryWarning() {
        long limit = values.getOrDefault("max_memory", 0L);
        if (warned || limit < ENGINE_BYTES || limit >= BASE_BYTES) {
            return Optional.empty();
        }
        warned = true;
        return Optional.of(
                "playing with the smallest table, but the Java runtime may take the process over max_memory");
    }

    LineRule rule(int width, int height) {
        long flags = values.getOrDefault("rule", 0L);
        Rule plain = (flags & EXACTLY_FIVE) != 0 ? Rule.STANDARD : Rule.FREESTYLE;
        Rule rule = (flags & RENJU) != 0 ? Rule.RENJU : plain;
        return new LineRule(rule, width, height, 5, (flags & CARO) != 0);
    }
}
