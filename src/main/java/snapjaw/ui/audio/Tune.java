package snapjaw.ui.audio;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import snapjaw.files.Json;

/** The contents of a music.json: tracks play phrases, section by section. */
record Tune(
        String title,
        double tempo,
        int stepsPerBeat,
        int beatsPerBar,
        @Nullable Double swing,
        double volume,
        @Nullable Map<String, List<Layer>> instruments,
        Map<String, Tune.Track> tracks,
        Map<String, List<String>> phrases,
        List<Tune.Section> sections) {

    /** Each note is up to this much louder or softer than written, as a player's would be. */
    private static final double UNEVENNESS = 0.08;

    record Track(
            String instrument,
            double volume,
            double pan,
            double reverb,
            @Nullable Integer transpose) {}

    /** It lasts as long as its phrase of chords. {@code play} names a phrase for each track. */
    record Section(String chords, Map<String, String> play) {}

    static Tune read(String name) {
        return Json.resource("sound/" + name + "/music.json", Tune.class);
    }

    Score score() {
        Instruments all = Instruments.sharedAnd(instruments);
        SplittableRandom random = new SplittableRandom(1);
        List<Cue> cues = new ArrayList<>();
        double start = 0;
        for (Section section : sections) {
            Phrase chords = phrase(section.chords());
            for (Map.Entry<String, String> part : section.play().entrySet()) {
                Track track = lookUp(tracks, "track", part.getKey());
                for (Note note : repeated(part.getValue(), chords)) {
                    int from = frameOf(start + note.start());
                    double touch = note.strength() * (1 + random.nextDouble(-UNEVENNESS, UNEVENNESS));
                    cues.add(new Cue(
                            all.named(track.instrument()),
                            from,
                            frameOf(start + note.end()) - from,
                            note.pitch() + requireNonNullElse(track.transpose(), 0),
                            note.endPitch() - note.pitch(),
                            volume * track.volume() * touch,
                            track.pan(),
                            track.reverb()));
                }
            }
            start += chords.length();
        }
        return new Score(cues, frameOf(start));
    }

    /** A phrase, played as many times as fill the section. */
    private List<Note> repeated(String name, Phrase chords) {
        Phrase phrase = phrase(name);
        if (chords.length() % phrase.length() != 0) {
            throw new IllegalArgumentException("phrase \"" + name + "\" does not fit its section evenly");
        }
        List<Note> notes = new ArrayList<>();
        for (double from = 0; from < chords.length(); from += phrase.length()) {
            notes.addAll(phrase.notes(from, chords));
        }
        return notes;
    }

    private Phrase phrase(String name) {
        Phrase phrase = Phrase.parse(String.join(" | ", lookUp(phrases, "phrase", name)) + " |");
        int stepsPerBar = stepsPerBeat * beatsPerBar;
        for (int bar = 1; bar <= phrase.barLines().size(); bar++) {
            if (phrase.barLines().get(bar - 1) != bar * stepsPerBar) {
                throw new IllegalArgumentException(
                        "bar " + bar + " of phrase \"" + name + "\" is not " + stepsPerBar + " steps long");
            }
        }
        return phrase;
    }

    /** Swing makes every second step late, by that share of a step. */
    private int frameOf(double step) {
        double lateness = requireNonNullElse(swing, 0.0) * (1 - Math.abs(step % 2 - 1));
        return Pcm.frames((step + lateness) * 60 / (tempo * stepsPerBeat));
    }

    private static <T> T lookUp(Map<String, T> map, String kind, String name) {
        T found = map.get(name);
        if (found == null) {
            throw new IllegalArgumentException("there is no " + kind + " \"" + name + "\"");
        }
        return found;
    }
}
