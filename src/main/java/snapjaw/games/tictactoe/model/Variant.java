package snapjaw.games.tictactoe.model;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snapjaw.core.BadInputException;

/** A board and its rule. Cells are numbered by rows from the top left; {@code line} in a row wins. */
public record Variant(Rule rule, int width, int height, int line) {
    public static final int MAX_SIDE = 20;
    public static final int MAX_LINE = 6;
    public static final Variant CLASSIC = custom(3, 3, 3);
    public static final Variant ULTIMATE = new Variant(Rule.ULTIMATE, 9, 9, 3);
    public static final Variant GOMOKU = gomoku(Rule.FREESTYLE, 15);
    public static final Variant RENJU = gomoku(Rule.RENJU, 15);

    private static final Pattern CUSTOM_ID = Pattern.compile("(\\d{1,4})x(\\d{1,4})x(\\d{1,4})");
    private static final Pattern CELL = Pattern.compile("([a-z])(\\d{1,2})");

    public Variant {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
            throw new BadInputException("tictactoe.refused.sides", MAX_SIDE, width, height);
        }
        if (line < 1 || line > MAX_LINE) {
            throw new BadInputException("tictactoe.refused.line", MAX_LINE, line);
        }
        boolean fits =
                switch (rule) {
                    case FREESTYLE -> true;
                    case STANDARD -> line == 5 && width == height && (width == 15 || width == 20);
                    case RENJU -> line == 5 && width == 15 && height == 15;
                    case ULTIMATE -> line == 3 && width == 9 && height == 9;
                };
        if (!fits) {
            throw new BadInputException("tictactoe.refused.rule", rule, width, height, line);
        }
    }

    public static Variant custom(int width, int height, int line) {
        return new Variant(Rule.FREESTYLE, width, height, line);
    }

    public static Variant gomoku(Rule rule, int side) {
        return new Variant(rule, side, side, 5);
    }

    /** The variant with this {@link #id()}. */
    public static Variant parse(String id) {
        return switch (id.toLowerCase(Locale.ROOT)) {
            case "classic" -> CLASSIC;
            case "ultimate" -> ULTIMATE;
            case "renju" -> RENJU;
            case "freestyle-15" -> GOMOKU;
            case "freestyle-20" -> gomoku(Rule.FREESTYLE, 20);
            case "standard-15" -> gomoku(Rule.STANDARD, 15);
            case "standard-20" -> gomoku(Rule.STANDARD, 20);
            default -> parseCustom(id);
        };
    }

    private static Variant parseCustom(String id) {
        Matcher size = CUSTOM_ID.matcher(id.toLowerCase(Locale.ROOT));
        if (!size.matches()) {
            throw new BadInputException("tictactoe.refused.game", id);
        }
        return custom(
                Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)), Integer.parseInt(size.group(3)));
    }

    /** The name used in scores, in copied games and on the command line. */
    public String id() {
        return switch (rule) {
            case ULTIMATE -> "ultimate";
            case RENJU -> "renju";
            case STANDARD -> "standard-" + width;
            case FREESTYLE -> {
                if (equals(CLASSIC)) {
                    yield "classic";
                }
                yield hasGomokuBoard() ? "freestyle-" + width : width + "x" + height + "x" + line;
            }
        };
    }

    public boolean hasGomokuBoard() {
        return line == 5 && width == height && (width == 15 || width == 20);
    }

    public boolean hasSizeOf(Variant other) {
        return width == other.width && height == other.height;
    }

    boolean contains(int column, int row) {
        return column >= 0 && column < width && row >= 0 && row < height;
    }

    public int cellCount() {
        return width * height;
    }

    public int column(int cell) {
        return cell % width;
    }

    public int row(int cell) {
        return cell / width;
    }

    public int cell(int column, int row) {
        return row * width + column;
    }

    /** A cell's name: {@code a1} is top left, and letters are columns. */
    public String cellName(int cell) {
        return Character.toString('a' + column(cell)) + (row(cell) + 1);
    }

    /** The cell with this name, in either letter case. */
    public int parseCell(String name) {
        Matcher parts = CELL.matcher(name.toLowerCase(Locale.ROOT));
        if (parts.matches()) {
            int column = parts.group(1).charAt(0) - 'a';
            int row = Integer.parseInt(parts.group(2)) - 1;
            if (contains(column, row)) {
                return cell(column, row);
            }
        }
        throw new BadInputException("tictactoe.refused.cell", name, cellName(cellCount() - 1));
    }
}
