package snapjaw.ui.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SynthesiserTest {
    @ParameterizedTest
    @ValueSource(strings = {"sine", "triangle", "saw", "square", "pluck"})
    void everyWaveIsInTune(String wave) {
        Recording tone = Recording.of(new Synthesiser(Tones.of(wave, 69))::render, 1);
        assertThat(tone.slice(Pcm.RATE / 2, Pcm.RATE).hertz()).isCloseTo(440, withinPercentage(0.1));
    }

    @Test
    void readsNotesRestsChordsAndGlides() {
        assertThat(Phrase.parse("C4 .:0.5 F#3+Bb5:2! | x>C5?").notes(0, Phrase.EMPTY))
                .containsExactly(
                        new Note(0, 1, 60, 60, 1),
                        new Note(1.5, 2, 54, 54, 1.35),
                        new Note(1.5, 2, 82, 82, 1.35),
                        new Note(3.5, 1, 60, 72, 0.55));
    }

    @Test
    void digitsFollowTheChords() {
        Phrase chords = Phrase.parse("C4+E4:2 F4+A4:2");
        assertThat(Phrase.parse("1 2 1 2").notes(0, chords))
                .extracting(Note::pitch)
                .containsExactly(60.0, 64.0, 65.0, 69.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"H4", "C", "C4:", "C4:-1", "3"})
    void namesWhatItCannotRead(String written) {
        assertThatThrownBy(() -> Phrase.parse(written).notes(0, Phrase.EMPTY))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(written);
    }

    @Test
    void refusesABarOfTheWrongLength() {
        Map<String, List<String>> phrases = Map.of("verse", List.of("C4:4 | C4:3"));
        Tune tune =
                new Tune("", 120, 1, 4, null, 1, null, Map.of(), phrases, List.of(new Tune.Section("verse", Map.of())));
        assertThatThrownBy(tune::score).hasMessage("bar 2 of phrase \"verse\" is not 4 steps long");
    }
}
