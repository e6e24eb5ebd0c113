package snapjaw.ui.audio;

import java.util.List;

/**
 * A note ready to play.
 *
 * @param start in frames
 * @param length in frames
 * @param pitch a MIDI note number
 * @param glide semitones by which the pitch moves over the note's length
 * @param pan from -1, left, to 1, right
 * @param reverb the share that is also sent to the reverb
 */
record Cue(
        List<Layer> instrument,
        int start,
        int length,
        double pitch,
        double glide,
        double volume,
        double pan,
        double reverb) {}
