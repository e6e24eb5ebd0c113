package snapjaw.bench.tictactoe;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.line.Features;
import snapjaw.games.tictactoe.solver.line.LineBoard;
import snapjaw.games.tictactoe.solver.line.LineRule;
import snapjaw.games.tictactoe.solver.line.Weights;
import snapjaw.games.tictactoe.solver.search.Choice;
import snapjaw.games.tictactoe.solver.search.Score;

/**
 * Fits the Gomoku weights to games from {@link SelfPlay}: the evaluation by logistic regression on
 * how each game went on, and the move ordering by softmax regression on the moves chosen.
 *
 * <p>Arguments: the weights file to write, then files of games.
 */
public final class GomokuTrainer {
    /** How much of a position's target comes from the next position's, and not from its own score. */
    private static final double LOOK_AHEAD = 0.8;

    private static final int VALUE_EPOCHS = 12;
    private static final double VALUE_RATE = 0.02;
    private static final double PROMISE_RATE = 0.08;

    private record Sample(short[] indices, short[] counts, double target) {}

    private final double[] logits = new double[Weights.COUNT];
    private final double[] squaredSteps = new double[Weights.COUNT];
    private final double[] gradient = new double[Weights.COUNT];
    private final List<Sample> samples = new ArrayList<>();
    private final Features features = new Features(new LineBoard(LineRule.of(Variant.GOMOKU), Weights.trained()));
    private double promiseLoss;
    private int choices;

    private GomokuTrainer() {}

    public static void main(String[] args) throws IOException {
        List<String> games = new ArrayList<>();
        for (String file : Arrays.asList(args).subList(1, args.length)) {
            games.addAll(Files.readAllLines(Path.of(file)));
        }
        Collections.shuffle(games, new Random(1));
        GomokuTrainer trainer = new GomokuTrainer();
        games.forEach(game -> trainer.study(SelfPlay.parse(game)));
        System.err.println("move loss " + trainer.promiseLoss / trainer.choices);
        trainer.fitValues();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < Weights.COUNT; i++) {
            text.append(Math.round(trainer.logits[i] * Weights.PER_LOGIT));
            text.append(i % 16 == 15 || i == Weights.COUNT - 1 ? '\n' : ' ');
        }
        Files.writeString(Path.of(args[0]), text);
    }

    private void study(List<Choice> game) {
        double[] targets = new double[game.size()];
        double next = 1 - Score.chance(game.getLast().score());
        for (int i = game.size() - 1; i >= SelfPlay.OPENING_MOVES; i--) {
            int score = game.get(i).score();
            double own = Score.chance(score);
            targets[i] = Score.isDecided(score) ? own : own + LOOK_AHEAD * (1 - next - own);
            next = targets[i];
        }
        Position position = Position.empty(Variant.GOMOKU);
        for (int i = 0; i < game.size(); i++) {
            if (i >= SelfPlay.OPENING_MOVES
                    && features.load(position, game.get(i - 2).cell())) {
                samples.add(sample(features.ofPosition(), targets[i]));
                if (game.get(i).score() > -Score.DECIDED) {
                    fitChoice(features.ofMoves(game.get(i).cell()));
                }
            }
            position = position.play(game.get(i).cell());
        }
    }

    private static Sample sample(short[] dense, double target) {
        int[] used = IntStream.range(0, dense.length).filter(i -> dense[i] != 0).toArray();
        Sample sample = new Sample(new short[used.length], new short[used.length], target);
        for (int i = 0; i < used.length; i++) {
            sample.indices()[i] = (short) used[i];
            sample.counts()[i] = dense[used[i]];
        }
        return sample;
    }

    private void fitChoice(List<short[]> moves) {
        double[] odds = new double[moves.size()];
        for (int move = 0; move < odds.length; move++) {
            double logit = 0;
            for (short index : moves.get(move)) {
                logit += logits[index];
            }
            odds[move] = Math.exp(logit);
        }
        double total = Arrays.stream(odds).sum();
        promiseLoss -= Math.log(odds[0] / total);
        choices++;
        for (int move = 0; move < odds.length; move++) {
            double error = odds[move] / total - (move == 0 ? 1 : 0);
            for (short index : moves.get(move)) {
                gradient[index] += error;
            }
        }
        for (int index = 0; index < gradient.length; index++) {
            if (gradient[index] != 0) {
                step(index, gradient[index], PROMISE_RATE);
                gradient[index] = 0;
            }
        }
    }

    private void fitValues() {
        double loss = 0;
        for (int epoch = 0; epoch < VALUE_EPOCHS; epoch++) {
            Collections.shuffle(samples, new Random(epoch));
            double rate = VALUE_RATE * (VALUE_EPOCHS - epoch) / VALUE_EPOCHS;
            loss = 0;
            for (Sample sample : samples) {
                double logit = 0;
                for (int i = 0; i < sample.indices().length; i++) {
                    logit += logits[sample.indices()[i]] * sample.counts()[i];
                }
                double error = 1 / (1 + Math.exp(-logit)) - sample.target();
                loss += error * error;
                for (int i = 0; i < sample.indices().length; i++) {
                    step(sample.indices()[i], error * sample.counts()[i], rate);
                }
            }
        }
        System.err.println(samples.size() + " positions, squared error " + loss / samples.size());
    }

    /** One step of AdaGrad. */
    private void step(int index, double slope, double rate) {
        squaredSteps[index] += slope * slope;
        logits[index] -= rate * slope / Math.sqrt(squaredSteps[index] + 1);
    }
}
