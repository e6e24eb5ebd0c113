package snapjaw.games.slide.cli;

import picocli.CommandLine.Command;

/** Groups the commands under {@code snapjaw slide}. */
@Command(
        name = "slide",
        description = "Shuffles and solves sliding puzzles.",
        subcommands = {ShuffleCommand.class, SolveCommand.class})
public final class SlideCommand {}
