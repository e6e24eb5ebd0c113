package snapjaw.files;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.JavaType;
import java.nio.file.Path;
import java.util.Optional;
import snapjaw.core.BadInputException;
import snapjaw.core.Engine;
import snapjaw.core.Replay;
import snapjaw.core.Require;

/** Reads replays. {@link Json#write} and {@link Json#bytes} write them. */
public final class Replays {
    /** How the name of a saved replay ends. */
    public static final String ENDING = ".replay.json";

    private Replays() {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    record Header(int format, String game) {
        Header {
            Require.format(format, Replay.FORMAT);
            Require.that("game", game != null, "problem.replay.not");
        }
    }

    /** The id of the game that a replay belongs to. */
    public static String gameOf(byte[] json, String source) {
        return Json.parse(json, source, Header.class).game();
    }

    public static <L, I> Replay<L, I> read(Path file, Engine<L, I, ?, ?> engine) {
        return parse(Disk.read(file, Json.MAX_BYTES), file.toString(), engine);
    }

    /** A stored run to race against, unless it was made under other rules or can no longer be read. */
    public static <L, I> Optional<Replay<L, I>> ghost(byte[] json, Engine<L, I, ?, ?> engine) {
        try {
            return Optional.of(parse(json, "the ghost", engine)).filter(run -> run.rules() == engine.rulesVersion());
        } catch (BadInputException unreadable) {
            return Optional.empty();
        }
    }

    public static <L, I> Replay<L, I> parse(byte[] json, String source, Engine<L, I, ?, ?> engine) {
        String game = gameOf(json, source);
        if (!game.equals(engine.game())) {
            throw new BadInputException("problem.replay.game", source, game, engine.game());
        }
        JavaType type = Json.MAPPER
                .getTypeFactory()
                .constructParametricType(Replay.class, engine.levelType(), engine.inputType());
        return Json.explained(json, source, () -> Json.MAPPER.<Replay<L, I>>readValue(json, type));
    }
}
