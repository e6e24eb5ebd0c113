package snapjaw.games.slide.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snapjaw.core.BadInputException;

class BoardTest {
    private static final String PLAIN = "1 2 3/4 0 6/7 5 8";

    @Test
    void aClickPushesTheWholeLineUpToTheBlank() {
        Board solved = Board.solved(new Grid(4, 2));
        Move push = solved.moveFrom(4).orElseThrow();
        assertThat(push).hasToString("R3");
        assertThat(solved.after(push)).hasToString("1 2 3 4/0 5 6 7");
        assertThat(solved.moveFrom(0)).isEmpty();
        assertThat(solved.moveFrom(solved.blank())).isEmpty();
        assertThat(solved.allows(new Move(Direction.DOWN, 2))).isFalse();
    }

    @Test
    void shufflesOfEverySizeAreSolvableAndUnsolved() {
        for (int width = Grid.MIN_SIDE; width <= Grid.MAX_SIDE; width++) {
            for (int height = Grid.MIN_SIDE; height <= Grid.MAX_SIDE; height++) {
                int seeds = Math.max(width, height) <= 5 ? 1000 : 20;
                for (int seed = 0; seed < seeds; seed++) {
                    for (Shuffle shuffle : Shuffle.values()) {
                        Board board = shuffle.deal(new Grid(width, height), new Random(seed));
                        assertThat(!board.isSolved() && passesInversionRule(board))
                                .as("%s", board)
                                .isTrue();
                    }
                }
            }
        }
    }

    @Test
    void aFullShuffleIsUniform() {
        Random random = new Random(1);
        Map<Board, Long> counts = Stream.generate(() -> Shuffle.FULL.deal(new Grid(3, 2), random))
                .limit(359 * 100)
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        double chiSquared = counts.values().stream()
                .mapToDouble(n -> (n - 100) * (n - 100) / 100.0)
                .sum();
        assertThat(counts).hasSize(359);
        // With 358 degrees of freedom, chance passes this once in a thousand times.
        assertThat(chiSquared).isLessThan(447);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,2,3/4,0,6/7,5,8",
                "1,2,3;4,0,6;7,5,8;",
                "1;2;3;4;0;6;7;5;8",
                "1;2;3/4;0;6/7;5;8",
                "  1\t2  3 / 4 0 6 / 7 5 8 ",
                "1 2 3 4 0 6 7 5 8",
                "1.0,2.0,3.0,4.0,0.0,6.0,7.0,5.0,8.0",
                "１，２，３／４，０，６／７，５，８",
                "\uFEFF1 2 3\r\n4 0 6\r\n\r\n7 5 8\r\n",
                "[1, 2, 3, 4, 0, 6, 7, 5, 8]",
                "\"1 2 3/4 0 6/7 5 8\",,"
            })
    void boardsAreReadAsPeopleTypeThem(String text) {
        assertThat(BoardParser.parse(text)).hasToString(PLAIN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0 | unsolvable
            1 2 3/4 0/7 5 8   | row 2 has 2 numbers
            1 2 3/4 0 6/7 5 5 | 5 appears twice
            1 2/3 4           | no tile 4
            1 2/x 0           | is not a tile number
            1 2 3 4 5 0       | square
            1/2/0             | 2x2 to 16x16
            """)
    void badBoardsAreRefusedWithTheCause(String text, String cause) {
        assertThatThrownBy(() -> BoardParser.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aFileOfCommentsIsSaidToHoldNoBoard() {
        assertThatThrownBy(() -> BoardParser.parseAll("# to do\n")).hasMessageContaining("no board");
    }

    @Test
    void solutionsAreReadInAnyCaseAndSpacing() {
        assertThat(Move.formatAll(Move.group(Move.steps(Move.parseAll("u, l L\nd3")))))
                .isEqualTo("UL2D3");
        assertThatThrownBy(() -> Move.parseAll("UX")).hasMessageContaining("'X' is not a move");
        assertThatThrownBy(() -> Move.parseAll("U0")).hasMessageContaining("1 to 15");
        assertThatThrownBy(() -> new SlideRules().parse("UL")).hasMessageContaining("one move");
    }

    @Property(tries = 100, seed = "1")
    void textAndTransposingLoseNothing(
            @ForAll @IntRange(min = 2, max = 16) int width,
            @ForAll @IntRange(min = 2, max = 16) int height,
            @ForAll long seed) {
        Board board = Shuffle.FULL.deal(new Grid(width, height), new Random(seed));
        assertThat(List.of(
                        BoardParser.parse(board.toString()), board.transposed().transposed()))
                .containsOnly(board);
    }

    @Property(tries = 500, seed = "1")
    void anyTextIsABoardOrIsRefused(
            @ForAll @Chars({'0', '1', '2', '3', ' ', '/', ';', ',', '-', '\n'}) @StringLength(max = 12) String text) {
        try {
            assertThat(passesInversionRule(BoardParser.parse(text))).isTrue();
        } catch (BadInputException refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
        }
    }

    /** The textbook test, which shares nothing with the one in {@link Board}. */
    private static boolean passesInversionRule(Board board) {
        Grid grid = board.grid();
        int inversions = 0;
        for (int first = 0; first < grid.cells(); first++) {
            for (int second = first + 1; second < grid.cells(); second++) {
                inversions += second != board.blank() && board.tileAt(first) > board.tileAt(second) ? 1 : 0;
            }
        }
        int rowsBelowBlank = grid.height() - 1 - grid.row(board.blank());
        return (inversions + (grid.width() % 2 == 0 ? rowsBelowBlank : 0)) % 2 == 0;
    }
}
