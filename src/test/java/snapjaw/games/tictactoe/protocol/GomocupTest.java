package snapjaw.games.tictactoe.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snapjaw.games.tictactoe.model.Boards;
import snapjaw.games.tictactoe.model.Damage;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Variant;

class GomocupTest {
    private static final String POINT = "\\d+,\\d+";

    /** The answers to commands that are parted by bars. */
    private static List<String> talk(String commands) {
        StringWriter out = new StringWriter();
        String lines = ("INFO timeout_turn 0|" + commands).replace("|", "\r\n");
        new Gomocup(new StringReader(lines), new PrintWriter(out), () -> {}).run();
        return out.toString().lines().toList();
    }

    private static String board(Position position) {
        Variant variant = position.variant();
        return IntStream.range(0, variant.cellCount())
                .filter(cell -> !position.isEmpty(cell))
                .mapToObj(cell -> variant.column(cell) + "," + variant.row(cell)
                        + (position.owner(cell).orElseThrow() == position.toMove() ? ",1|" : ",2|"))
                .collect(Collectors.joining("", "BOARD|", "DONE"));
    }

    private static int reply(Position position, int rule) {
        String[] point = talk("START 15|INFO rule " + rule + "|" + board(position))
                .getLast()
                .split(",", -1);
        return position.variant().cell(Integer.parseInt(point[0]), Integer.parseInt(point[1]));
    }

    @Test
    void playsAGameAndFallsSilentAtEnd() {
        assertThat(talk("START 20|BEGIN|TURN 3,4|TAKEBACK 3,4|RESTART|PLAY 1,2|END|ABOUT"))
                .zipSatisfy(
                        List.of("OK", "10,10", POINT, "OK", "OK", "1,2"),
                        (answer, expected) -> assertThat(answer).matches(expected));
    }

