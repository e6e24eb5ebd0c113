package snapjaw.games.tictactoe.bout;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snapjaw.core.FixedStep;
import snapjaw.core.Outcome;
import snapjaw.files.Json;
import snapjaw.games.tictactoe.model.MatchRules;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.store.Store;

class BoutTest {
    private static final Contender ANN = new Contender("Ann", Animal.OTTER);
    private static final Contender BOB = new Contender("Bob", Animal.SLOTH);
    private static final Setup FRIENDS = Setup.of(Variant.CLASSIC, ANN, BOB, true);
    private static final Setup AGAINST_EASY = FRIENDS.between(ANN, Animal.DUCKLING.asComputer());

    private static Bout played(Setup setup, String moves) {
        Bout bout = new Bout(setup);
        Stream.of(moves.split(" ")).map(new MatchRules(setup.variant())::parse).forEach(bout::play);
        return bout;
    }

    @Test
    void undoAgainstTheComputerTakesBackBothMovesAndCountsAsHelp() {
        Bout bout = played(AGAINST_EASY, "a1 b2 c3 b1");
        bout.undo();
        assertThat(bout.transcript().format()).isEqualTo("classic a1 b2");
        assertThat(bout.isAssisted()).isTrue();
        bout.redo();
        assertThat(bout.transcript().format()).isEqualTo("classic a1 b2 c3 b1");
    }

    @Test
    void theComputersOpeningMoveCannotBeTakenBack() {
        assertThat(played(AGAINST_EASY.startedByLeft(false), "b2").canUndo()).isFalse();
    }

    @Test
    void theWinGoesToWhoeverPickedTheWinningSide() {
        Setup swap2 = new Setup(Setup.FORMAT, "freestyle-15", true, ANN, BOB, true, 0);
        Bout bout = played(swap2, "a1 o15 b1 black o13 c1 o11 d1 o9 e1");
        assertThat(bout.results().get("Bob").outcome()).isEqualTo(Outcome.WON);
        assertThat(bout.results().get("Ann").outcome()).isEqualTo(Outcome.LOST);
        assertThat(Recording.ENGINE.verify(bout.replay()).simulation().outcome())
                .isEqualTo(Outcome.LOST);
    }

    @Test
    void onlyTheMoversClockRunsAndItsEndLosesTheGame() {
        Bout bout = played(new Setup(Setup.FORMAT, "classic", false, ANN, BOB, true, 1), "b2");
        IntStream.range(1, 60 * FixedStep.TICKS_PER_SECOND).forEach(tick -> bout.tick());
        assertThat(bout.isOver()).isFalse();
        bout.tick();
        assertThat(bout.millisLeft(0)).hasValue(60_000);
        assertThat(bout.winningSeat()).hasValue(0);
        assertThat(bout.canUndo()).isFalse();
    }

    @Test
    void aCrownNeedsAnUnaidedWinOrADrawWithPerfect() {
        String draw = "b2 a1 c1 a3 a2 c2 b1 b3 c3";
        Bout won = played(AGAINST_EASY, "a1 a2 b1 b2 c1");
        assertThat(Crowns.earnedBy(won)).contains(new Crowns.Crown("classic", Animal.DUCKLING));
        won.markAssisted();
        assertThat(Crowns.earnedBy(won)).isEmpty();
        assertThat(Crowns.earnedBy(played(FRIENDS, "a1 a2 b1 b2 c1"))).isEmpty();
        assertThat(Crowns.earnedBy(played(AGAINST_EASY, draw))).isEmpty();
        assertThat(Crowns.earnedBy(played(FRIENDS.between(ANN, Animal.SNAPJAW.asComputer()), draw)))
                .isPresent();
    }

    @Test
    void eachBoardKeepsItsUnfinishedGameAcrossARestart(@TempDir Path home) {
        Bout renju = played(new Setup(Setup.FORMAT, "renju", true, ANN, BOB, false, 5), "h8 h9 i9 two");
        renju.tick();
        try (Store store = new Store(home, trouble -> {})) {
            new Shelf(store).keep(renju);
            new Shelf(store).keep(played(FRIENDS, "a1"));
            new Shelf(store).keep(played(FRIENDS, "a1 a2 b1 b2 c1"));
        }
        try (Store store = new Store(home, trouble -> {})) {
            assertThat(new Shelf(store).unfinished(Variant.RENJU).map(Bout::saved))
                    .contains(renju.saved());
            assertThat(new Shelf(store).unfinished(Variant.CLASSIC)).isEmpty();
        }
    }

    @Test
    void aGameSavedInFormatOneOpens() {
        String json = """
                {"format": 1, "game": "ultimate e5 d4", "ticksUsed": [60, 120], "assisted": false, "counted": false,
                 "setup": {"format": 1, "board": "ultimate", "swap2": false, "leftStarts": true, "minutes": 1,
                           "left": {"name": "Ann", "animal": "HIPPO"}, "right": {"name": "Sage", "animal": "OWL"}}}
                """;
        Bout bout = Bout.resume(Json.parse(json.getBytes(StandardCharsets.UTF_8), "the save", Bout.Saved.class));
        assertThat(bout.toAct()).isEqualTo(new Contender("Ann", Animal.HIPPO));
        assertThat(bout.millisLeft(1)).hasValue(58_000);
        assertThat(bout.isAssisted()).isFalse();
    }
}
