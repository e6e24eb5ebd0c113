package snapjaw.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snapjaw.core.Outcome;
import snapjaw.files.Resources;

/** What a player has saved outlasts kills, damage, a second copy, a newer release and a full disk. */
class SurvivalTest {
    private final List<Trouble> troubles = new CopyOnWriteArrayList<>();

    @TempDir
    private Path home;

    @Test
    void aFewKillsLoseNothing() throws Exception {
        killWhileSaving(3);
    }

    @Test
    @Tag("proof")
    void twoHundredKillsLoseNothing() throws Exception {
        killWhileSaving(200);
    }

    private void killWhileSaving(int kills) throws Exception {
        SplittableRandom random = new SplittableRandom(kills);
        for (int i = 0; i < kills; i++) {
            Process saver = Saver.start(home, Integer.MAX_VALUE);
            try (BufferedReader said = saver.inputReader()) {
                String first = said.readLine();
                Thread.sleep(random.nextInt(60));
                // Through the handle, which leaves the pipe open for the last confirmations.
                saver.toHandle().destroyForcibly();
                saver.waitFor();
                int confirmed = Integer.parseInt(said.lines().reduce(first, (earlier, later) -> later));
                assertThat(winsAfterAdding(0)).isBetween(confirmed, confirmed + 1);
            }
            try (Stream<Path> files = Files.list(home)) {
                files.filter(file -> file.getFileName().toString().startsWith("sqlite-"))
                        .forEach(file -> file.toFile().delete());
            }
        }
        assertThat(troubles).isEmpty();
    }

    @Test
    void twoCopiesAtOnceLoseNothing() throws Exception {
        List<Process> copies = List.of(Saver.start(home, 150), Saver.start(home, 150));
        for (Process copy : copies) {
            assertThat(copy.inputReader().lines()).hasSize(150).allMatch(line -> line.matches("\\d+"));
            assertThat(copy.waitFor()).isZero();
        }
        assertThat(winsAfterAdding(0)).isEqualTo(300);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.001, 0.3, 0.5, 0.999})
    void aTruncatedFileIsReplacedByItsBackup(double shareLeft) throws IOException {
        winsAfterAdding(5);
        byte[] whole = Files.readAllBytes(file());
        Files.write(file(), Arrays.copyOf(whole, (int) (whole.length * shareLeft)));
        assertThat(winsAfterAdding(0)).isEqualTo(5);
        assertThat(troubles).containsExactly(Trouble.RESTORED);
    }

    @Test
    void aJournalLeftFromTheLostFileDoesNotHarmTheRestoredOne() throws IOException, SQLException {
        winsAfterAdding(5);
        Path journal = home.resolve("snapjaw.db-journal");
        byte[] unfinished;
        try (Sql sql = Sql.open(file().toString())) {
            sql.script("DELETE FROM totals");
            // A cache this small spills, so the journal is complete and synced before any commit.
            sql.script("PRAGMA cache_size = 1; BEGIN; DELETE FROM results; INSERT INTO totals SELECT * FROM totals;"
                    + "CREATE TABLE filler AS SELECT randomblob(500000)");
            unfinished = Files.readAllBytes(journal);
        }
        Files.delete(file());
        Files.write(journal, unfinished);
        assertThat(winsAfterAdding(1)).isEqualTo(6);
        assertThat(troubles).containsExactly(Trouble.RESTORED);
    }

    @Test
    void aBackupThatWasCutShortByAKillIsClearedAway() throws IOException {
        Path abandoned = Files.createFile(home.resolve("snapjaw.backup." + Integer.MAX_VALUE + ".tmp"));
        winsAfterAdding(1);
        assertThat(abandoned).doesNotExist();
    }

    @Test
    void aDamagedFileWithNoBackupIsKeptAside() throws IOException {
        String junk = "not a database, but somebody's".repeat(100);
        Files.writeString(file(), junk);
        assertThat(winsAfterAdding(1)).isEqualTo(1);
        assertThat(troubles).containsExactly(Trouble.STARTED_AFRESH);
        try (Stream<Path> files = Files.list(home)) {
            assertThat(files.filter(file -> file.getFileName().toString().contains("damaged")))
                    .singleElement()
                    .satisfies(kept -> assertThat(kept).hasContent(junk));
        }
    }

    @Test
    void aFileFromANewerReleaseIsLeftUntouched() throws IOException, SQLException {
        winsAfterAdding(2);
        try (Sql sql = Sql.open(file().toString())) {
            sql.script("PRAGMA user_version = " + (Migrations.LATEST + 1));
        }
        byte[] before = Files.readAllBytes(file());
        assertThat(winsAfterAdding(1)).isEqualTo(1);
        assertThat(troubles).containsExactly(Trouble.NEWER_RELEASE);
        assertThat(file()).hasBinaryContent(before);
    }

    @Test
    void anOlderFileIsMarkedSoThatOlderReleasesKeepOffIt() throws IOException, SQLException {
        Files.write(file(), Resources.read("format-1/snapjaw.db"));
        winsAfterAdding(0);
        try (Sql sql = Sql.open(file().toString())) {
            assertThat(Migrations.versionOf(sql)).isEqualTo(Migrations.LATEST).isGreaterThan(1);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anOlderFileThatCannotBeMigratedStillShowsItsProgress() throws IOException {
        home = Files.createDirectory(home.resolve("Zoe's games?"));
        byte[] older = Resources.read("format-1/snapjaw.db");
        Files.write(file(), older);
        // No write can start without a journal. Permissions would not stop a test that runs as root.
        Files.createSymbolicLink(home.resolve("snapjaw.db-journal"), home.resolve("no/such/folder"));
        try (Store store = new Store(home, troubles::add)) {
            assertThat(store.results().best("rope", "morning-1").score()).isEqualTo(4850);
        }
        assertThat(troubles).containsExactly(Trouble.CANNOT_SAVE);
        assertThat(file()).hasBinaryContent(older);
    }

    @Test
    void aFolderThatCannotBeWrittenStillLetsTheGamePlay() throws IOException {
        home = Files.createFile(home.resolve("a file")).resolve("data");
        assertThat(winsAfterAdding(3)).isEqualTo(3);
        assertThat(troubles).containsExactly(Trouble.CANNOT_SAVE);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsReportedAndHarmsNothing() throws Exception {
        try (Store store = new Store(home, troubles::add)) {
            store.saves().saveBytes("slide", "photo", new byte[1_500_000]);
        }
        // A limit of 2 MB a file stands in for the end of the disk.
        Process saver = Saver.start(home, 60, "bash", "-c", "ulimit -f 2000; exec \"$@\"", "-");
        List<String> said = saver.inputReader().lines().toList();
        assertThat(saver.waitFor()).isZero();
        assertThat(said).contains(Trouble.CANNOT_SAVE.name());
        int confirmed = Integer.parseInt(
                said.stream().filter(line -> line.matches("\\d+")).toList().getLast());
        assertThat(winsAfterAdding(0)).isEqualTo(confirmed).isPositive();
        assertThat(troubles).isEmpty();
    }

    private int winsAfterAdding(int wins) {
        try (Store store = new Store(home, troubles::add)) {
            for (int i = 0; i < wins; i++) {
                store.results().add(Result.of("rope", "classic", Outcome.WON));
            }
            return Saver.wins(store);
        }
    }

    private Path file() {
        return home.resolve("snapjaw.db");
    }
}
