package snapjaw.games.tictactoe.bout;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import snapjaw.core.BadInputException;
import snapjaw.files.TextLines;
import snapjaw.games.tictactoe.model.Diagram;
import snapjaw.games.tictactoe.model.Mark;
import snapjaw.games.tictactoe.model.Psq;
import snapjaw.games.tictactoe.model.Transcript;
import snapjaw.games.tictactoe.model.Variant;

/**
 * A position from the clipboard or a file.
 *
 * @param first the mark that began, if the text was a drawing and so tells
 */
public record Pasted(Transcript game, Optional<Mark> first) {
    private static final int MAX_BYTES = 40_000;

    /** A first line of marks alone, or with a slash after its first word. A slip further on is then named as one. */
    private static final Pattern DRAWING = Pattern.compile("[-xo0._/|+\\\\,;\"\\h]+(?:\\v|$)|\\S+/");

    private static final Pattern NOTE = Pattern.compile("(?m)^\\h*#.*$");

    /** What is drawn only to look like a grid: bars between cells, and rules between rows. */
    private static final Pattern GRID_LINES = Pattern.compile("(?m)^[-+|\\h]*\\+[-+|\\h]*$|\\|");

    private static final Pattern BLANK_CELL = Pattern.compile("(?m)^\\h*[,;|]|[,;|]\\h*(?:[,;|]|$)");

    /**
     * Takes a list of moves, a game of Piskvork's, or a board drawn as rows. What the text leaves unsaid, such as the
     * length of a line or who began, is as in the game being played.
     */
    public static Pasted parse(String text, Variant playing, Mark usuallyFirst) {
        String bare =
                NOTE.matcher(text.replace("\uFEFF", "")).replaceAll("").strip().toLowerCase(Locale.ROOT);
        if (!DRAWING.matcher(bare).lookingAt()) {
            return new Pasted(
                    Psq.parse(bare, playing).orElseGet(() -> Transcript.parse(bare, playing)), Optional.empty());
        }
        Mark first = firstOf(bare, usuallyFirst);
        return new Pasted(
                Diagram.parse(onOneLine(bare), (width, height) -> lineFor(width, height, playing), first),
                Optional.of(first));
    }

    private static String onOneLine(String drawing) {
        if (drawing.lines().count() == 1) {
            return drawing;
        }
        if (BLANK_CELL.matcher(drawing).find()) {
            throw new BadInputException("tictactoe.refused.blank");
        }
        return GRID_LINES
                .matcher(drawing)
                .replaceAll("")
                .strip()
                .replaceAll("\\h", "")
                .replaceAll("[\\v/]+", "/");
    }

    /** A Gomoku board means five in a row, unless another line is being played on one. */
    private static int lineFor(int width, int height, Variant playing) {
        Variant five = Variant.custom(width, height, Variant.GOMOKU.line());
        if (five.hasGomokuBoard() && !five.hasSizeOf(playing)) {
            return five.line();
        }
        return Math.min(Math.max(width, height), playing.line());
    }

    /** Whoever has more marks began. */
    private static Mark firstOf(String rows, Mark ifLevel) {
        long lead = rows.chars().filter(c -> c == 'x').count()
                - rows.chars().filter(c -> c == 'o').count();
        if (lead == 0) {
            return ifLevel;
        }
        return lead > 0 ? Mark.X : Mark.O;
    }

    public static String textOf(Path file) {
        return TextLines.read(file, MAX_BYTES);
    }

    /** The position as a game between the players of a set-up. */
    public Bout between(Setup players) {
        return new Bout(first.map(mark -> players.startedByLeft(mark == Mark.O)).orElse(players), game);
    }
}
