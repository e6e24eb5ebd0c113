package snapjaw.games.tictactoe.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntBinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import snapjaw.core.BadInputException;

/** Reads a freestyle board drawn as rows, such as {@code xo./.x./...}, in either letter case. */
public final class Diagram {
    private static final int MAX_LENGTH = 2_000;
    private static final Pattern ROW_END = Pattern.compile("[/|\\\\]");
    private static final Pattern GAP = Pattern.compile("[\\s\\h,;\"]+");

    private Diagram() {}

    /** A game that leads to the drawn board. A board that no game leads to is refused. */
    public static Transcript parse(String text, int line, Mark first) {
        return parse(text, (width, height) -> line, first);
    }

    /** {@code line} gives the length of a winning line, from the board's width and height. */
    public static Transcript parse(String text, IntBinaryOperator line, Mark first) {
        if (text.length() > MAX_LENGTH) {
            throw new BadInputException("tictactoe.refused.large", Variant.MAX_SIDE);
        }
        String[] rows = rows(text.strip().toLowerCase(Locale.ROOT).replaceAll("[-_]", "."));
        if (rows.length == 0) {
            throw new BadInputException("tictactoe.refused.noCells");
        }
        for (int i = 0; i < rows.length; i++) {
            checkRow(rows[i], i + 1, rows[0].length());
        }
        Variant variant = Variant.custom(rows[0].length(), rows.length, line.applyAsInt(rows[0].length(), rows.length));
        String cells = String.join("", rows);
        List<Integer> firsts = cellsOf(cells, first);
        List<Integer> seconds = cellsOf(cells, first.other());
        int lead = firsts.size() - seconds.size();
        if (lead != 0 && lead != 1) {
            throw new BadInputException("tictactoe.refused.count", first.letter(), firsts.size(), seconds.size());
        }
        // If the game is over, only a mark that is in every winning line can have come last.
        List<Integer> lastMover = lead == 1 ? firsts : seconds;
        for (int tries = 0; tries <= lastMover.size(); tries++) {
            List<Integer> order = IntStream.range(0, firsts.size() + seconds.size())
                    .mapToObj(i -> (i % 2 == 0 ? firsts : seconds).get(i / 2))
                    .toList();
            if (canBePlayed(variant, order)) {
                return Transcript.of(variant, order);
            }
            lastMover.add(lastMover.removeFirst());
        }
        throw new BadInputException("tictactoe.refused.unreachable");
    }

    /** Slashes or bars part the rows, and then gaps only space the cells. Without them, gaps part the rows. */
    private static String[] rows(String text) {
        if (ROW_END.matcher(text).find()) {
            return ROW_END.split(GAP.matcher(text).replaceAll(""));
        }
        String[] rows = GAP.split(text);
        if (rows.length > 1 && rows[0].length() == 1) {
            throw new BadInputException("tictactoe.refused.slash");
        }
        return rows;
    }

    private static void checkRow(String row, int number, int width) {
        for (int letter : row.codePoints().toArray()) {
            if ("xo.".indexOf(letter) < 0) {
                throw new BadInputException("tictactoe.refused.letter", number, Character.toString(letter));
            }
        }
        if (row.length() != width) {
            throw new BadInputException("tictactoe.refused.ragged", number, row.length(), width);
        }
    }

    private static List<Integer> cellsOf(String cells, Mark mark) {
        return new ArrayList<>(IntStream.range(0, cells.length())
                .filter(cell -> cells.charAt(cell) == mark.letter())
                .boxed()
                .toList());
    }

    private static boolean canBePlayed(Variant variant, List<Integer> order) {
        Position position = Position.empty(variant);
        for (int cell : order) {
            if (!position.isLegal(cell)) {
                return false;
            }
            position = position.play(cell);
        }
        return true;
    }
}
