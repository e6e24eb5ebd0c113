package snapjaw.store;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * Everything that is kept between runs. Any thread may call it. Writes return at once and happen in order on the
 * store's own thread; a read waits for the writes before it.
 */
public final class Store implements AutoCloseable {
    private final Database database;
    private final Results results;
    private final Settings settings;
    private final Saves saves;
    private final KeptReplays replays;
    private final Players players;
    private final Awards awards;
    private final Transfer transfer;

    /** Returns at once: the file is opened on first use. Trouble is reported from the store's thread. */
    public Store(Path folder, Consumer<Trouble> troubles) {
        database = new Database(new DataFile(folder), troubles);
        results = new Results(database);
        settings = new Settings(database);
        saves = new Saves(database);
        replays = new KeptReplays(database);
        players = new Players(database, settings);
        awards = new Awards(database);
        transfer = new Transfer(database, players, folder);
    }

    /** {@code $SNAPJAW_HOME} when that is set, otherwise the platform's folder for application data. */
    public static Path defaultFolder() {
        String chosen = System.getenv("SNAPJAW_HOME");
        return Path.of(
                chosen == null || chosen.isBlank() ? ProjectDirectories.from("", "", "Snapjaw").dataDir : chosen);
    }

    /** The name that single-player results go under. */
    public String playerName() {
        return players.current().name();
    }

    public Players players() {
        return players;
    }

    public Awards awards() {
        return awards;
    }

    public Transfer transfer() {
        return transfer;
    }

    public Results results() {
        return results;
    }

    public Settings settings() {
        return settings;
    }

    public Saves saves() {
        return saves;
    }

    public KeptReplays replays() {
        return replays;
    }

    /** Finishes the pending writes and the backup. */
    @Override
    public void close() {
        database.close();
    }
}
