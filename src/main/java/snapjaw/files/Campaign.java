package snapjaw.files;

import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import snapjaw.core.BadInputException;
import snapjaw.core.Engine;
import snapjaw.core.Level;
import snapjaw.core.Message;
import snapjaw.core.Outcome;
import snapjaw.core.Replay;
import snapjaw.core.Run;

/**
 * The levels that ship with a real-time game. In {@code resources/levels/GAME}, {@code index.json} lists the ids in
 * order, {@code ID.json} is a level and {@code ID.replay.json} is its solution.
 */
public record Campaign<L extends Level, I>(Engine<L, I, ?, ?> engine) {
    /** The level that every game has, and plays by default. */
    public static final String CLASSIC = "classic";

    public List<String> ids() {
        return List.of(Json.resource(path("index.json"), String[].class));
    }

    public L level(String id) {
        return Json.resource(path(id + ".json"), engine.levelType());
    }

    /** The id that a player means by what they typed, in any letter case. */
    public Optional<String> find(String typed) {
        return Optional.of(typed.toLowerCase(Locale.ROOT)).filter(ids()::contains);
    }

    /** A shipped level by its id, or a player's own by its path. */
    public L open(String idOrFile) {
        Optional<String> id = find(idOrFile);
        if (id.isEmpty() && !Files.exists(Path.of(idOrFile))) {
            throw new BadInputException(
                    Message.of("problem.level.unknown", idOrFile, engine.game()), new NoSuchFileException(idOrFile));
        }
        return id.map(this::level).orElseGet(() -> Json.read(Path.of(idOrFile), engine.levelType()));
    }

    /** Empty for a level that has no goal, such as a playground. */
    public Optional<Replay<L, I>> solution(String id) {
        return Optional.of(path(id + ".replay.json"))
                .filter(Resources::exists)
                .map(path -> Replays.parse(Resources.read(path), path, engine));
    }

    public boolean hasSolution(String id) {
        return Resources.exists(path(id + ".replay.json"));
    }

    /** Simulates a level's solution, and fails unless it wins the level as it stands today. */
    public Run<L, I, ?, ?> prove(String id) {
        Replay<L, I> solution = solution(id).orElseThrow(() -> new BadInputException("problem.solution.missing"));
        if (!solution.level().equals(level(id))) {
            throw new BadInputException("problem.solution.stale");
        }
        if (solution.outcome() != Outcome.WON) {
            throw new BadInputException("problem.solution.loses");
        }
        return engine.verify(solution);
    }

    private String path(String file) {
        return "levels/" + engine.game() + "/" + file;
    }
}
