package snapjaw.games.runner;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import snapjaw.core.BadInputException;
import snapjaw.core.Message;
import snapjaw.core.Run;
import snapjaw.files.Json;
import snapjaw.games.runner.career.Stages;
import snapjaw.games.runner.model.Feat;
import snapjaw.games.runner.model.RunnerEvent;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.games.runner.model.RunnerLevel;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.solver.Guide;
import snapjaw.games.runner.solver.Trial;

@Command(
        name = "runner",
        description = "Checks and solves the runner's courses.",
        subcommands = {RunnerCommand.Check.class, RunnerCommand.Solve.class})
final class RunnerCommand {
    @Command(
            name = "check",
            description = "Has the search bot run a course unhurt, with no power-ups.",
            sortOptions = false)
    static final class Check implements Callable<Integer> {
        /** About five hours of running. */
        private static final int MAX_METRES = 250_000;

        private static final int USUAL_METRES = 5000;

        @Spec
        private CommandSpec spec;

        @Option(names = "--seed", paramLabel = "N", description = "The endless course to run; 0 by default.")
        private long seed;

        @Option(
                names = "--metres",
                paramLabel = "M",
                description = "How far to run; 5000, or to a stage's finish, by default.")
        private @Nullable Integer metres;

        @Option(names = "--level", paramLabel = "ID_OR_FILE", description = "The level to run; endless by default.")
        private String level = Stages.ENDLESS;

        @Option(names = "--out", paramLabel = "REPLAY", description = "Saves the bot's run.")
        private @Nullable Path out;

        @Override
        public Integer call() {
            if (metres != null && (metres < 1 || metres > MAX_METRES)) {
                throw new ParameterException(spec.commandLine(), "--metres must be from 1 to " + MAX_METRES);
            }
            RunnerLevel course = Stages.CAMPAIGN.open(level);
            Trial trial = Trial.of(
                    course, seed, Objects.requireNonNullElse(metres, course.isEndless() ? USUAL_METRES : MAX_METRES));
            if (out != null) {
                Json.write(out, trial.run().replay());
            }
            RunnerSimulation end = trial.run().simulation();
            spec.commandLine()
                    .getOut()
                    .println(String.join(
                            "\t",
                            trial.passed() ? "ok" : "FAILED",
                            "seed " + seed,
                            end.satchel().tally().count(Feat.METRES) + " m",
                            trial.run().checksum()));
            if (!trial.passed()) {
                String trouble = end.satchel().energy() == 0 ? "ran out of energy in" : "found no fair way through";
                spec.commandLine()
                        .getErr()
                        .println("snapjaw: the bot " + trouble + " \""
                                + end.stretch().chunk().name() + "\"");
            }
            return trial.passed() ? ExitCode.OK : ExitCode.SOFTWARE;
        }
    }

    @Command(
            name = "solve",
            description = "Runs a stage along its line of jellies, and saves the run if it earns three stars.")
    static final class Solve implements Callable<Integer> {
        @Spec
        private CommandSpec spec;

        @Parameters(paramLabel = "ID_OR_FILE", description = "The stage.")
        private String level;

        @Option(names = "--out", paramLabel = "REPLAY", required = true, description = "Where to save the run.")
        private Path out;

        @Override
        public Integer call() {
            RunnerLevel stage = Stages.CAMPAIGN.open(level);
            if (stage.isEndless()) {
                throw new ParameterException(
                        spec.commandLine(), "an endless course has no finish; use `runner check --out`");
            }
            Run<RunnerLevel, RunnerInput, RunnerEvent, RunnerSimulation> run = Guide.run(stage);
            if (run.simulation().stars() < 3) {
                throw new BadInputException(Message.verbatim(
                        level + ": the line earns " + run.simulation().stars() + " of 3 stars, and ends in \""
                                + run.simulation().stretch().chunk().name() + "\""));
            }
            Json.write(out, run.replay());
            spec.commandLine().getOut().println(String.join("\t", "ok", level, run.checksum()));
            return ExitCode.OK;
        }
    }
}
