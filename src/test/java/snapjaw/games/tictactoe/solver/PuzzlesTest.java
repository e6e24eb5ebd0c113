package snapjaw.games.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Puzzle;

class PuzzlesTest {
    static List<Puzzle> all() {
        return Puzzles.all();
    }

    static List<Puzzle> shortOnes() {
        return all().stream().filter(puzzle -> puzzle.moves() <= 3).toList();
    }

    @Test
    void thereAreAtLeastSixtyAndEveryGradeIsUsed() {
        assertThat(all()).hasSizeGreaterThanOrEqualTo(60);
        assertThat(all()).extracting(Puzzle::id).doesNotHaveDuplicates();
        assertThat(all()).extracting(Puzzle::game).doesNotHaveDuplicates();
        assertThat(all()).extracting(Puzzle::grade).containsOnly(1, 2, 3, 4, 5);
        assertThat(Puzzles.find("FOUR-1")).contains(all().getFirst());
    }

    @ParameterizedTest
    @MethodSource("shortOnes")
    void theBestDefenceLosesOnTheLastMove(Puzzle puzzle) {
        Position position = puzzle.position();
        PuzzleJudge judge = new PuzzleJudge(position.variant());
        for (int left = puzzle.moves(); left > 1; left--) {
            position = position.play(judge.keys(position, left, 1).getFirst());
            position = position.play(
                    judge.defend(position, left - 1, position.legalMoves().getFirst()));
            assertThat(judge.shortestWin(position, left)).contains(left - 1);
        }
        assertThat(BruteForce.wins(position, puzzle.position().toMove(), 1)).isTrue();
    }

    @Tag("proof")
    @ParameterizedTest
    @MethodSource("all")
    void oneFirstMoveWinsInTheStatedNumberAndNoneSooner(Puzzle puzzle) {
        Position position = puzzle.position();
        PuzzleJudge judge = new PuzzleJudge(position.variant());
        assertThat(judge.shortestWin(position, puzzle.moves())).contains(puzzle.moves());
        assertThat(judge.keys(position, puzzle.moves(), 2)).hasSize(1);
    }
}
