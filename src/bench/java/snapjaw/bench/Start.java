package snapjaw.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.FileUtils;
import snapjaw.shell.Launch;

/** The time from launch to the first frame: the packaged lobby, in turns with an empty window under plain Java. */
final class Start {
    private static final int ROUNDS = 9;

    private Start() {}

    static List<Row> measure() {
        List<String> lobby = List.of(System.getProperty("bench.launcher"));
        List<String> empty = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--module-path=" + System.getProperty("bench.javafx"),
                "--add-modules=javafx.graphics",
                "--class-path=" + System.getProperty("bench.classes"),
                EmptyWindow.class.getName());
        double[] ours = new double[ROUNDS];
        double[] baseline = new double[ROUNDS];
        try {
            Path home = Files.createTempDirectory("snapjaw-bench");
            for (int round = 0; round < ROUNDS; round++) {
                ours[round] = millisToFirstFrame(lobby, home);
                baseline[round] = millisToFirstFrame(empty, home);
            }
            FileUtils.deleteQuietly(home.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return List.of(Row.cost("start", median(ours), median(baseline), "ms"));
    }

    private static double millisToFirstFrame(List<String> command, Path home) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("SNAPJAW_HOME", home.toString());
        builder.environment().put(Launch.SAY_WHEN_READY, "1");
        long launched = System.nanoTime();
        Process process = builder.start();
        try (BufferedReader output = process.inputReader()) {
            if (output.lines().noneMatch(Launch.READY::equals)) {
                throw new IllegalStateException(command + " ended without showing a frame");
            }
            return (System.nanoTime() - launched) / 1e6;
        } finally {
            process.destroy();
            process.onExit().join();
        }
    }

    static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
