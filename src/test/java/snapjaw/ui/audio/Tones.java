package snapjaw.ui.audio;

import java.nio.charset.StandardCharsets;
import java.util.List;
import snapjaw.files.Json;

/** Steady test tones. */
final class Tones {
    private Tones() {}

    /** One second of a MIDI note, with the overtones filtered away so that its pitch is plain. */
    static Score of(String wave, int pitch) {
        String json = """
        {"wave": "%s", "attack": 0.02, "sustain": 1, "filter": {"pass": "low", "from": 300}}""".formatted(wave);
        Layer layer = Json.parse(json.getBytes(StandardCharsets.UTF_8), "test", Layer.class);
        return new Score(List.of(new Cue(List.of(layer), 0, Pcm.RATE, pitch, 0, 1, 0, 0)), 0);
    }
}
