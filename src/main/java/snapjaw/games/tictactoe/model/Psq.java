package snapjaw.games.tictactoe.model;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snapjaw.core.BadInputException;

/** Reads a game as Piskvork saves it: a heading, a line {@code x,y,milliseconds} a move, then names and a result. */
public final class Psq {
    private static final Pattern HEADING = Pattern.compile("(?i)Piskvorky (\\d{1,4})x(\\d{1,4})\\b");
    private static final Pattern MOVE = Pattern.compile("(\\d{1,4}),(\\d{1,4})(?:,-?\\d+)?");

    private Psq() {}

    /** The game, if the text has Piskvork's heading. It names no rule, so that of a board of its size is kept. */
    public static Optional<Transcript> parse(String text, Variant playing) {
        Matcher heading = HEADING.matcher(text);
        if (!heading.lookingAt()) {
            return Optional.empty();
        }
        Variant sized = Variant.custom(number(heading, 1), number(heading, 2), Variant.GOMOKU.line());
        Variant variant = playing.hasGomokuBoard() && playing.hasSizeOf(sized) ? playing : sized;
        List<Integer> cells = text.lines()
                .skip(1)
                .map(line -> line.replace(" ", ""))
                .filter(line -> !line.isEmpty())
                .map(MOVE::matcher)
                .takeWhile(Matcher::matches)
                .map(move -> cell(move, variant))
                .toList();
        Transcript game = Transcript.of(variant, cells);
        return Optional.of(game.withMoves(game.replay().moves()));
    }

    /** Piskvork counts columns and rows from 1, at the top left. */
    private static int cell(MatchResult move, Variant variant) {
        int column = number(move, 1) - 1;
        int row = number(move, 2) - 1;
        if (!variant.contains(column, row)) {
            throw new BadInputException("tictactoe.refused.outside", move.group(1) + "," + move.group(2));
        }
        return variant.cell(column, row);
    }

    private static int number(MatchResult match, int group) {
        return Integer.parseInt(match.group(group));
    }
}
