package snapjaw.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import snapjaw.core.BadInputException;
import snapjaw.core.Engine;
import snapjaw.core.Ids;
import snapjaw.core.Run;
import snapjaw.files.Campaign;
import snapjaw.files.Disk;
import snapjaw.files.Json;
import snapjaw.files.Replays;
import snapjaw.ui.Game;

@Command(name = "verify", description = "Simulates the stored solutions, or replay files, and checks their checksums.")
final class VerifyCommand implements Callable<Integer> {
    private final List<Game> games;
    private boolean allPassed = true;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "GAME | FILE", description = "What to check; every game by default.")
    private List<String> subjects = new ArrayList<>();

    VerifyCommand(List<Game> games) {
        this.games = games;
    }

    @Override
    public Integer call() {
        if (subjects.isEmpty()) {
            games.forEach(game -> game.campaign().ifPresent(this::checkAll));
        }
        for (String subject : subjects) {
            Game.find(games, subject)
                    .ifPresentOrElse(this::checkGame, () -> check(subject, () -> simulate(Path.of(subject))));
        }
        return allPassed ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private void checkGame(Game game) {
        game.campaign()
                .ifPresentOrElse(
                        this::checkAll,
                        () -> spec.commandLine().getErr().println("snapjaw: " + game.id() + " stores no solutions"));
    }

    private void checkAll(Campaign<?, ?> campaign) {
        campaign.ids().stream()
                .filter(campaign::hasSolution)
                .forEach(id -> check(campaign.engine().game() + "/" + id, () -> campaign.prove(id)));
    }

    private Run<?, ?, ?, ?> simulate(Path file) {
        byte[] json = Disk.read(file, Json.MAX_BYTES);
        Game game = Game.ofReplay(games, json, file.toString());
        return simulate(game.replays().engine(), json, file.toString());
    }

    private static <L, I> Run<L, I, ?, ?> simulate(Engine<L, I, ?, ?> engine, byte[] json, String source) {
        return engine.verify(Replays.parse(json, source, engine));
    }

    private void check(String name, Supplier<Run<?, ?, ?, ?>> simulation) {
        try {
            Run<?, ?, ?, ?> run = simulation.get();
            print("ok", name, Ids.of(run.simulation().outcome()), run.checksum());
        } catch (BadInputException problem) {
            allPassed = false;
            print("FAILED", name, "-", "-");
            spec.commandLine()
                    .getErr()
                    .println("snapjaw: " + (problem.getMessage().contains(name) ? "" : name + ": ")
                            + problem.getMessage());
        }
    }

    private void print(String... fields) {
        spec.commandLine().getOut().println(String.join("\t", fields));
    }
}
