package snapjaw.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BundlesTest {
    private static final Path FOLDER = Path.of("resources/text");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d+)");

    static List<Arguments> translations() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.map(file -> file.getFileName().toString().replace(".properties", ""))
                    .filter(name -> !name.contains("_"))
                    .sorted()
                    .flatMap(name -> Stream.of(Language.KOREAN, Language.CHINESE)
                            .map(language -> Arguments.of(name, language.code())))
                    .toList();
        }
    }

    @AfterEach
    void speakEnglish() {
        Text.speak(Language.ENGLISH);
    }

    @ParameterizedTest(name = "{0}_{1}")
    @MethodSource("translations")
    void aTranslationHasTheSameKeysAndPlaceholdersAndSaysWhoMadeIt(String bundle, String code) throws IOException {
        String text = Files.readString(FOLDER.resolve(bundle + "_" + code + ".properties"));
        Properties english = parse(Files.readString(FOLDER.resolve(bundle + ".properties")));
        Properties translated = parse(text);
        assertThat(text).startsWith("# Translated by a model.");
        assertThat(english.stringPropertyNames()).allMatch(key -> key.startsWith(bundle + "."));
        assertThat(translated.stringPropertyNames()).containsExactlyInAnyOrderElementsOf(english.stringPropertyNames());
        SoftAssertions.assertSoftly(softly -> english.stringPropertyNames()
                .forEach(key -> softly.assertThat(placeholders(translated.getProperty(key)))
                        .as(key)
                        .isEqualTo(placeholders(english.getProperty(key)))));
    }

    @ParameterizedTest
    @CsvSource({
        "'', ko-KR, KOREAN",
        "'', zh-CN, CHINESE",
        "'', tr-TR, ENGLISH",
        "en, ko-KR, ENGLISH",
        "zh, en-US, CHINESE",
        "xx, ko, KOREAN"
    })
    void theSettingWinsOverTheLocale(String setting, String locale, Language expected) {
        assertThat(Language.of(setting, Locale.forLanguageTag(locale))).isEqualTo(expected);
    }

    @Test
    void wordsAndDatesFollowTheLanguageAndFallBackToEnglish() {
        LocalDate day = LocalDate.of(2026, 7, 5);
        assertThat(Text.date(day)).isEqualTo("5 July 2026");
        Text.speak(Language.KOREAN);
        assertThat(Text.date(day)).isEqualTo("2026년 7월 5일");
        assertThat(Text.of("alpha.title")).isEqualTo("Alpha");
        Text.speak(Language.CHINESE);
        assertThat(Text.date(day)).isEqualTo("2026年7月5日");
    }

    /** Also fails on a pattern that can't be formatted. */
    private static Set<String> placeholders(String pattern) {
        Set<String> found = PLACEHOLDER
                .matcher(pattern)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
        if (!found.isEmpty()) {
            assertThat(new MessageFormat(pattern.replace("'", "''")).getFormats())
                    .isNotEmpty();
        }
        return found;
    }

    private static Properties parse(String text) throws IOException {
        Properties properties = new Properties();
        properties.load(new StringReader(text));
        return properties;
    }
}
