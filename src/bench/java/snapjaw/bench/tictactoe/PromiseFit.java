package snapjaw.bench.tictactoe;

import java.util.Arrays;
import java.util.List;
import snapjaw.games.tictactoe.solver.line.Weights;

/** Softmax regression on the moves that the search chose, in one pass of AdaGrad. */
final class PromiseFit {
    private static final double RATE = 0.1;

    private final double[] weights = new double[Weights.FOR_MOVES];
    private final double[] squaredSlopes = new double[Weights.FOR_MOVES];
    private final double[] slopes = new double[Weights.FOR_MOVES];
    private double loss;
    private int choices;

    /** Takes the features of each move, the chosen one first. */
    void learn(List<int[]> moves) {
        double[] odds = new double[moves.size()];
        for (int move = 0; move < odds.length; move++) {
            double logit = 0;
            for (int index : moves.get(move)) {
                logit += weights[index];
            }
            odds[move] = Math.exp(logit);
        }
        double total = Arrays.stream(odds).sum();
        loss -= Math.log(odds[0] / total);
        choices++;
        for (int move = 0; move < odds.length; move++) {
            for (int index : moves.get(move)) {
                slopes[index] += odds[move] / total - (move == 0 ? 1 : 0);
            }
        }
        for (int index = 0; index < slopes.length; index++) {
            if (slopes[index] != 0) {
                squaredSlopes[index] += slopes[index] * slopes[index];
                weights[index] -= RATE * slopes[index] / Math.sqrt(squaredSlopes[index] + 1);
                slopes[index] = 0;
            }
        }
    }

    double[] fit() {
        System.err.println(choices + " moves, cross-entropy " + loss / choices);
        return weights.clone();
    }
}
