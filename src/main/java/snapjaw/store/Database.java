package snapjaw.store;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import snapjaw.core.BadInputException;

/** Runs all reads and writes in order on one thread, and follows writes with a backup. */
final class Database implements AutoCloseable {
    /** Writes this close together share one backup. */
    private static final Duration BACKUP_DELAY = Duration.ofSeconds(3);

    private static final ThreadFactory THREADS =
            Thread.ofPlatform().daemon().name("store-", 1).factory();

    private final DataFile file;
    private final Consumer<Trouble> troubles;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(THREADS);
    private final ScheduledExecutorService backups = Executors.newSingleThreadScheduledExecutor(THREADS);

    // The worker alone touches these.
    private @Nullable Sql connection;
    private @Nullable ScheduledFuture<?> nextBackup;
    private boolean onDisk;
    private boolean failing;
    private int player;

    Database(DataFile file, Consumer<Trouble> troubles) {
        this.file = file;
        this.troubles = troubles;
    }

    <T> T read(Sql.Reader<Sql, T> query) {
        return CompletableFuture.supplyAsync(
                        () -> {
                            try {
                                return query.read(connected());
                            } catch (SQLException e) {
                                throw new IllegalStateException("Can't read the saved data", e);
                            }
                        },
                        worker)
                .join();
    }

    void write(Sql.Change change) {
        worker.execute(() -> {
            try {
                connected().transaction(change);
                failing = false;
                scheduleBackup();
            } catch (SQLException e) {
                if (!failing) {
                    troubles.accept(Trouble.CANNOT_SAVE);
                }
                failing = true;
            }
        });
    }

    /** As {@link #write}, for a change that the player is waiting to hear about. */
    void commit(Sql.Change change) {
        boolean saved = read(sql -> {
            try {
                sql.transaction(change);
                scheduleBackup();
                return true;
            } catch (SQLException e) {
                return false;
            }
        });
        if (!saved) {
            throw new BadInputException("problem.unsaved");
        }
    }

    /** Who is signed in. At first, and if that player is deleted, it is whoever signed in last. */
    int player(Sql sql) throws SQLException {
        String query = "SELECT id FROM players WHERE avatar NOT NULL ORDER BY id = ? DESC, turn DESC, id LIMIT 1";
        player = sql.list(query, row -> row.getInt(1), player).getFirst();
        return player;
    }

    /** Lasts for this run even if it can't be saved. */
    void signIn(int id) {
        worker.execute(() -> player = id);
        write(sql -> sql.update("UPDATE players SET turn = (SELECT max(turn) + 1 FROM players) WHERE id = ?", id));
    }

    private Sql connected() throws SQLException {
        if (connection == null) {
            connection = open();
        }
        return connection;
    }

    /** When the file can't be used, the game plays on against a database in memory. */
    private Sql open() throws SQLException {
        try {
            if (file.prepare(troubles)) {
                return openFile();
            }
            troubles.accept(Trouble.NEWER_RELEASE);
        } catch (IOException | SQLException | BadInputException e) {
            troubles.accept(Trouble.CANNOT_SAVE);
        }
        return migrated(Sql.open(":memory:"));
    }

    /** An older file on a full or read-only disk can't be migrated, but its player should still see their progress. */
    private Sql openFile() throws SQLException {
        try {
            Sql sql = migrated(file.connect());
            onDisk = true;
            return sql;
        } catch (SQLException unwritable) {
            Sql copy = migrated(file.copyToMemory());
            troubles.accept(Trouble.CANNOT_SAVE);
            return copy;
        }
    }

    private static Sql migrated(Sql sql) throws SQLException {
        try {
            Migrations.apply(sql);
            return sql;
        } catch (SQLException e) {
            sql.close();
            throw e;
        }
    }

    private void scheduleBackup() {
        if (onDisk && (nextBackup == null || nextBackup.getDelay(TimeUnit.NANOSECONDS) <= 0)) {
            nextBackup = backups.schedule(this::backUp, BACKUP_DELAY.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    private void backUp() {
        try {
            file.backUp();
        } catch (IOException | SQLException e) {
            troubles.accept(Trouble.CANNOT_SAVE);
        }
    }

    @Override
    public void close() {
        worker.close();
        if (nextBackup != null && nextBackup.cancel(false)) {
            backups.execute(this::backUp);
        }
        backups.close();
        try {
            if (connection != null) {
                connection.close();
            }
        } catch (SQLException e) {
            throw new IllegalStateException("Can't close the saved data", e);
        }
    }
}
