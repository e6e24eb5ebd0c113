package snapjaw.games.tictactoe;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import snapjaw.core.BadInputException;
import snapjaw.core.Ids;
import snapjaw.files.TextLines;
import snapjaw.games.tictactoe.model.Diagram;
import snapjaw.games.tictactoe.model.Mark;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.Proofs;
import snapjaw.games.tictactoe.solver.search.Budget;
import snapjaw.games.tictactoe.solver.search.Value;

/** {@code snapjaw tictactoe analyse}. */
@Command(
        name = "analyse",
        aliases = "analyze",
        description = "Proves positions such as xo./.x./... and prints win, draw or loss for the side to move,"
                + " with every cell that keeps that value.")
final class AnalyseCommand implements Callable<Integer> {
    private static final int TABLE_BYTES = 32 << 20;

    /** Words with no slash among them: a heading, where a mistyped board would still look like one. */
    private static final Pattern TITLE = Pattern.compile("(?i)(?=.*[\\p{L}&&[^xo]]{3})[^/|]*");

    @Option(names = "--line", paramLabel = "K", description = "How many in a row win, up to 6. Default: 3.")
    private int line = 3;

    @Option(names = "--first", paramLabel = "x|o", description = "Who moved first. Default: x.")
    private Mark first = Mark.X;

    @Option(names = "--seconds", paramLabel = "N", description = "The time limit for each position. Default: 30.")
    private int seconds = 30;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "Positions, one a line. Default: standard input.")
    private @Nullable Path file;

    @Spec
    private CommandSpec spec;

    private boolean headed;
    private boolean begun;
    private boolean warnedOfOneRow;
    private boolean failed;

    @Override
    public Integer call() {
        if (line < 1 || line > Variant.MAX_LINE) {
            throw new ParameterException(spec.commandLine(), "--line must be 1 to " + Variant.MAX_LINE);
        }
        if (seconds < 0) {
            throw new ParameterException(spec.commandLine(), "--seconds can't be negative");
        }
        Proofs proofs = new Proofs(TABLE_BYTES);
        TextLines.forEach(file, (text, number) -> answer(text, number, proofs));
        if (!begun) {
            warn("found no position; write one a line, as in xo./.x./...");
            failed = headed;
        }
        return failed ? ExitCode.SOFTWARE : ExitCode.OK;
    }

    private void answer(String text, int number, Proofs proofs) {
        if (text.startsWith("#")) {
            return;
        }
        if (!begun && TITLE.matcher(text).matches()) {
            headed = true;
            return;
        }
        begun = true;
        try {
            Position position =
                    Diagram.parse(text, line, first).replay().current().position();
            if (position.variant().height() == 1 && !warnedOfOneRow) {
                warnedOfOneRow = true;
                warn("line " + number + " is read as a board of one row; a slash parts rows, as in xo./.x./...");
            }
            spec.commandLine().getOut().println(position.isOver() ? result(position) : analyse(position, proofs));
        } catch (BadInputException e) {
            warn("line " + number + ": " + e.getMessage());
            failed = true;
        }
    }

    private void warn(String words) {
        spec.commandLine().getErr().println("snapjaw: " + words);
    }

    private String result(Position position) {
        return position.winner().map(side -> first.of(side).letter() + " won").orElse("drawn");
    }

    private String analyse(Position position, Proofs proofs) {
        Map<Integer, Value> values = proofs.moveValues(position, Budget.millis(1000L * seconds));
        int unproven = position.legalMoves().size() - values.size();
        if (unproven == 0) {
            Value best = Collections.max(values.values());
            return Ids.of(best) + "\t" + cells(position.variant(), values, best);
        }
        failed = true;
        String winners = cells(position.variant(), values, Value.WIN);
        return "unknown\ttoo large to prove in " + seconds + " s: " + unproven + " cells are undecided"
                + (winners.isEmpty() ? "" : "; proven to win: " + winners);
    }

    private static String cells(Variant variant, Map<Integer, Value> values, Value wanted) {
        return values.entrySet().stream()
                .filter(move -> move.getValue() == wanted)
                .map(move -> variant.cellName(move.getKey()))
                .collect(Collectors.joining(" "));
    }
}
