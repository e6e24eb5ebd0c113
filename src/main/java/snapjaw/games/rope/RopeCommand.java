package snapjaw.games.rope;

import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import snapjaw.files.Campaign;
import snapjaw.files.Json;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.solver.Generator;
import snapjaw.games.rope.solver.Solver;
import snapjaw.games.rope.solver.Trial;

/** {@code snapjaw rope solve} and {@code snapjaw rope generate}. */
@Command(name = "rope", description = "Solves and generates rope levels.")
public final class RopeCommand {
    private static final int MAX_SECONDS = 24 * 3600;

    @Spec
    private CommandSpec spec;

    @Command(name = "solve", description = "Searches for a three-star solution, without reading a stored one.")
    int solve(
            @Parameters(paramLabel = "ID_OR_FILE", description = "A shipped level or a level file.") String level,
            @Option(names = "--out", paramLabel = "REPLAY", description = "Where to write the solution.") @Nullable
                    Path out,
            @Option(
                            names = "--seconds",
                            paramLabel = "N",
                            defaultValue = "30",
                            description = "The time limit; ${DEFAULT-VALUE} by default.")
                    int seconds) {
        if (seconds < 1 || seconds > MAX_SECONDS) {
            throw new ParameterException(
                    spec.subcommands().get("solve"), "--seconds must be from 1 to " + MAX_SECONDS + ", not " + seconds);
        }
        Trial trial = new Trial(new Campaign<>(RopeWorld.ENGINE).open(level));
        Stopwatch stopwatch = new Stopwatch(seconds);
        Solver.Progress result = Solver.solve(trial, stopwatch);
        if (out != null) {
            result.best().ifPresent(plan -> Json.write(out, trial.replay(plan)));
        }
        String found = result.best()
                .map(plan -> result.stars() + " of " + trial.stars() + " stars\t"
                        + plan.steps().size() + " actions")
                .orElse("no win");
        print(result.perfect() ? "ok" : "FAILED", trial.level().name(), found);
        if (!result.perfect()) {
            report(
                    stopwatch.expired()
                            ? "snapjaw: the time ran out; --seconds allows more"
                            : "snapjaw: the search has nothing left to try");
        }
        return result.perfect() ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    @Command(name = "generate", description = "Writes a new, proven level.")
    void generate(
            @Option(names = "--seed", paramLabel = "N", required = true, description = "Any whole number.") long seed,
            @Option(names = "--out", paramLabel = "LEVEL", required = true, description = "Where to write the level.")
                    Path out,
            @Option(names = "--solution", paramLabel = "REPLAY", description = "Where to write its solution.") @Nullable
                    Path solution) {
        Generator.Result result = Generator.generate(seed);
        Json.write(out, result.level());
        if (solution != null) {
            Json.write(solution, new Trial(result.level()).replay(result.plan()));
        }
        print("ok", result.level().name(), result.plan().steps().size() + " actions");
    }

    private void print(String... fields) {
        spec.commandLine().getOut().println(String.join("\t", fields));
    }

    private void report(String line) {
        spec.commandLine().getErr().println(line);
    }

    /** Reports progress once a second, and calls time. */
    private final class Stopwatch implements Predicate<Solver.Progress> {
        private final long started = System.nanoTime();
        private final int limit;
        private long seconds;

        Stopwatch(int limit) {
            this.limit = limit;
        }

        @Override
        public boolean test(Solver.Progress progress) {
            long now = Duration.ofNanos(System.nanoTime() - started).toSeconds();
            if (now > seconds) {
                seconds = now;
                String best =
                        progress.best().isPresent() ? "best win has " + progress.stars() + " stars" : "no win yet";
                report(seconds + " s: " + progress.tries() + " tries, " + best);
            }
            return !expired();
        }

        boolean expired() {
            return seconds >= limit;
        }
    }
}
