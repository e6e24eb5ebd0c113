package snapjaw.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import snapjaw.core.Outcome;

/** A copy of the game that does nothing but save. After each save it prints the wins that it reads back. */
final class Saver {
    private Saver() {}

    public static void main(String[] args) {
        try (Store store = new Store(Path.of(args[0]), System.out::println)) {
            for (int i = 0; i < Integer.parseInt(args[1]); i++) {
                store.results().add(Result.of("rope", "classic", Outcome.WON));
                store.saves().saveBytes("rope", "slot-" + i % 50, new byte[20_000]);
                System.out.println(wins(store));
            }
        }
    }

    static int wins(Store store) {
        return store.results().standings("rope", "").stream()
                .mapToInt(Standing::wins)
                .sum();
    }

    /** The wrapper is a command that the Java command is appended to. */
    static Process start(Path home, int saves, String... wrapper) throws IOException {
        List<String> command = new ArrayList<>(List.of(wrapper));
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "--enable-native-access=ALL-UNNAMED",
                // A killed copy leaves SQLite's unpacked library behind.
                "-Dorg.sqlite.tmpdir=" + home,
                "--class-path=" + System.getProperty("java.class.path"),
                Saver.class.getName(),
                home.toString(),
                String.valueOf(saves)));
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}
