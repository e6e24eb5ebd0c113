package snapjaw.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TurnsTest {
    private static final Rules<String, Character> SPELLING = new Rules<>() {
        @Override
        public String apply(String word, Character letter) {
            return word + letter;
        }

        @Override
        public Outcome outcome(String word) {
            return word.equals("moo") ? Outcome.WON : Outcome.PLAYING;
        }

        @Override
        public Character parse(String text) {
            return text.charAt(0);
        }

        @Override
        public String format(Character letter) {
            return letter.toString();
        }
    };

    private final Engine<String, Turns.Input, Character, Turns<String, Character>> engine =
            Turns.engine("spelling", 1, String.class, start -> new Turns<>(SPELLING, start, String::hashCode));

    @Test
    void movesMadeInOneInstantAreAllReplayed() {
        var replay = Turns.replay(engine, "", List.of('m', 'o', 'o'), move -> 0);
        assertThat(engine.verify(replay).simulation().state()).isEqualTo("moo");
        assertThat(replay.outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void aReplayKeepsThePaceButNotTheCoffeeBreak() {
        long[] millis = {1000, 2000, 3_600_000};
        var replay = Turns.replay(engine, "", List.of('a', 'b', 'c'), move -> millis[move]);
        assertThat(replay.inputs()).extracting(Replay.Span::at).containsExactly(60, 120, 720);
    }

    @Test
    void aNewMoveForgetsWhatCouldBeRedone() {
        History<String, Character> history = new History<>(SPELLING, "");
        history.play('m');
        history.play('x');
        history.undo();
        assertThat(history.canRedo()).isTrue();
        history.play('o');
        assertThat(history.canRedo()).isFalse();
        assertThat(history.moves()).containsExactly('m', 'o');
    }
}
