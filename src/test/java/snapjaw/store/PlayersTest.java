package snapjaw.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snapjaw.core.Outcome;
import snapjaw.shell.SampleGame;

class PlayersTest {
    private final List<Trouble> troubles = new ArrayList<>();

    @TempDir
    private Path home;

    private Store store;
    private Players players;

    @BeforeEach
    void open() {
        store = new Store(home, troubles::add);
        players = store.players();
    }

    @AfterEach
    void close() {
        store.close();
        assertThat(troubles).isEmpty();
    }

    @Test
    void eachPlayerHasTheirOwnProgressSettingsSavesReplaysAndAchievements() {
        Player first = players.current();
        store.results().add(Result.of("rope", "classic", Outcome.WON), new SampleGame("rope").win());
        store.settings().put("volume", 0.25);
        store.saves().save("runner", "purse", 12);
        store.awards().give(first, "feat", Instant.EPOCH);

        players.signIn(players.add("Mina", Avatar.TIGER));
        assertThat(store.results().bests("rope")).isEmpty();
        assertThat(store.settings().number("volume", 1)).isEqualTo(1);
        assertThat(store.saves().load("runner", "purse", Integer.class)).isEmpty();
        assertThat(store.replays().list("rope")).isEmpty();
        assertThat(store.awards().earned()).isEmpty();

        players.signIn(first);
        assertThat(store.results().best("rope", "classic").won()).isTrue();
        assertThat(store.settings().number("volume", 1)).isEqualTo(0.25);
        assertThat(store.saves().load("runner", "purse", Integer.class)).contains(12);
        assertThat(store.replays().list("rope")).hasSize(1);
        assertThat(store.awards().earned()).containsOnlyKeys("feat");
    }

    @Test
    void theNextRunStartsWithWhoeverSignedInLast() {
        players.signIn(players.add("Mina", Avatar.TIGER));
        players.add("Joon", Avatar.FROG);
        store.close();
        open();
        assertThat(store.playerName()).isEqualTo("Mina");
    }

    @Test
    void aGuestIsNoPlayerUntilSomeoneTakesTheName() {
        duel("Mina", "Joon");
        duel("Player", "Joon");
        assertThat(players.all()).extracting(Player::name).containsExactly("Player");

        players.change(players.current(), "MINA", Avatar.PANDA);
        assertThat(players.add("Joon", Avatar.FROG).gamesPlayed()).isEqualTo(2);
        assertThat(store.results().standings("tictactoe", ""))
                .containsExactly(
                        new Standing("tictactoe", "MINA", "", 2, 0, 0, 0, 0, 0),
                        new Standing("tictactoe", "Joon", "", 0, 2, 0, 0, 0, 0));
        assertThat(store.results().headToHead("tictactoe", ""))
                .filteredOn(row -> row.player().equals("Joon"))
                .containsExactly(new Standing("tictactoe", "Joon", "MINA", 0, 2, 0, 0, 0, 0));
    }

    @Test
    void aTakenNameIsRefusedInAnyCase() {
        Player mina = players.add("Mina", Avatar.TIGER);
        assertThatThrownBy(() -> players.add("mINA", Avatar.FROG)).hasMessage("name is taken");
        assertThatThrownBy(() -> players.change(mina, "player", Avatar.FROG)).hasMessage("name is taken");
        players.change(mina, "MINA", Avatar.FROG);
        assertThat(players.all()).extracting(Player::name).containsExactly("Player", "MINA");
    }

    @Test
    void deletingTakesEverythingAlongButNeverTheLastPlayer() {
        Player mina = players.add("Mina", Avatar.TIGER);
        players.signIn(mina);
        store.settings().put("volume", 0.25);
        store.results().add(Result.of("rope", "classic", Outcome.WON));
        players.delete(mina);
        players.delete(players.current());
        assertThat(store.playerName()).isEqualTo("Player");
        assertThat(store.settings().number("volume", 1)).isEqualTo(1);
        assertThat(store.results().standings("", "")).isEmpty();
    }

    @Test
    void aSecondCopyKeepsItsOwnPlayerAndOutlivesTheirDeletion() {
        Player mina = players.add("Mina", Avatar.TIGER);
        assertThat(store.playerName()).isEqualTo("Player");
        try (Store other = new Store(home, troubles::add)) {
            other.players().signIn(mina);
            assertThat(other.playerName()).isEqualTo("Mina");
            assertThat(store.playerName()).isEqualTo("Player");
            players.delete(mina);
            other.results().add(Result.of("rope", "classic", Outcome.WON));
        }
        assertThat(players.current().gamesPlayed()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"A", "123456789", "김민아", "小明", "  Mary   Ann ", "Zoe\u0308 12345", "👨‍👩‍👧‍👦12345678"})
    void aNameHasOneToNineCharactersInAnyScript(String typed) {
        assertThat(Player.isName(Player.tidy(typed))).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \t\n", "\u3000\u200B", "1234567890", "가나다라마바사아자차"})
    void otherNamesAreRefused(String typed) {
        assertThatThrownBy(() -> players.add(Player.tidy(typed), Avatar.FROG)).hasMessageContaining("1 to 9");
    }

    private void duel(String winner, String loser) {
        SequencedMap<String, Result> results = new LinkedHashMap<>();
        results.put(winner, Result.of("tictactoe", "classic", Outcome.WON).against(loser));
        results.put(loser, Result.of("tictactoe", "classic", Outcome.LOST).against(winner));
        store.results().add(results, new SampleGame("tictactoe").win());
    }
}
