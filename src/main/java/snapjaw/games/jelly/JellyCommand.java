package snapjaw.games.jelly;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import snapjaw.files.Json;

/** {@code snapjaw jelly}, for people who make levels. */
@Command(name = "jelly", description = "Solves the jelly adventure's levels.")
final class JellyCommand {
    @Command(name = "solve", description = "Follows a level's route, and saves a run that wins with every fruit.")
    void solve(
            @Parameters(paramLabel = "ID_OR_FILE", description = "The level.") String level,
            @Option(names = "--out", paramLabel = "REPLAY", required = true, description = "Where to save the run.")
                    Path out) {
        Json.write(out, Journey.solve(Journey.CAMPAIGN.open(level)));
    }
}
