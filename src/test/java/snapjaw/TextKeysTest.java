package snapjaw;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import snapjaw.core.Bundles;

/** A mistyped key would otherwise show only when a player meets that rare refusal. */
class TextKeysTest {
    private static final Pattern FIRST_ARGUMENT =
            Pattern.compile("(?:Text\\.of|Message\\.of|new BadInputException)\\(\\s*\"([^\"]*)\"\\s*[,)]");
    private static final Pattern AFTER_A_CONDITION =
            Pattern.compile("Require\\.that\\([^,]+,[^;]*?,\\s*\"(\\w+\\.[\\w.]+|\\w+ [^\"]*)\"\\s*[,)]");

    @Test
    void everyKeyInTheSourceIsInABundle() throws IOException {
        List<String> keys = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String source = Files.readString(file);
                Stream.of(FIRST_ARGUMENT, AFTER_A_CONDITION)
                        .flatMap(pattern -> pattern.matcher(source).results())
                        .forEach(match -> keys.add(match.group(1)));
            }
        }
        assertThat(keys).contains("problem.size", "problem.name.taken", "ui.title");
        assertThat(keys.stream().filter(key -> !isKnown(key))).isEmpty();
    }

    private static boolean isKnown(String key) {
        return key.matches("\\w+\\.[\\w.-]+")
                && Bundles.holding(Locale.ROOT, key).containsKey(key);
    }
}
