package snapjaw.ui.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Renders and measures everything in resources/sound. */
class SoundFilesTest {
    private static final Path SOUND = Path.of("resources/sound");
    private static final Pattern PLAY_CALL = Pattern.compile("\\b(?:play|playStep)\\([^;]*");
    private static final Pattern EFFECT_NAME = Pattern.compile("\"([a-z]+/[\\w-]+)\"(?!\\s*\\+)");

    static List<String> banks() throws IOException {
        return foldersWith("effects.json");
    }

    static List<String> tunes() throws IOException {
        return foldersWith("music.json");
    }

    @ParameterizedTest
    @MethodSource("banks")
    void effectsAreAudiblePromptAndClean(String bank) {
        assertThat(Bank.read(bank).render()).isNotEmpty().allSatisfy((name, clip) -> {
            Recording sound = Recording.of(clip);
            int end = sound.frames();
            assertThat(sound.peak()).as("peak of %s", name).isBetween(0.03, 0.9);
            assertThat(sound.offset()).as("DC offset of %s", name).isLessThan(0.002);
            assertThat(end).as("frames of %s", name).isLessThan(Pcm.frames(5));
            assertThat(sound.slice(0, Pcm.frames(0.1)).peak())
                    .as("start of %s", name)
                    .isGreaterThan(0.003);
            assertThat(sound.slice(end - 8, end).peak()).as("end of %s", name).isLessThan(0.02);
        });
    }

    @ParameterizedTest
    @MethodSource("tunes")
    void tunesAreLongLevelAndSeamless(String name) {
        Score score = Tune.read(name).score();
        int join = score.loop();
        assertThat(join).isGreaterThanOrEqualTo(Pcm.frames(30));

        Recording music = Recording.of(new Synthesiser(score)::render, (double) join / Pcm.RATE + 2);
        assertThat(music.peak()).as("peak").isLessThan(Limiter.CEILING);
        assertThat(music.rms()).as("loudness").isBetween(0.09, 0.16);
        for (int second = 0; second + Pcm.RATE <= music.frames(); second += Pcm.RATE) {
            assertThat(music.slice(second, second + Pcm.RATE).rms())
                    .as("level at frame %d", second)
                    .isGreaterThan(0.02);
        }
        assertThat(music.slice(join - 2, join + 2).largestJump())
                .as("step across the join")
                .isLessThan(music.slice(join - Pcm.RATE, join - 2).largestJump());
        assertThat(music.slice(join, join + 2 * Pcm.RATE).rms()
                        / music.slice(0, 2 * Pcm.RATE).rms())
                .as("second time round, against the first")
                .isBetween(0.85, 1.2);
    }

    @Test
    void everyScreenWithMusicHasABankToPreload() throws IOException {
        assertThat(banks())
                .containsAll(
                        tunes().stream().map(tune -> tune.split("/", -1)[0]).toList());
    }

    @Test
    void everyEffectThatTheSourcePlaysExists() throws IOException {
        List<String> known = new ArrayList<>();
        for (String bank : banks()) {
            Bank.read(bank).effects().keySet().forEach(effect -> known.add(bank + "/" + effect));
        }
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(effectsPlayedBy(Files.readString(file)))
                        .as(file.toString())
                        .isSubsetOf(known);
            }
        }
    }

    @Test
    void theSearchFindsEffectsInCalls() {
        assertThat(effectsPlayedBy(
                        "audio.play(won ? \"ui/win\" : \"ui/lose\"); load(\"art/x\"); a.playStep(\"rope/star\", n);"))
                .containsExactly("ui/win", "ui/lose", "rope/star");
    }

    private static List<String> effectsPlayedBy(String source) {
        return PLAY_CALL
                .matcher(source)
                .results()
                .flatMap(call -> EFFECT_NAME.matcher(call.group()).results())
                .map(name -> name.group(1))
                .toList();
    }

    private static List<String> foldersWith(String file) throws IOException {
        try (Stream<Path> folders = Files.walk(SOUND)) {
            return folders.filter(folder -> Files.exists(folder.resolve(file)))
                    .map(folder -> SOUND.relativize(folder).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        }
    }
}
