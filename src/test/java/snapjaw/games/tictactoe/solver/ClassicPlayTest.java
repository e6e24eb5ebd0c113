package snapjaw.games.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import snapjaw.games.tictactoe.model.Boards;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.search.Budget;

class ClassicPlayTest {
    private final Set<List<Optional<Side>>> seen = new HashSet<>();

    @ParameterizedTest
    @EnumSource
    void perfectNeverLosesWhateverEitherSidePicks(Side computer) {
        explore(Position.empty(Variant.CLASSIC), computer);
        assertThat(seen).hasSizeGreaterThan(1_000);
    }

    private void explore(Position position, Side computer) {
        assertThat(position.winner()).isNotEqualTo(Optional.of(computer.other()));
        if (seen.add(IntStream.range(0, 9).mapToObj(position::owner).toList()) && !position.isOver()) {
            List<Integer> cells = position.toMove() == computer ? ClassicPlay.perfect(position) : position.legalMoves();
            assertThat(cells).isNotEmpty();
            cells.forEach(cell -> explore(position.play(cell), computer));
        }
    }

    @Test
    void perfectPunishesAMistake() {
        assertThat(choices(Rung.PERFECT, "classic a1 b1")).containsOnly("a2", "b2", "a3");
    }

    @Test
    void normalWinsElseBlocksElsePlaysAnywhere() {
        assertThat(choices(Rung.NORMAL, "classic a1 a2 b1 b2")).containsOnly("c1");
        assertThat(choices(Rung.NORMAL, "classic a1 a2 b1")).containsOnly("c1");
        assertThat(choices(Rung.NORMAL, "classic b2")).containsOnly("a1", "b1", "c1", "a2", "c2", "a3", "b3", "c3");
    }

    @Test
    void easyOftenMissesABlock() {
        assertThat(choices(Rung.EASY, "classic a1 a2 b1"))
                .filteredOn("c1"::equals)
                .hasSizeBetween(30, 70);
    }

    private static List<String> choices(Rung rung, String game) {
        Computer computer = new Computer(Variant.CLASSIC, rung, new Random(1));
        return Stream.generate(() -> computer.choose(Boards.after(game), Budget.unlimited()))
                .limit(100)
                .map(Variant.CLASSIC::cellName)
                .toList();
    }
}
