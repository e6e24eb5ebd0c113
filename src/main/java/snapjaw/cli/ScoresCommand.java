package snapjaw.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import snapjaw.files.Disk;
import snapjaw.files.Sheet;
import snapjaw.store.Store;
import snapjaw.store.Trouble;
import snapjaw.ui.Text;
import snapjaw.ui.scores.ScoreSheets;

@Command(name = "scores", description = "Prints or exports the score table.")
final class ScoresCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(names = "--csv", paramLabel = "FILE", description = "Writes the table to a CSV file instead.")
    private @Nullable Path csv;

    @Override
    public Integer call() {
        Path folder = Store.defaultFolder();
        List<Trouble> troubles = new CopyOnWriteArrayList<>();
        Sheet sheet;
        try (Store store = new Store(folder, troubles::add)) {
            sheet = ScoreSheets.ofAllGames(store.results().standings("", ""));
        }
        troubles.forEach(
                trouble -> spec.commandLine().getErr().println("snapjaw: " + Text.of("ui.trouble." + trouble, folder)));
        // An empty table would pass for the player's scores.
        if (troubles.stream().anyMatch(trouble -> trouble != Trouble.RESTORED)) {
            return ExitCode.SOFTWARE;
        }
        if (csv == null) {
            spec.commandLine().getOut().append(sheet.tabSeparated()).flush();
        } else {
            Disk.write(csv, sheet.csv());
        }
        return ExitCode.OK;
    }
}
