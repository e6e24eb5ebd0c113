package snapjaw.bench;

import java.util.List;

/** The milliseconds that each frame of a measurement took. */
public record FrameTimes(List<Double> millis) {
    public double perSecond() {
        return 1000 / millis.stream().mapToDouble(Double::doubleValue).average().orElseThrow();
    }

    /** The time that this share of the frames stayed within. */
    public double percentile(double share) {
        return millis.stream().sorted().toList().get((int) (share * (millis.size() - 1)));
    }
}
