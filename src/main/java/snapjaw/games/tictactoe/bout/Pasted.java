package snapjaw.games.tictactoe.bout;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import snapjaw.files.TextLines;
import snapjaw.games.tictactoe.model.Diagram;
import snapjaw.games.tictactoe.model.Mark;
import snapjaw.games.tictactoe.model.Transcript;
import snapjaw.games.tictactoe.model.Variant;

/**
 * A position from the clipboard or a file.
 *
 * @param first the mark that began, if the text was a drawing and so tells
 */
public record Pasted(Transcript game, Optional<Mark> first) {
    private static final int MAX_BYTES = 40_000;
    private static final Pattern ROWS = Pattern.compile("[xXoO./\\s\\h]+");

    /**
     * Takes a list of moves, or a board drawn as rows that are parted by slashes or line ends. What the text leaves
     * unsaid, such as the length of a line or who began, is as in the game being played.
     */
    public static Pasted parse(String text, Variant playing, Mark usuallyFirst) {
        String bare = text.replace("\uFEFF", "").strip();
        if (!ROWS.matcher(bare).matches()) {
            return new Pasted(Transcript.parse(bare, playing), Optional.empty());
        }
        String rows = bare.toLowerCase(Locale.ROOT).replaceAll("\\h", "").replaceAll("[\\v/]+", "/");
        Mark first = firstOf(rows, usuallyFirst);
        int longestSide = Math.max(rows.split("/", -1).length, rows.indexOf('/'));
        return new Pasted(Diagram.parse(rows, Math.clamp(longestSide, 1, playing.line()), first), Optional.of(first));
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
