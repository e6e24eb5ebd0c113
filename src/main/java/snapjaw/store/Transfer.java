package snapjaw.store;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import snapjaw.core.BadInputException;
import snapjaw.core.Message;
import snapjaw.files.Disk;
import snapjaw.files.Json;
import snapjaw.store.Archive.Attempt;
import snapjaw.store.Archive.Kept;
import snapjaw.store.Archive.Person;
import snapjaw.store.Archive.Slot;

/** Exports and imports everything as one file: JSON, inside gzip for its checksum. Call it off the UI thread. */
public final class Transfer {
    public static final String ENDING = ".snapjaw";
    /** What the store held before the latest import, in the data folder. */
    public static final String SAFETY_COPY = "before-import" + ENDING;

    static final int MOST_MEGABYTES = 100;
    private static final int MOST_BYTES = MOST_MEGABYTES << 20;

    private static final String RESULTS = """
            SELECT results.*, name AS keeper, content FROM results
            LEFT JOIN replays ON result = results.id LEFT JOIN players ON players.id = replays.keeper
            WHERE player = ? ORDER BY results.id
            """;

    private static final String KNOWN = """
            SELECT 1 FROM results INDEXED BY results_by_level
            WHERE player = ? AND game = ? AND level = ? AND finished_at = ? AND id <= ? LIMIT 1
            """;

    private record Listed(int id, String name, @Nullable String avatar) {}

    private final Database database;
    private final Players players;
    private final Path folder;

    Transfer(Database database, Players players, Path folder) {
        this.database = database;
        this.players = players;
        this.folder = folder;
    }

    public void export(Path file) {
        String signedIn = players.current().name();
        byte[] json = Json.bytes(new Archive(Archive.FORMAT, signedIn, database.read(Transfer::everyone)));
        requireWithinLimit(json, Message.of("problem.archive.saved"));
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(json);
        } catch (IOException e) {
            throw Disk.unwritable(file, e);
        }
        Disk.write(file, packed.toByteArray());
    }

    /** Reads and checks the whole file, packed or not, without touching the store. */
    public static Archive read(Path file) {
        byte[] bytes = Disk.read(file, MOST_BYTES);
        boolean packed = bytes.length > 1 && ((bytes[1] & 0xff) << 8 | (bytes[0] & 0xff)) == GZIPInputStream.GZIP_MAGIC;
        return Json.parse(packed ? unpack(bytes, file) : bytes, file.toString(), Archive.class);
    }

    /**
     * Adds an archive's players, all or nothing. One whose name is here already gains its results and achievements,
     * and takes its settings and saves; the safety copy has the ones that they replace.
     */
    public void merge(Archive archive) {
        export(folder.resolve(SAFETY_COPY));
        database.commit(sql -> {
            long lastBefore = sql.list("SELECT max(id) FROM results", row -> row.getLong(1))
                    .getFirst();
            for (Person person : archive.players()) {
                int id = Players.idOf(sql, person.name());
                mergeBelongings(sql, id, person);
                for (Attempt attempt : person.results()) {
                    mergeResult(sql, id, attempt, lastBefore);
                }
            }
            Totals.rebuild(sql);
        });
        players.signIn(players.named(archive.signedIn()).orElseThrow());
    }

    private static void mergeBelongings(Sql sql, int id, Person person) throws SQLException {
        Avatar avatar = person.avatar();
        if (avatar != null) {
            Players.describe(sql, id, person.name(), avatar);
        }
        for (Map.Entry<String, String> setting : person.settings().entrySet()) {
            Settings.put(sql, id, setting.getKey(), setting.getValue());
        }
        for (Map.Entry<String, Long> earned : person.achievements().entrySet()) {
            Awards.give(sql, id, earned.getKey(), earned.getValue());
        }
        for (Slot slot : person.saves()) {
            Saves.put(sql, id, slot.game(), slot.slot(), slot.content());
        }
    }

    /** A result is known by when it finished, so importing a file twice doubles nothing. */
    private static void mergeResult(Sql sql, int player, Attempt attempt, long lastBefore) throws SQLException {
        if (sql.list(KNOWN, row -> true, player, attempt.game(), attempt.level(), attempt.finished(), lastBefore)
                .isEmpty()) {
            Results.append(sql, player, attempt.result());
            Kept replay = attempt.replay();
            if (replay != null) {
                KeptReplays.attach(sql, Players.idOf(sql, replay.keeper()), replay.content());
            }
        }
    }

    private static List<Person> everyone(Sql sql) throws SQLException {
        List<Person> people = new ArrayList<>();
        for (Listed listed : sql.list(
                "SELECT id, name, avatar FROM players ORDER BY id",
                row -> new Listed(row.getInt(1), row.getString(2), row.getString(3)))) {
            int id = listed.id();
            people.add(new Person(
                    listed.name(),
                    listed.avatar() == null ? null : Avatar.valueOf(listed.avatar()),
                    Settings.of(sql, id),
                    sql.map("SELECT name, earned_at FROM achievements WHERE player = ?", row -> row.getLong(2), id),
                    sql.list(
                            "SELECT game, slot, content FROM saves WHERE player = ? ORDER BY game, slot",
                            row -> new Slot(row.getString(1), row.getString(2), row.getBytes(3)),
                            id),
                    sql.list(RESULTS, Transfer::readAttempt, id)));
        }
        return people;
    }

    private static Attempt readAttempt(ResultSet row) throws SQLException {
        String keeper = row.getString("keeper");
        return Attempt.of(Results.readResult(row), keeper == null ? null : new Kept(keeper, row.getBytes("content")));
    }

    private static byte[] unpack(byte[] packed, Path file) {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(packed))) {
            byte[] json = in.readNBytes(MOST_BYTES + 1);
            requireWithinLimit(json, Message.of("problem.archive.unpacked", file));
            return json;
        } catch (IOException e) {
            throw new BadInputException(Message.of("problem.archive.damaged", file), e);
        }
    }

    private static void requireWithinLimit(byte[] json, Message what) {
        if (json.length > MOST_BYTES) {
            throw new BadInputException("problem.large", what, MOST_MEGABYTES + " MB");
        }
    }
}
