package snapjaw.games.tictactoe.solver.search;

import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** How long one search may go on. Interrupting its thread also ends it, within a millisecond or so. */
public final class Budget {
    private static final int NODES_BETWEEN_CHECKS = 128;
    private static final long DAY_MILLIS = 86_400_000;

    private final BooleanSupplier timeIsUp;
    private final long nodeLimit;
    private final @Nullable Budget whole;
    private long nodes;
    private boolean spent;

    private Budget(BooleanSupplier timeIsUp, long nodeLimit, @Nullable Budget whole) {
        this.timeIsUp = timeIsUp;
        this.nodeLimit = nodeLimit;
        this.whole = whole;
        this.spent = whole != null && whole.spent;
    }

    /** A time limit that starts now. */
    public static Budget millis(long millis) {
        return until(after(millis));
    }

    /** Lasts until a condition holds. The searching thread asks it some thousands of times a second. */
    public static Budget until(BooleanSupplier timeIsUp) {
        return new Budget(timeIsUp, Long.MAX_VALUE, null);
    }

    /** A limit that gives the same result on every machine. */
    public static Budget nodes(long nodes) {
        return new Budget(() -> false, nodes, null);
    }

    public static Budget unlimited() {
        return nodes(Long.MAX_VALUE);
    }

    /** A part of this budget: what it spends, this one spends too. */
    public Budget share(long mostNodes) {
        return new Budget(() -> false, mostNodes, this);
    }

    /** A part of this budget that lasts at most some time from now. */
    public Budget shareMillis(long millis) {
        return new Budget(after(millis), Long.MAX_VALUE, this);
    }

    private static BooleanSupplier after(long millis) {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(Math.min(millis, DAY_MILLIS));
        return () -> System.nanoTime() - deadline >= 0;
    }

    /** Counts a node, and tells whether the search must stop. */
    public boolean spend() {
        if (whole != null && whole.spend()) {
            spent = true;
        }
        if (++nodes % NODES_BETWEEN_CHECKS == 0 && !spent) {
            spent = nodes >= nodeLimit
                    || timeIsUp.getAsBoolean()
                    || Thread.currentThread().isInterrupted();
        }
        return spent;
    }

    public boolean isSpent() {
        return spent;
    }

    public long nodesUsed() {
        return nodes;
    }
}
