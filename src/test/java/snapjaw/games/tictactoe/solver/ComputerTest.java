package snapjaw.games.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snapjaw.games.tictactoe.model.Boards;
import snapjaw.games.tictactoe.model.Match;
import snapjaw.games.tictactoe.model.Move;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.search.Budget;

class ComputerTest {
    private static Position playOut(Variant variant, Computer first, Computer second, long nodes) {
        Position position = Position.empty(variant);
        while (!position.isOver()) {
            Computer mover = position.toMove() == Side.FIRST ? first : second;
            position = position.play(mover.choose(position, Budget.nodes(nodes)));
        }
        return position;
    }

    private static Computer computer(Variant variant, Rung rung) {
        return new Computer(variant, rung, new Random(rung.name().hashCode()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ultimate",
                "renju",
                "standard-20",
                "freestyle-15",
                "3x3x4",
                "20x3x3",
                "4x4x4",
                "7x6x4",
                "10x10x6"
            })
    void everyRungPlaysLegalMovesToTheEnd(String id) {
        Variant variant = Variant.parse(id);
        Rung[] rungs = Rung.values();
        for (int i = 0; i < rungs.length / 2; i++) {
            Position end = playOut(variant, computer(variant, rungs[i]), computer(variant, rungs[i + 3]), 500);
            assertThat(end.legalMoves()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "freestyle-15 h8 a1 i8 a2 j8 a3 k8 a4, g8 l8",
        "freestyle-15 h8 g8 i8 a1 j8 c1 k8, l8",
        "freestyle-15 h8 a1 i8 c1 j8, g8 k8",
        "standard-15 c8 a1 d8 a2 e8 a3 g8 o15 h8 a4, a5",
        "renju f8 i9 g8 j10 h6 k11 h7 a1 l12, g7"
    })
    void theChampionSeesTactics(String game, String good) {
        Position position = Boards.after(game);
        assertThat(computer(position.variant(), Rung.CHAMPION).choose(position, Budget.nodes(20_000)))
                .isIn(Boards.cells(position.variant(), good));
    }

    @Test
    void anInterruptedSearchStopsAtOnceWithALegalMove() {
        for (String game : new String[] {"freestyle-15 h8 h9 j10", "ultimate e5"}) {
            Position position = Boards.after(game);
            Computer champion = computer(position.variant(), Rung.CHAMPION);
            Budget budget = Budget.unlimited();
            Thread.currentThread().interrupt();
            int cell = champion.choose(position, budget);
            assertThat(Thread.interrupted()).isTrue();
            assertThat(cell).isIn(position.legalMoves());
            assertThat(budget.nodesUsed()).isLessThan(1_000);
        }
    }

    @Test
    void twoComputersGetThroughSwap2() {
        Computer computer = computer(Variant.GOMOKU, Rung.CLUB);
        Match match = Match.start(Variant.GOMOKU, true);
        while (match.phase() != Match.Phase.PLAY) {
            for (Move move : computer.act(match, 20)) {
                match = match.after(move);
            }
        }
        assertThat(match.position().stoneCount()).isIn(3, 5);
    }

    @Tag("proof")
    @ParameterizedTest
    @ValueSource(strings = {"freestyle-15", "ultimate"})
    void eachRungWinsSevenInTenAgainstTheOneBelow(String id) {
        Variant variant = Variant.parse(id);
        Rung[] rungs = Rung.values();
        for (int i = 1; i < rungs.length; i++) {
            Computer upper = computer(variant, rungs[i]);
            Computer lower = computer(variant, rungs[i - 1]);
            int wins = 0;
            int decided = 0;
            for (int game = 0; game < (rungs[i] == Rung.CHAMPION ? 20 : 60); game++) {
                Side side = Side.values()[game % 2];
                Optional<Side> winner = playOut(
                                variant, side == Side.FIRST ? upper : lower, side == Side.FIRST ? lower : upper, 60_000)
                        .winner();
                decided += winner.isPresent() ? 1 : 0;
                wins += winner.equals(Optional.of(side)) ? 1 : 0;
            }
            assertThat(wins / (double) decided).as(rungs[i].name()).isGreaterThanOrEqualTo(0.7);
        }
    }
}
