package snapjaw.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sqlite.SQLiteErrorCode;
import snapjaw.files.Disk;

/** The data file and its backup: opening the one, and putting the other in its place after damage. */
final class DataFile {
    private static final Pattern DRAFT = Pattern.compile("snapjaw\\.backup\\.(\\d{1,18})\\.tmp(-journal)?");

    private final Path folder;
    private final Path file;
    private final Path backup;

    private enum Health {
        SOUND,
        BLANK,
        DAMAGED,
        NEWER
    }

    DataFile(Path folder) {
        this.folder = folder;
        this.file = folder.resolve("snapjaw.db");
        this.backup = folder.resolve("snapjaw.backup.db");
    }

    /** Returns false, having touched nothing, if the file comes from a newer release. */
    boolean prepare(Consumer<Trouble> troubles) throws IOException, SQLException {
        Files.createDirectories(folder);
        Health health = healthOf(file);
        if (health == Health.SOUND || health == Health.NEWER) {
            return health == Health.SOUND;
        }
        if (health == Health.DAMAGED) {
            keepAside(file);
        }
        Health spare = healthOf(backup);
        if (spare == Health.SOUND || spare == Health.NEWER) {
            // SQLite would roll the lost file's unfinished write back into the restored one, and so damage it.
            Files.deleteIfExists(folder.resolve(file.getFileName() + "-journal"));
            Disk.write(file, Files.readAllBytes(backup));
            troubles.accept(Trouble.RESTORED);
        } else if (health == Health.DAMAGED) {
            troubles.accept(Trouble.STARTED_AFRESH);
        }
        return spare != Health.NEWER;
    }

    Sql connect() throws SQLException {
        return connect(file);
    }

    Sql copyToMemory() throws SQLException {
        Sql copy = Sql.open(":memory:");
        copy.copyFrom(file.toUri().toString());
        return copy;
    }

    /** Uses a connection of its own, so that the game's reads don't queue behind it. */
    void backUp() throws IOException, SQLException {
        deleteAbandonedDrafts();
        Path draft = folder.resolve("snapjaw.backup." + ProcessHandle.current().pid() + ".tmp");
        try (Sql sql = connect()) {
            Files.deleteIfExists(draft);
            // A file that was emptied under a running game must not replace the good backup.
            if (Migrations.versionOf(sql) > 0) {
                sql.update("VACUUM INTO ?", draft.toAbsolutePath().toString());
                try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                    written.force(true);
                }
                Files.move(draft, backup, StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** A copy of the game that is killed during a backup leaves its draft behind. */
    private void deleteAbandonedDrafts() throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path found : files) {
                Matcher draft = DRAFT.matcher(found.getFileName().toString());
                if (draft.matches()
                        && ProcessHandle.of(Long.parseLong(draft.group(1))).isEmpty()) {
                    Files.deleteIfExists(found);
                }
            }
        }
    }

    private void keepAside(Path damaged) throws IOException {
        Files.move(
                damaged, Files.createTempFile(folder, "snapjaw.damaged-", ".db"), StandardCopyOption.REPLACE_EXISTING);
    }

    /** As a URI, because the driver would take a question mark in a plain path for the start of options. */
    private static Sql connect(Path path) throws SQLException {
        return Sql.open(path.toUri().toString());
    }

    private static Health healthOf(Path path) throws IOException, SQLException {
        if (!Files.exists(path)) {
            return Health.BLANK;
        }
        try (Sql sql = connect(path)) {
            int version = Migrations.versionOf(sql);
            if (version == 0 || version > Migrations.LATEST) {
                return version == 0 ? Health.BLANK : Health.NEWER;
            }
            // SQLite reads a cut-off last page as zeros, which its own check can miss.
            boolean wholePages = Files.size(path)
                            % sql.list("PRAGMA page_size", row -> row.getInt(1)).getFirst()
                    == 0;
            return wholePages
                            && sql.list("PRAGMA quick_check(1)", row -> row.getString(1))
                                    .equals(List.of("ok"))
                    ? Health.SOUND
                    : Health.DAMAGED;
        } catch (SQLException e) {
            if (e.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code
                    || e.getErrorCode() == SQLiteErrorCode.SQLITE_NOTADB.code) {
                return Health.DAMAGED;
            }
            throw e;
        }
    }
}
