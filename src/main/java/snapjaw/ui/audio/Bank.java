package snapjaw.ui.audio;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import snapjaw.files.Json;

/** The contents of an effects.json. */
record Bank(@Nullable Map<String, List<Layer>> instruments, Map<String, Bank.Effect> effects) {
    record Effect(
            List<Part> parts,
            @Nullable Double level,
            @Nullable Double vary,
            @Nullable Double reverb,
            @Nullable Boolean ducks) {}

    record Part(
            String instrument,
            @Nullable String notes,
            @Nullable Double step,
            @Nullable Double at,
            @Nullable Double volume) {}

    static Bank read(String name) {
        return Json.resource("sound/" + name + "/effects.json", Bank.class);
    }

    /** Synthesises every effect. */
    Map<String, Clip> render() {
        Instruments all = Instruments.sharedAnd(instruments);
        Map<String, Clip> clips = new LinkedHashMap<>();
        effects.forEach((name, effect) -> {
            double level = requireNonNullElse(effect.level(), 0.6);
            double vary = requireNonNullElse(effect.vary(), 0.6);
            clips.put(name, Clip.of(score(effect, all), level, vary, requireNonNullElse(effect.ducks(), false)));
        });
        return clips;
    }

    private static Score score(Effect effect, Instruments instruments) {
        double reverb = requireNonNullElse(effect.reverb(), 0.08);
        List<Cue> cues = new ArrayList<>();
        for (Part part : effect.parts()) {
            double step = requireNonNullElse(part.step(), 0.1);
            double at = requireNonNullElse(part.at(), 0.0);
            double volume = requireNonNullElse(part.volume(), 1.0);
            for (Note note : Phrase.parse(requireNonNullElse(part.notes(), "x")).notes(0, Phrase.EMPTY)) {
                cues.add(new Cue(
                        instruments.named(part.instrument()),
                        Pcm.frames(at + note.start() * step),
                        Pcm.frames(note.length() * step),
                        note.pitch(),
                        note.endPitch() - note.pitch(),
                        volume * note.strength(),
                        0,
                        reverb));
            }
        }
        return new Score(cues, 0);
    }
}
