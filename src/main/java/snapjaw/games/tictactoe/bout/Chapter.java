package snapjaw.games.tictactoe.bout;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snapjaw.core.Ids;
import snapjaw.games.tictactoe.model.Puzzle;
import snapjaw.games.tictactoe.solver.Puzzles;
import snapjaw.store.Best;
import snapjaw.store.Store;

/** A dozen puzzles, and the character who defends them. A puzzle's id starts with its chapter's. */
public enum Chapter {
    FOUR(Animal.DUCKLING, 0),
    FIVE(Animal.MONKEY, 0),
    NINE(Animal.FROG, 0),
    HUNT(Animal.OWL, 24),
    MAZE(Animal.TIGER, 48),
    LAST(Animal.SNAPJAW, 84);

    private final Animal defender;
    private final int starsNeeded;

    Chapter(Animal defender, int starsNeeded) {
        this.defender = defender;
        this.starsNeeded = starsNeeded;
    }

    public static Chapter of(Puzzle puzzle) {
        return Stream.of(values())
                .filter(chapter -> chapter.puzzles().contains(puzzle))
                .findFirst()
                .orElseThrow();
    }

    public static Optional<Chapter> defendedBy(Animal animal) {
        return Stream.of(values()).filter(chapter -> chapter.defender == animal).findFirst();
    }

    /** The stars that the player has, over all chapters. */
    public static int stars(Store store) {
        return bests(store).mapToInt(Best::stars).sum();
    }

    public static long solved(Store store) {
        return bests(store).filter(Best::won).count();
    }

    private static Stream<Best> bests(Store store) {
        return store
                .results()
                .bests(Shelf.GAME, Puzzles.all().stream().map(Puzzle::id).toList())
                .stream();
    }

    public String id() {
        return Ids.of(this);
    }

    public List<Puzzle> puzzles() {
        return Puzzles.all().stream()
                .filter(puzzle -> puzzle.id().startsWith(id() + "-"))
                .toList();
    }

    public Animal defender() {
        return defender;
    }

    public int starsNeeded() {
        return starsNeeded;
    }
}
