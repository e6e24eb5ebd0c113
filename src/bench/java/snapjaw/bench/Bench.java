package snapjaw.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import snapjaw.bench.jelly.JellyBench;
import snapjaw.bench.jelly.JellyWaits;
import snapjaw.bench.rope.RopeFrames;
import snapjaw.bench.rope.RopeWaits;
import snapjaw.bench.runner.RunnerBench;
import snapjaw.bench.runner.RunnerWaits;
import snapjaw.bench.slide.SlideBench;
import snapjaw.bench.slide.SlideWaits;
import snapjaw.bench.tictactoe.CoachWaits;
import snapjaw.bench.tictactoe.Matches;

/** Runs the benchmarks that are named, or all of them, and writes the file named by {@code -Dbench.out}. */
public final class Bench {
    private Bench() {}

    private static Map<String, Supplier<List<Row>>> all() {
        Map<String, Supplier<List<Row>>> all = new LinkedHashMap<>();
        all.put("start", Start::measure);
        // It weighs the heap, so it comes before anything opens a window.
        all.put("runner.hour", RunnerBench::hour);
        all.put("enter", Waits::entering);
        all.put("history", LongHistory::measure);
        all.put("scrub", Scrubbing::measure);
        all.put("frames.reference", Frames::referenceAgainstItself);
        all.put("slide", SlideBench::solver);
        all.put("slide.waits", SlideWaits::measure);
        all.put("frames.slide", SlideBench::frames);
        all.put("rope", RopeWaits::measure);
        all.put("frames.rope", RopeFrames::busiest);
        all.put("frames.rope.rewind", RopeFrames::rewinding);
        all.put("tictactoe", Matches::measure);
        all.put("tictactoe.coach", CoachWaits::measure);
        all.put("runner.waits", RunnerWaits::measure);
        all.put("frames.runner", RunnerBench::frames);
        all.put("jelly.waits", JellyWaits::measure);
        all.put("frames.jelly", JellyBench::frames);
        all.put("jelly.blobs", JellyBench::blobs);
        return all;
    }

    public static void main(String[] names) throws IOException {
        List<String> lines = new ArrayList<>(List.of(Row.HEADER));
        System.out.println(Row.HEADER);
        try (Frames window = Frames.WINDOW) {
            for (String name : names.length == 0 ? all().keySet() : List.of(names)) {
                for (Row row : all().get(name).get()) {
                    System.out.println(row.line());
                    lines.add(row.line());
                }
            }
        }
        String out = System.getProperty("bench.out");
        if (out != null) {
            Files.write(Path.of(out), lines);
        }
    }
}
