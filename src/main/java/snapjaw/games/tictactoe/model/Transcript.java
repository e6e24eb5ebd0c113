package snapjaw.games.tictactoe.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import snapjaw.core.BadInputException;
import snapjaw.core.History;

/** A game as one line of text, such as {@code renju h8 g6 f6}: what is copied, pasted and saved. */
public record Transcript(Variant variant, boolean swap2, List<Move> moves) {
    private static final int MAX_LENGTH = 10_000;
    private static final String SWAP2 = "swap2";
    private static final Pattern WORD = Pattern.compile("[^\\s\\h,;\\uFEFF]+");
    private static final Pattern MOVE_NUMBER = Pattern.compile("\\b\\d{1,3}[.)]");
    private static final Pattern CELLS = Pattern.compile("(?:[a-z]\\d{1,2})++");
    private static final Pattern CELL = Pattern.compile("[a-z]\\d+");

    /** A game that has not begun. */
    public static Transcript of(Variant variant, boolean swap2) {
        return new Transcript(variant, swap2, List.of());
    }

    public static Transcript of(Variant variant, List<Integer> cells) {
        return new Transcript(
                variant, false, cells.stream().<Move>map(Move.Place::new).toList());
    }

    /** Reads a game and checks every move. Without a variant's name in front, it is the one given. */
    public static Transcript parse(String text, Variant unlessNamed) {
        if (text.length() > MAX_LENGTH) {
            throw new BadInputException("tictactoe.refused.long", MAX_LENGTH);
        }
        List<String> words = new ArrayList<>();
        for (String word :
                all(WORD, MOVE_NUMBER.matcher(text.toLowerCase(Locale.ROOT)).replaceAll(" "))) {
            words.addAll(CELLS.matcher(word).matches() ? all(CELL, word) : List.of(word));
        }
        if (words.isEmpty()) {
            throw new BadInputException("tictactoe.refused.noGame");
        }
        boolean named =
                !CELL.matcher(words.getFirst()).matches() && !words.getFirst().equals(SWAP2);
        Variant variant = named ? Variant.parse(words.removeFirst()) : unlessNamed;
        boolean swap2 = words.remove(SWAP2);
        Transcript game = new Transcript(
                variant,
                swap2,
                words.stream().map(new MatchRules(variant)::parse).toList());
        return game.withMoves(game.replay().moves());
    }

    private static List<String> all(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group).toList();
    }

    public Transcript withMoves(List<Move> played) {
        return new Transcript(variant, swap2, played);
    }

    /** The cells in the order in which they were taken, without Swap2's picks. */
    public List<Integer> cells() {
        return moves.stream()
                .filter(Move.Place.class::isInstance)
                .map(move -> ((Move.Place) move).cell())
                .toList();
    }

    /** The game played out, ready for undo and for more moves. */
    public History<Match, Move> replay() {
        History<Match, Move> history = new History<>(new MatchRules(variant), Match.start(variant, swap2));
        moves.forEach(history::play);
        return history;
    }

    public String format() {
        List<String> words = new ArrayList<>(List.of(variant.id()));
        if (swap2) {
            words.add(SWAP2);
        }
        moves.stream().map(new MatchRules(variant)::format).forEach(words::add);
        return String.join(" ", words);
    }
}
