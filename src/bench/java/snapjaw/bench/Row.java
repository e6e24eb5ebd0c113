package snapjaw.bench;

import java.util.Locale;

/** One line of {@code target/bench.tsv}. A ratio above 1 means that we are ahead. */
public record Row(String name, double ours, double baseline, double ratio, String unit) {
    static final String HEADER = "name\tours\tbaseline\tratio\tunit";

    /** For a figure where more is better, such as frames a second. */
    public static Row rate(String name, double ours, double baseline, String unit) {
        return new Row(name, ours, baseline, ours / baseline, unit);
    }

    /** For a figure where less is better, such as a time. */
    public static Row cost(String name, double ours, double baseline, String unit) {
        return new Row(name, ours, baseline, baseline / ours, unit);
    }

    String line() {
        return String.format(Locale.ROOT, "%s\t%.1f\t%.1f\t%.2f\t%s", name, ours, baseline, ratio, unit);
    }
}
