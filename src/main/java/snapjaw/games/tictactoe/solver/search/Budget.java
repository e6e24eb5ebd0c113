package snapjaw.games.tictactoe.solver.search;

import org.jspecify.annotations.Nullable;

/** How long one search may go on. Interrupting its thread also ends it, within a millisecond or so. */
public final class Budget {
    private static final int NODES_BETWEEN_CHECKS = 128;
    private static final long NANOS_PER_MILLI = 1_000_000;
    private static final long DAY_MILLIS = 86_400_000;

    private final long deadline;
    private final long nodeLimit;
    private final @Nullable Budget whole;
    private long nodes;
    private boolean spent;

    private Budget(long millis, long nodeLimit, @Nullable Budget whole) {
        this.deadline = System.nanoTime() + Math.min(millis, DAY_MILLIS) * NANOS_PER_MILLI;
        this.nodeLimit = nodeLimit;
        this.whole = whole;
        this.spent = whole != null && whole.spent;
    }

    /** A time limit that starts now. */
    public static Budget millis(long millis) {
        return new Budget(millis, Long.MAX_VALUE, null);
    }

    /** A limit that gives the same result on every machine. */
    public static Budget nodes(long nodes) {
        return new Budget(DAY_MILLIS, nodes, null);
    }

    public static Budget unlimited() {
        return nodes(Long.MAX_VALUE);
    }

    /** A part of this budget: what it spends, this one spends too. */
    public Budget share(long mostNodes) {
        return new Budget(DAY_MILLIS, mostNodes, this);
    }

    /** Counts a node, and tells whether the search must stop. */
    public boolean spend() {
        if (whole != null && whole.spend()) {
            spent = true;
        }
        if (++nodes % NODES_BETWEEN_CHECKS == 0 && !spent) {
            spent = nodes >= nodeLimit
                    || System.nanoTime() - deadline >= 0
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
