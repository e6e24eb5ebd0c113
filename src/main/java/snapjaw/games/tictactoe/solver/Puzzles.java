package snapjaw.games.tictactoe.solver;

import java.util.List;
import java.util.Optional;
import snapjaw.files.Json;
import snapjaw.games.tictactoe.model.Puzzle;

/** The puzzles that ship with the game. */
public final class Puzzles {
    private static final List<Puzzle> ALL = List.of(Json.resource("levels/tictactoe/puzzles.json", Puzzle[].class));

    private Puzzles() {}

    /** Chapter by chapter, the easiest of each first. */
    public static List<Puzzle> all() {
        return ALL;
    }

    public static Optional<Puzzle> find(String id) {
        return ALL.stream().filter(puzzle -> puzzle.id().equalsIgnoreCase(id)).findFirst();
    }
}
