package snapjaw.games.slide.model;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snapjaw.core.BadInputException;

/** Reads a board as people type it, or as a spreadsheet saves it. */
public final class BoardParser {
    /** Many times the longest board, however generously it is spaced. */
    private static final int MAX_CHARACTERS = 10_000;

    private static final int MAX_QUOTED = 20;
    private static final Pattern ROW_BREAK = Pattern.compile("/|\\R");
    private static final Pattern SEMICOLON = Pattern.compile(";");
    private static final Pattern GAP = Pattern.compile("[\\s\\h,;`\"\\[\\]\\uFEFF]+");
    private static final Pattern NUMBER = Pattern.compile("(\\d{1,6})(?:\\.0+)?");
    private static final Pattern WORD = Pattern.compile("\\p{L}");

    /** The smallest board with one number mistyped. */
    private static final int FEWEST_NUMBERS_IN_A_SLIP = 3;

    private BoardParser() {}

    /** Rows end at a slash, a line break or a semicolon. One flat list is a square board. */
    public static Board parse(String typed) {
        if (typed.length() > MAX_CHARACTERS) {
            throw new BadInputException("slide.refuse.long", MAX_CHARACTERS);
        }
        // Chinese and Korean keyboards have full-width digits and commas.
        String text = Normalizer.normalize(typed, Normalizer.Form.NFKC);
        List<int[]> rows = rows(text, ROW_BREAK);
        if (rows.size() == 1) {
            // Semicolons part rows in "1,2;3,0", but tiles in "1;2;3;0".
            List<int[]> groups = rows(text, SEMICOLON);
            rows = groups.stream().anyMatch(group -> group.length > 1) ? groups : rows;
        }
        int[] tiles = rows.stream().flatMapToInt(Arrays::stream).toArray();
        return Board.of(rows.size() > 1 ? rectangle(rows) : square(tiles.length), tiles);
    }

    /** One board in any layout, or several with a line each and slashes between their rows. */
    public static List<Board> parseAll(String text) {
        List<String> lines =
                text.lines().filter(line -> !isBlank(line) && !isComment(line)).toList();
        if (lines.isEmpty()) {
            throw new BadInputException("slide.refuse.none");
        }
        List<String> untitled = lines.size() > 1 && isTitle(lines.getFirst()) ? lines.subList(1, lines.size()) : lines;
        if (untitled.size() > 1 && untitled.stream().allMatch(line -> line.contains("/"))) {
            return untitled.stream().map(BoardParser::parse).toList();
        }
        return List.of(parse(String.join("\n", untitled)));
    }

    /** Whether a line is a comment. A board that starts with a spreadsheet's {@code #REF!} is not one. */
    public static boolean isComment(String line) {
        return line.matches("#+(\\s.*)?") || (line.startsWith("#") && isTitle(line));
    }

    /** Whether a line holds nothing but separators, as an empty spreadsheet row or a Markdown fence does. */
    public static boolean isBlank(String line) {
        return line.isEmpty() || GAP.matcher(line).matches();
    }

    /** Whether a line is words, such as a heading or column names, and not a board with a slip in it. */
    public static boolean isTitle(String line) {
        return WORD.matcher(line).find()
                && GAP.splitAsStream(line.replace('/', ' '))
                                .filter(NUMBER.asMatchPredicate())
                                .count()
                        < FEWEST_NUMBERS_IN_A_SLIP;
    }

    private static List<int[]> rows(String text, Pattern rowBreak) {
        return rowBreak.splitAsStream(text)
                .filter(row -> !isBlank(row))
                .map(BoardParser::numbers)
                .toList();
    }

    private static int[] numbers(String row) {
        return GAP.splitAsStream(row.replace('/', ' '))
                .filter(word -> !word.isEmpty())
                .mapToInt(BoardParser::number)
                .toArray();
    }

    private static int number(String word) {
        Matcher number = NUMBER.matcher(word);
        if (!number.matches()) {
            String quoted = word.length() > MAX_QUOTED ? word.substring(0, MAX_QUOTED) + "..." : word;
            throw new BadInputException("slide.refuse.word", quoted);
        }
        return Integer.parseInt(number.group(1));
    }

    private static Grid rectangle(List<int[]> rows) {
        int width = rows.getFirst().length;
        for (int row = 1; row < rows.size(); row++) {
            if (rows.get(row).length != width) {
                throw new BadInputException("slide.refuse.row", row + 1, rows.get(row).length, width);
            }
        }
        return new Grid(width, rows.size());
    }

    private static Grid square(int count) {
        int side = (int) StrictMath.sqrt(count);
        if (side * side != count) {
            throw new BadInputException("slide.refuse.square", count);
        }
        return Grid.square(side);
    }
}
