package snapjaw.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Random;
import java.util.SequencedMap;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snapjaw.core.BadInputException;
import snapjaw.core.Outcome;
import snapjaw.shell.SampleGame;

class TransferTest {
    private final List<Trouble> troubles = new ArrayList<>();

    @TempDir
    private Path folder;

    private Path file;
    private Store source;
    private Store target;

    @BeforeEach
    void exportAHousehold() {
        source = new Store(folder.resolve("source"), troubles::add);
        target = new Store(folder.resolve("target"), troubles::add);
        source.results().add(Result.of("rope", "classic", Outcome.WON).scoring(900, 3));
        Player mina = source.players().add("민아", Avatar.TIGER);
        source.players().signIn(mina);
        source.settings().put("language", "ko");
        source.saves().saveBytes("slide", "photo", new byte[] {0, -1, 7});
        source.awards().give(mina, "feat", Instant.ofEpochMilli(5000));
        SequencedMap<String, Result> duel = new LinkedHashMap<>();
        duel.put("민아", Result.of("tictactoe", "classic", Outcome.LOST).against("A long guest"));
        duel.put("A long guest", Result.of("tictactoe", "classic", Outcome.WON).against("민아"));
        source.results().add(duel, new SampleGame("tictactoe").win());
        file = folder.resolve("all.snapjaw");
        source.transfer().export(file);
    }

    @AfterEach
    void close() {
        source.close();
        target.close();
        assertThat(troubles).isEmpty();
    }

    @Test
    void everythingArrivesAndASecondImportDoublesNothing() {
        target.transfer().merge(Transfer.read(file));
        target.transfer().merge(Transfer.read(file));
        assertThat(target.playerName()).isEqualTo("민아");
        assertThat(target.results().standings("", ""))
                .isEqualTo(source.results().standings("", ""));
        assertThat(target.settings().text("language", "")).isEqualTo("ko");
        assertThat(target.replays().list("tictactoe")).hasSize(1);
        Path again = folder.resolve("again.snapjaw");
        target.transfer().export(again);
        assertThat(Transfer.read(again)).usingRecursiveComparison().isEqualTo(Transfer.read(file));
    }

    @Test
    void aFileOfFormatOneImportsWhole() {
        Archive archive = Transfer.read(Path.of("src/test/resources/format-1/players.snapjaw"));
        target.transfer().merge(archive);
        assertThat(target.results().best("rope", "classic")).isEqualTo(new Best(true, 3, false, 900, 9000, 0));
        target.transfer().export(file);
        assertThat(Transfer.read(file).players())
                .hasSize(3)
                .usingRecursiveComparison()
                .isEqualTo(archive.players());
    }

    @Test
    void whatWasHereIsKeptOrCanBeHadBack() {
        target.players().signIn(target.players().add("민아", Avatar.FROG));
        target.results().add(Result.of("jelly", "classic", Outcome.WON));
        target.saves().saveBytes("slide", "photo", new byte[] {1});
        target.transfer().merge(Transfer.read(file));
        assertThat(target.players().current().gamesPlayed()).isEqualTo(2);
        assertThat(target.saves().loadBytes("slide", "photo").orElseThrow()).containsExactly(0, -1, 7);

        target.transfer().merge(Transfer.read(folder.resolve("target").resolve(Transfer.SAFETY_COPY)));
        assertThat(target.saves().loadBytes("slide", "photo").orElseThrow()).containsExactly(1);
    }

    @Test
    void everyCutAndEveryFlippedBitIsRefusedOrHarmless() throws IOException {
        byte[] whole = Files.readAllBytes(file);
        Archive original = Transfer.read(file);
        for (int at = 0; at < whole.length; at++) {
            Files.write(file, Arrays.copyOf(whole, at));
            assertThatThrownBy(() -> Transfer.read(file)).isInstanceOf(BadInputException.class);
            byte[] flipped = whole.clone();
            flipped[at] ^= (byte) (1 << at % 8);
            Files.write(file, flipped);
            try {
                assertThat(Transfer.read(file)).usingRecursiveComparison().isEqualTo(original);
            } catch (BadInputException refusal) {
                assertThat(refusal).hasMessageContaining("all.snapjaw");
            }
        }
    }

    @Test
    void namesInDecomposedUnicodeAreTheSameNames() throws IOException {
        Archive original = Transfer.read(file);
        Files.writeString(file, Normalizer.normalize(unpacked(), Normalizer.Form.NFD));
        assertThat(Transfer.read(file)).usingRecursiveComparison().isEqualTo(original);
    }

    @Test
    void editedJsonIsRefusedOrImportsWhole() throws IOException {
        String json = unpacked();
        List<String> pieces = List.of("", "null", "-1", "1e99", "[]", "{}", "\"\"", "true", "\"x\"");
        List<int[]> values = Pattern.compile("(?<=:)(\"[^\"]*\"|\\w+|\\[]|\\{})")
                .matcher(json)
                .results()
                .map(match -> new int[] {match.start(), match.end()})
                .toList();
        Random random = new Random(8);
        int refused = 0;
        for (int[] value : values) {
            String piece = pieces.get(random.nextInt(pieces.size()));
            Files.writeString(file, json.substring(0, value[0]) + piece + json.substring(value[1]));
            try {
                Archive archive = Transfer.read(file);
                target.transfer().merge(archive);
                assertThat(target.playerName()).isEqualTo(archive.signedIn());
            } catch (BadInputException refusal) {
                assertThat(refusal).hasMessageContaining("all.snapjaw");
                refused++;
            }
        }
        assertThat(refused).isBetween(values.size() / 2, values.size() - 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "format":2          | "format":3          | newer release
            "signedIn":"민아"   | "signedIn":"Nobody" | signedIn
            "keeper":"민아"     | "keeper":"Nobody"   | keeper
            "name":"Player"     | "name":"민아"       | twice
            "name":"Player"     | "name":"1234567890" | 1 to 9
            "stars":3           | "stars":-1          | stars
            "tiger"             | "dragon"            | avatar
            """)
    void aRefusalNamesItsCause(String before, String after, String cause) throws IOException {
        Files.writeString(file, unpacked().replace(before, after));
        assertThatThrownBy(() -> Transfer.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aFileThatUnpacksPastTheLimitIsRefused() throws IOException {
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            for (int megabyte = 0; megabyte <= Transfer.MOST_MEGABYTES; megabyte++) {
                out.write(new byte[1 << 20]);
            }
        }
        assertThatThrownBy(() -> Transfer.read(file)).hasMessageContaining("limit of 100 MB");
    }

    private String unpacked() throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
