package snapjaw.ui.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;

class MixerTest {
    private static final Score LOW = Tones.of("sine", 45);
    private static final Clip TONE = Clip.of(LOW, 1, 0, false);

    private final Mixer mixer = new Mixer();

    @Test
    void fallsSilentWhenAnEffectEnds() {
        assertThat(mixer.isSilent()).isTrue();
        mixer.play(TONE, 1, 0);
        assertThat(mixer.isSilent()).isFalse();
        assertThat(listen(1.5).peak()).isGreaterThan(0.3);
        assertThat(mixer.isSilent()).isTrue();
    }

    @Test
    void shiftsPitch() {
        mixer.play(TONE, 1, 12);
        assertThat(listen(0.4).hertz()).isCloseTo(220, withinPercentage(1));
    }

    @Test
    void aPileOfEffectsDoesNotClip() {
        for (int i = 0; i < 12; i++) {
            mixer.play(Clip.of(LOW, 1, 0, false), 1, 0);
        }
        assertThat(listen(1).peak()).isBetween(0.9, Limiter.CEILING + 1e-6);
    }

    @Test
    void copiesThatStartTogetherSoundAsTheLoudest() {
        mixer.play(TONE, 0.2, 0);
        mixer.play(TONE, 0.5, 0);
        mixer.play(TONE, 0.5, 0);
        assertThat(listen(1).peak()).isCloseTo(Recording.of(TONE).peak() / 2, withinPercentage(1));
    }

    @Test
    void muteFadesOutAndDropsEffects() {
        mixer.play(TONE, 1, 0);
        listen(0.1);
        mixer.setMuted(true);
        assertThat(listen(0.1).largestJump()).isBetween(0.001, 0.01);
        assertThat(mixer.isSilent()).isTrue();
        mixer.play(TONE, 1, 0);
        mixer.setMuted(false);
        assertThat(listen(0.1).peak()).isZero();
    }

    @Test
    void musicStartsAtFortyPercentAndRestsAtZero() {
        mixer.changeTune(LOW);
        double full = Recording.of(new Synthesiser(LOW)::render, 0.5).peak();
        assertThat(listen(0.5).peak()).isCloseTo(0.4 * full, withinPercentage(1));
        mixer.setMusicVolume(0);
        listen(0.1);
        assertThat(mixer.isSilent()).isTrue();
    }

    @Test
    void oneTuneFadesOutBeforeTheNextBegins() {
        mixer.changeTune(LOW);
        listen(0.1);
        mixer.changeTune(Tones.of("sine", 57));
        assertThat(listen(0.1).hertz()).isCloseTo(110, withinPercentage(2));
        assertThat(listen(0.2).largestJump()).isLessThan(0.01);
        assertThat(listen(0.4).peak()).isZero();
        listen(0.1);
        assertThat(listen(0.1).hertz()).isCloseTo(220, withinPercentage(1));
    }

    @Test
    void aPlayerWhoWantsNoMusicHearsNoneAtTheStart() {
        mixer.setMusicVolume(0);
        mixer.changeTune(LOW);
        assertThat(listen(0.1).peak()).isZero();
    }

    @Test
    void musicMakesWayForAJingle() {
        mixer.changeTune(LOW);
        double usual = listen(0.1).peak();
        mixer.play(Clip.of(LOW, 1, 0, true), 0, 0);
        listen(0.22);
        assertThat(listen(0.02).peak()).isBetween(0.25 * usual, 0.4 * usual);
    }

    private Recording listen(double seconds) {
        return Recording.of(mixer::render, seconds);
    }
}
