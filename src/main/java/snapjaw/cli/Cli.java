package snapjaw.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import snapjaw.core.BadInputException;
import snapjaw.core.Size;
import snapjaw.ui.Game;

/**
 * The {@code snapjaw} command. Subcommands print through their {@code CommandLine}, can take a {@link Size}, and
 * report bad input by throwing {@link BadInputException}.
 */
@Command(
        name = "snapjaw",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        description = "An offline arcade with five games. With no command, opens the lobby.")
public final class Cli {
    private Cli() {}

    public static CommandLine of(List<Game> games) {
        CommandLine root = new CommandLine(new Cli());
        root.getCommandSpec()
                .version("Snapjaw "
                        + Objects.requireNonNullElse(
                                Cli.class.getPackage().getImplementationVersion(), "(development build)"));
        root.addSubcommand(new PlayCommand(games))
                .addSubcommand(new LevelsCommand())
                .addSubcommand(new VerifyCommand(games))
                .addSubcommand(new ScoresCommand());
        games.forEach(game -> game.commands().forEach(root::addSubcommand));
        return root.registerConverter(Game.class, typed -> game(games, typed))
                .registerConverter(Size.class, Cli::size)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOut(new PrintWriter(System.out, true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(System.err, true, StandardCharsets.UTF_8))
                .setExecutionExceptionHandler(Cli::report);
    }

    private static Game game(List<Game> games, String typed) {
        return Game.find(games, typed)
                .orElseThrow(() -> new TypeConversionException("\"" + typed + "\" is not one of "
                        + games.stream().map(Game::id).collect(Collectors.joining(", "))));
    }

    private static Size size(String typed) {
        try {
            return Size.parse(typed);
        } catch (BadInputException problem) {
            throw new TypeConversionException(problem.getMessage());
        }
    }

    /** Naming something that doesn't exist is a wrong call; a file that is there but wrong is a failed check. */
    private static int report(Exception failure, CommandLine command, ParseResult parsed) throws Exception {
        if (!(failure instanceof BadInputException)) {
            throw failure;
        }
        command.getErr().println("snapjaw: " + failure.getMessage());
        return failure.getCause() instanceof NoSuchFileException ? ExitCode.USAGE : ExitCode.SOFTWARE;
    }
}
