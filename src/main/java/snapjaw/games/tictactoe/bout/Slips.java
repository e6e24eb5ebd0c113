package snapjaw.games.tictactoe.bout;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import snapjaw.games.tictactoe.model.Transcript;

/** The wrong moves that were tried in a puzzle, and the stars that they leave. Trying one again costs nothing. */
public final class Slips {
    public static final int MOST_STARS = 3;

    private static final int MOST_FOR_TWO_STARS = 2;

    private record Slip(Transcript after, int cell) {}

    private final Set<Slip> slips = new HashSet<>();

    public void add(Transcript game, int cell) {
        slips.add(new Slip(game, cell));
    }

    /** The cells that are known not to win at this point of the game. */
    public List<Integer> after(Transcript game) {
        return slips.stream()
                .filter(slip -> slip.after().equals(game))
                .map(Slip::cell)
                .toList();
    }

    public int count() {
        return slips.size();
    }

    public int stars() {
        if (slips.isEmpty()) {
            return MOST_STARS;
        }
        return count() <= MOST_FOR_TWO_STARS ? 2 : 1;
    }
}
