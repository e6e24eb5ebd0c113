package snapjaw.games.tictactoe.protocol;

import java.time.Duration;
import java.util.Optional;
import snapjaw.games.tictactoe.solver.search.Budget;

/**
 * The clock of one move, which listens to the manager meanwhile: new limits count at once, and END stops the search.
 * A script writes its lines ahead of the answers, so a line that is already waiting is left for its own turn.
 */
final class Turn {
    static final String END = "END";

    private static final String INFO = "INFO ";

    /** A manager allows about a second after END, so a move with END waiting behind it takes no more than this. */
    private static final long LAST_MOVE_MILLIS = 500;

    private static final long MILLIS_BETWEEN_LOOKS = 10;

    private final Inbox inbox;
    private final Info info;
    private final Optional<String> writtenAhead;
    private final long start = System.nanoTime();
    private long lastLook;
    private boolean cancelled;

    Turn(Inbox inbox, Info info) {
        this.inbox = inbox;
        this.info = info;
        writtenAhead = inbox.peek();
    }

    long allowedMillis() {
        boolean last = writtenAhead.filter(END::equals).isPresent();
        return last ? Math.min(info.thinkingMillis(), LAST_MOVE_MILLIS) : info.thinkingMillis();
    }

    Budget budget() {
        return Budget.until(this::isOver);
    }

    /** Charges the move to the match clock, and tells whether its answer is still wanted. */
    boolean finish() {
        listen();
        info.spend(elapsedMillis());
        return !cancelled;
    }

    private boolean isOver() {
        long elapsed = elapsedMillis();
        if (elapsed - lastLook >= MILLIS_BETWEEN_LOOKS) {
            lastLook = elapsed;
            listen();
        }
        return cancelled || elapsed >= allowedMillis();
    }

    private void listen() {
        if (writtenAhead.isEmpty()) {
            while (inbox.peek().filter(line -> line.startsWith(INFO)).isPresent()) {
                info.set(inbox.take().orElseThrow().substring(INFO.length()).strip());
            }
            cancelled = inbox.peek().filter(END::equals).isPresent();
        }
    }

    private long elapsedMillis() {
        return Duration.ofNanos(System.nanoTime() - start).toMillis();
    }
}
