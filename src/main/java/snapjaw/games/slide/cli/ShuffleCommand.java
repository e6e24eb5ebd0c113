package snapjaw.games.slide.cli;

import java.io.PrintWriter;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import snapjaw.core.BadInputException;
import snapjaw.core.Size;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Shuffle;

@Command(name = "shuffle", description = "Prints solvable boards, a line each; 0 is the blank.", sortOptions = false)
final class ShuffleCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Option(names = "--size", paramLabel = "WxH", required = true, description = "From 2x2 to 16x16.")
    private Size size;

    @Option(names = "--seed", paramLabel = "N", description = "Gives the same boards every time.")
    private @Nullable Long seed;

    @Option(names = "--count", paramLabel = "N", description = "How many boards; 1 by default.")
    private int count = 1;

    @Option(names = "--gentle", description = "Mixes only a little, for beginners.")
    private boolean gentle;

    @Override
    public void run() {
        if (count < 0) {
            throw new ParameterException(spec.commandLine(), "--count can't be negative");
        }
        Grid grid = grid();
        Shuffle shuffle = gentle ? Shuffle.GENTLE : Shuffle.FULL;
        var random = Shuffle.random(seed == null ? new Random().nextLong() : seed);
        PrintWriter out = spec.commandLine().getOut();
        // A closed pipe is an error that a PrintWriter keeps to itself.
        for (int i = 0; i < count && !out.checkError(); i++) {
            out.println(shuffle.deal(grid, random));
        }
    }

    private Grid grid() {
        try {
            return Grid.of(size);
        } catch (BadInputException problem) {
            throw new ParameterException(spec.commandLine(), problem.getMessage(), problem);
        }
    }
}
