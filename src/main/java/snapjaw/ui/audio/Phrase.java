package snapjaw.ui.audio;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line of notation such as {@code C4 E4+G4:2 . | C5>C4:4!}, with its length in steps. */
record Phrase(List<Phrase.Beat> beats, List<Double> barLines, double length) {
    static final Phrase EMPTY = new Phrase(List.of(), List.of(), 0);

    private static final Pattern TOKEN = Pattern.compile("([^:!?]+)(?::(\\d+(?:\\.\\d+)?))?([!?]?)");
    private static final Pattern PITCH = Pattern.compile("([A-G])([#b]?)(\\d)");
    private static final Pattern CHORD_TONE = Pattern.compile("[1-9]");
    private static final String SEMITONES = "C-D-EF-G-A-B";
    private static final int MIDDLE_C = 60;
    private static final double ACCENTED = 1.35;
    private static final double SOFT = 0.55;

    /** The pitches that start together, still as written. */
    record Beat(double start, double length, List<String> pitches, double strength) {}

    static Phrase parse(String text) {
        List<Beat> beats = new ArrayList<>();
        List<Double> barLines = new ArrayList<>();
        double at = 0;
        for (String token : text.strip().split("\\s+", -1)) {
            if (token.equals("|")) {
                barLines.add(at);
                continue;
            }
            Matcher parts = TOKEN.matcher(token);
            if (!parts.matches()) {
                throw new IllegalArgumentException("\"" + token + "\" is not a note or a rest");
            }
            double length = parts.group(2) == null ? 1 : Double.parseDouble(parts.group(2));
            if (!parts.group(1).equals(".")) {
                List<String> pitches = List.of(parts.group(1).split("\\+", -1));
                beats.add(new Beat(at, length, pitches, strength(parts.group(3))));
            }
            at += length;
        }
        return new Phrase(beats, barLines, at);
    }

    /** The notes, played from a given step. A digit picks a tone of the chord that sounds then. */
    List<Note> notes(double from, Phrase chords) {
        List<Note> notes = new ArrayList<>();
        for (Beat beat : beats) {
            double start = from + beat.start();
            for (String written : beat.pitches()) {
                String[] ends = written.split(">", 2);
                double pitch = chords.pitchAt(start, ends[0]);
                double endPitch = chords.pitchAt(start, ends[ends.length - 1]);
                notes.add(new Note(start, beat.length(), pitch, endPitch, beat.strength()));
            }
        }
        return notes;
    }

    private int pitchAt(double step, String written) {
        if (!CHORD_TONE.matcher(written).matches()) {
            return midi(written);
        }
        int tone = Integer.parseInt(written);
        for (Beat chord : beats.reversed()) {
            if (chord.start() <= step % length && tone <= chord.pitches().size()) {
                return midi(chord.pitches().get(tone - 1));
            }
        }
        throw new IllegalArgumentException("no chord has a tone " + tone + " at step " + step);
    }

    private static int midi(String written) {
        if (written.equals("x")) {
            return MIDDLE_C;
        }
        Matcher pitch = PITCH.matcher(written);
        if (!pitch.matches()) {
            throw new IllegalArgumentException("\"" + written + "\" is not a pitch such as C4, F#3 or Bb5");
        }
        int accidental =
                switch (pitch.group(2)) {
                    case "#" -> 1;
                    case "b" -> -1;
                    default -> 0;
                };
        int octave = Integer.parseInt(pitch.group(3));
        return MIDDLE_C + 12 * (octave - 4) + SEMITONES.indexOf(pitch.group(1)) + accidental;
    }

    private static double strength(String mark) {
        return switch (mark) {
            case "!" -> ACCENTED;
            case "?" -> SOFT;
            default -> 1;
        };
    }
}
