package snapjaw.games.tictactoe.solver.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class TranspositionTableTest {
    private static final int POSITIONS = 20_000;

    private static long remembered(TranspositionTable table) {
        LongStream.range(0, POSITIONS).forEach(i -> table.store(ProofTable.hash(i), 7, 3, (int) i, -1, 1, 0));
        return LongStream.range(1, POSITIONS)
                .filter(i -> TranspositionTable.score(table.find(ProofTable.hash(i)), 0) == i)
                .count();
    }

    @Test
    void entriesOutliveTheTablesGrowth() {
        assertThat(remembered(TranspositionTable.growingTo(4 << 20))).isGreaterThan(POSITIONS * 8L / 10);
    }

    @Test
    void aTableStopsGrowingAtItsLimit() {
        assertThat(remembered(TranspositionTable.growingTo(2_048 * Long.BYTES))).isBetween(2_000L, 2_048L);
    }
}
