package snapjaw.games.tictactoe.bout;

import snapjaw.core.Require;
import snapjaw.store.Player;

/** One of the two at the board: a person, or the computer if the animal is on the ladder. */
public record Contender(String name, Animal animal) {
    public Contender {
        Require.that("name", Player.isName(Require.present("name", name)), "problem.name.length", Player.LONGEST_NAME);
        Require.present("animal", animal);
    }

    public boolean computer() {
        return animal.rung().isPresent();
    }

    /** The name in score tables. A computer's is too long to type, so no person can share it. */
    public String nameInScores() {
        return computer() ? name + " (computer)" : name;
    }
}