    @Test
    void readsCommandsAsPeopleTypeThem() {
        assertThat(talk("\uFEFF rectstart 9 , 5 ||info folder C:\\brains|begin|about"))
                .hasSize(3)
                .startsWith("OK", "4,2")
                .last()
                .asString()
                .startsWith("name=\"Snapjaw\"");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "BEGIN; ERROR send START first",
                "START 21; ERROR the board's sides",
                "START 15|TURN 15,0; ERROR expected a point",
                "START 15|BEGIN|TURN 7,7; ERROR 7,7 is already taken",
                "START 15|TAKEBACK 1,1; ERROR there is no stone",
                "START 15|BOARD|1,1,1|1,1,2|DONE; ERROR 1,1 is listed twice",
                "START 15|BOARD|1,1,4|DONE; ERROR expected x,y,1",
                "START 15|SWAP2BOARD|1,1|DONE; ERROR a Swap2 opening",
                "INFO max_memory 1000|START 15|BEGIN; ERROR max_memory",
                "START 15|YXSTOP; UNKNOWN"
            })
    void refusesWithTheReasonAndCarriesOn(String commands, String refusal) {
        List<String> answers = talk(commands + "|START 15");
        assertThat(answers.get(answers.size() - 2)).startsWith(refusal);
        assertThat(answers).endsWith("OK");
    }

    @ParameterizedTest
    @CsvSource({"0, f8", "1, a5", "4, a5"})
    void theRuleDecidesWhetherAnOverlineWins(int rule, String cell) {
        Position position = Boards.withStones(Variant.GOMOKU, "c8 d8 e8 g8 h8", "a1 a2 a3 a4");
        assertThat(Variant.GOMOKU.cellName(reply(position, rule))).isEqualTo(cell);
    }

    @ParameterizedTest
    @CsvSource({"0, g8", "8, a5"})
    void inCaroAFiveThatIsCappedAtBothEndsDoesNotWin(int rule, String cell) {
        Position position = Boards.withStones(Variant.GOMOKU, "c8 d8 e8 f8 o1 o3", "b8 h8 a1 a2 a3 a4");
        assertThat(Variant.GOMOKU.cellName(reply(position, rule))).isEqualTo(cell);
    }

    @Test
    void inAContinuousGameFinishedLinesBlockBothSides() {
        assertThat(talk("START 15|INFO rule 2|BOARD|0,0,3|1,0,1|2,0,1|3,0,1|4,0,1|DONE"))
                .endsWith("5,0");
    }

    @Test
    void aRenjuPositionThatHangsEnginesGetsALegalReply() {
        Position position = Boards.after("renju h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
        assertThat(reply(position, 4)).isIn(position.legalMoves());
    }

    @Property(tries = 30, seed = "1")
    void blackNeverPlaysAForbiddenPoint(@ForAll long seed) {
        Position position = Boards.crowded(Variant.RENJU, 8, 36, seed);
        assertThat(reply(position, 4)).isIn(position.legalMoves());
    }

    @Test
    void swap2OffersThreeStonesAndTakesTheBetterSide() {
        assertThat(talk("START 15|SWAP2BOARD|DONE").getLast()).matches(POINT + " " + POINT + " " + POINT);
        assertThat(talk("START 15|SWAP2BOARD|7,7|0,0|8,7|DONE")).endsWith("SWAP");
        assertThat(talk("START 15|SWAP2BOARD|0,0|7,7|14,0|8,7|0,14|DONE").getLast())
                .matches(POINT);
    }

    @Property(tries = 150, seed = "1")
    void damagedLinesGetOnlyAnswersThatTheProtocolAllows(@ForAll long seed) {
        String session = "START 15|INFO rule 4|TURN 7,7|TAKEBACK 7,7|RESTART|BOARD|1,1,1|2,2,2|3,3,3|DONE|"
                + "RECTSTART 5,6|SWAP2BOARD|1,1|2,2|3,3|DONE|PLAY 0,4|BEGIN";
        assertThat(talk(Damage.to(session, seed) + "|DONE|START 15"))
                .allMatch(answer -> answer.matches("OK|SWAP|(ERROR|UNKNOWN) .+|" + POINT + "( " + POINT + ")*"))
                .endsWith("OK");
    }

    @Test
    void aSmallMemoryLimitGetsOneWarningAndEveryMove() {
        assertThat(talk("INFO max_memory 33554432|START 15|BEGIN|TURN 1,1"))
                .zipSatisfy(
                        List.of("OK", "MESSAGE .*max_memory", "7,7", POINT),
                        (answer, expected) -> assertThat(answer).matches(expected));
    }

    @Test
    void aRefusedTurnCanBeSentAgain() {
        assertThat(talk("START 15|INFO max_memory 1000|TURN 7,7|INFO max_memory 0|TURN 7,7")
                        .getLast())
                .matches(POINT);
    }

    /** The answers when the last line is not there as an hour's search begins, and arrives during it. */
    private static List<String> interrupt(String search, String lastLine) {
        String lines = "INFO timeout_turn 3600000|START 15|" + search + "|" + lastLine + "|";
        Reader late = new StringReader(lines.replace("|", "\n")) {
            private int looks;

            @Override
            public boolean ready() {
                return ++looks > 1;
            }
        };
        StringWriter out = new StringWriter();
        new Gomocup(late, new PrintWriter(out), () -> {}).run();
        return out.toString().lines().toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"TURN 7,7", "SWAP2BOARD|DONE"})
    @Timeout(60)
    void endStopsASearchAndNothingFollowsIt(String search) {
        assertThat(interrupt(search, "END")).containsExactly("OK");
    }

    @Test
    @Timeout(60)
    void aNewLimitCountsDuringASearch() {
        assertThat(interrupt("TURN 7,7", "INFO timeout_turn 0").getLast()).matches(POINT);
    }

    @Test
    @Timeout(60)
    void aScriptThatWroteEndAheadGetsItsLastMoveSoon() {
        assertThat(talk("INFO timeout_turn 3600000|START 15|TURN 7,7|END").getLast())
                .matches(POINT);
    }
}
