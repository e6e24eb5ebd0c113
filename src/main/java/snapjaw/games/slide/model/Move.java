package snapjaw.games.slide.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import snapjaw.core.BadInputException;

/** One push of {@code tiles} tiles in a row or column, written {@code U} or {@code L2}. */
public record Move(Direction direction, int tiles) {
    private static final Pattern TOKEN = Pattern.compile("([UDLR])(\\d{0,6})");
    private static final String LETTERS = "UDLR";

    public Move {
        if (tiles < 1 || tiles >= Grid.MAX_SIDE) {
            throw new BadInputException("slide.refuse.push", tiles);
        }
    }

    /** Reads a solution such as {@code UL2D}. Spaces, commas and letter case don't matter. */
    public static List<Move> parseAll(String text) {
        String letters = text.replaceAll("[\\s\\h,\\uFEFF]", "").toUpperCase(Locale.ROOT);
        List<Move> moves = new ArrayList<>();
        Matcher token = TOKEN.matcher(letters);
        for (int at = 0; at < letters.length(); at = token.end()) {
            if (!token.region(at, letters.length()).lookingAt()) {
                throw new BadInputException("slide.refuse.letter", Character.toString(letters.codePointAt(at)));
            }
            Direction direction = Direction.values()[LETTERS.indexOf(token.group(1))];
            moves.add(new Move(direction, token.group(2).isEmpty() ? 1 : Integer.parseInt(token.group(2))));
        }
        return moves;
    }

    /** Joins runs of single steps into pushes. */
    public static List<Move> group(List<Direction> steps) {
        List<Move> moves = new ArrayList<>();
        for (Direction step : steps) {
            boolean continues = !moves.isEmpty() && moves.getLast().direction == step;
            moves.add(new Move(step, continues ? moves.removeLast().tiles + 1 : 1));
        }
        return moves;
    }

    /** Splits pushes into single steps. */
    public static List<Direction> steps(List<Move> moves) {
        return moves.stream()
                .flatMap(move -> Collections.nCopies(move.tiles, move.direction).stream())
                .toList();
    }

    public static String formatAll(List<Move> moves) {
        return moves.stream().map(Move::toString).collect(Collectors.joining());
    }

    @Override
    public String toString() {
        String letter = String.valueOf(direction.letter());
        return tiles == 1 ? letter : letter + tiles;
    }
}
