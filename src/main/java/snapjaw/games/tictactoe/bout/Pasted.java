package snapjaw.games.tictactoe.bout;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import snapjaw.files.Disk;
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
    private static final Pattern MOVE_NUMBER = Pattern.compile("\\b\\d{1,3}[.)]");

    /**
     * Takes a list of moves, or a board drawn as rows that are parted by slashes or line ends. What the text leaves
     * unsaid, such as the length of a line or who began, is as in the game being played.
     */
    public static Pasted parse(String text, Variant playing, Mark usuallyFirst) {
        String bare = text.replace("\uFEFF", "").strip();
        if (!ROWS.matcher(bare).matches()) {
            return new Pasted(Transcript.parse(MOVE_NUMBER.matcher(bare).replaceAll(" "), playing), Optional.empty());
        }
        String rows = bare.toLowerCase(Locale.ROOT).replaceAll("\\h", "").replaceAll("[\\v/]+", "/");
        long lead = rows.chars().map(c -> c == 'x' ? 1 : c == 'o' ? -1 : 0).sum();
        Mark first = lead == 0 ? usuallyFirst : lead > 0 ? Mark.X : Mark.O;
        int longestSide = Math.max(rows.split("/", -1).length, rows.indexOf('/'));
        return new Pasted(Diagram.parse(rows, Math.clamp(longestSide, 1, playing.line()), first), Optional.of(first));
    }

    public static String textOf(Path file) {
        return new String(Disk.read(file, MAX_BYTES), StandardCharsets.UTF_8);
    }

    /** The position as a game between the players of a set-up. */
    public Bout between(Setup players) {
        return new Bout(first.map(mark -> players.startedByLeft(mark == Mark.O)).orElse(players), game);
    }
}
