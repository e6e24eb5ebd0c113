package snapjaw.bench.tictactoe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import snapjaw.games.tictactoe.solver.line.Network;

/** Trains the {@link Network} on expected results, by AdamW on the cross-entropy. */
final class NetworkFit {
    private static final int EPOCHS = 30;
    private static final int BATCH = 256;
    private static final double RATE = 0.01;
    private static final double DECAY = 0.03;
    private static final int UNITS = Network.UNITS;
    private static final int BIASES = Network.INPUTS * UNITS;
    private static final int OUTPUTS = BIASES + UNITS;

    private record Sample(short[] inputs, short[] counts, double target) {}

    private final List<Sample> samples = new ArrayList<>();
    private final Random random = new Random(1);
    private final double[] weights = new double[Network.WEIGHTS];
    private final double[] slopes = new double[Network.WEIGHTS];
    private final double[] meanSlopes = new double[Network.WEIGHTS];
    private final double[] meanSquares = new double[Network.WEIGHTS];
    private final double[] inputSquares = new double[Network.INPUTS];

    void add(short[] counts, double target) {
        int[] used =
                IntStream.range(0, counts.length).filter(i -> counts[i] != 0).toArray();
        Sample sample = new Sample(new short[used.length], new short[used.length], target);
        for (int i = 0; i < used.length; i++) {
            sample.inputs()[i] = (short) used[i];
            sample.counts()[i] = counts[used[i]];
            inputSquares[used[i]] += counts[used[i]] * counts[used[i]];
        }
        samples.add(sample);
    }

    double[] fit() {
        for (int i = 0; i < weights.length; i++) {
            weights[i] = random.nextGaussian() * (i < OUTPUTS ? 0.04 : 0.3) * scale(i);
        }
        double loss = 0;
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            Collections.shuffle(samples, random);
            loss = 0;
            for (int i = 0; i < samples.size(); i++) {
                loss += Math.pow(addSlopes(samples.get(i)), 2);
                if ((i + 1) % BATCH == 0) {
                    step(RATE * (1 - (epoch + i / (double) samples.size()) / EPOCHS));
                }
            }
        }
        System.err.println(samples.size() + " positions, squared error " + loss / samples.size());
        return weights.clone();
    }

    /** The weights of inputs that run to large counts take smaller steps. */
    private double scale(int weight) {
        return weight < BIASES ? 1 / (Math.sqrt(inputSquares[weight / UNITS] / samples.size()) + 0.5) : 1;
    }

    /** Returns the error. */
    private double addSlopes(Sample sample) {
        double[] units = new double[UNITS];
        for (int i = 0; i < sample.inputs().length; i++) {
            for (int unit = 0; unit < UNITS; unit++) {
                units[unit] += weights[sample.inputs()[i] * UNITS + unit] * sample.counts()[i];
            }
        }
        double logit = 0;
        for (int unit = 0; unit < UNITS; unit++) {
            double sum = units[unit] + weights[BIASES + unit];
            units[unit] = unit == 0 ? sum : Math.max(sum, 0);
            logit += units[unit] * weights[OUTPUTS + unit];
        }
        double error = 1 / (1 + Math.exp(-logit)) - sample.target();
        for (int unit = 0; unit < UNITS; unit++) {
            if (units[unit] != 0) {
                double slope = error * weights[OUTPUTS + unit];
                slopes[OUTPUTS + unit] += error * units[unit];
                slopes[BIASES + unit] += slope;
                for (int i = 0; i < sample.inputs().length; i++) {
                    slopes[sample.inputs()[i] * UNITS + unit] += slope * sample.counts()[i];
                }
            }
        }
        return error;
    }

    private void step(double rate) {
        for (int i = 0; i < weights.length; i++) {
            meanSlopes[i] += 0.1 * (slopes[i] - meanSlopes[i]);
            meanSquares[i] += 0.01 * (slopes[i] * slopes[i] - meanSquares[i]);
            weights[i] -= rate * (scale(i) * meanSlopes[i] / (Math.sqrt(meanSquares[i]) + 0.01) + DECAY * weights[i]);
            slopes[i] = 0;
        }
    }
}
