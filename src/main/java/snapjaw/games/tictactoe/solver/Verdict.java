package snapjaw.games.tictactoe.solver;

import java.util.Optional;
import snapjaw.games.tictactoe.solver.search.Score;
import snapjaw.games.tictactoe.solver.search.Value;

/**
 * What a move or a position is worth to one side.
 *
 * @param chance the expected result, from 0 for a loss to 1 for a win
 * @param proven the value under perfect play; without one, the chance is an estimate
 */
public record Verdict(double chance, Optional<Value> proven) {
    /** An estimate never claims certainty. */
    private static final double LEAST_DOUBT = 0.01;

    static Verdict of(Value value) {
        return new Verdict(value.points(), Optional.of(value));
    }

    static Verdict estimate(int score) {
        double chance = Math.clamp(Score.chance(score), LEAST_DOUBT, 1 - LEAST_DOUBT);
        return new Verdict(chance, Optional.empty());
    }

    /** The same as the other side sees it. */
    public Verdict flip() {
        return new Verdict(1 - chance, proven.map(Value::flip));
    }
}
