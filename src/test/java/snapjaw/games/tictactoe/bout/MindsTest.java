package snapjaw.games.tictactoe.bout;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.Coach;
import snapjaw.games.tictactoe.solver.Rung;
import snapjaw.games.tictactoe.solver.search.Budget;

class MindsTest {
    private static long bytesForAClassicMove() {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = thread.getCurrentThreadAllocatedBytes();
        Minds minds = new Minds(Variant.CLASSIC, 1);
        Position empty = Position.empty(Variant.CLASSIC);
        minds.coach().verdict(empty);
        minds.computer(Rung.PERFECT).choose(empty, Budget.unlimited());
        return thread.getCurrentThreadAllocatedBytes() - before;
    }

    @Test
    void theClassicBoardNeedsNoLargeTable() {
        // The first call loads classes and weights.
        assertThat(Math.min(bytesForAClassicMove(), bytesForAClassicMove())).isLessThan(2 << 20);
    }

    @Test
    void anEngineIsKeptUntilReleased() {
        Minds minds = new Minds(Variant.CLASSIC, 1);
        Coach first = minds.coach();
        assertThat(minds.coach()).isSameAs(first);
        minds.release();
        assertThat(minds.coach()).isNotSameAs(first);
    }
}
