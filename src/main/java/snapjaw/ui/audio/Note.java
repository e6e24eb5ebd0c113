package snapjaw.ui.audio;

/**
 * A note as written. Its start and length are in steps, and its pitch glides between two MIDI note
 * numbers, which are usually the same.
 */
record Note(double start, double length, double pitch, double endPitch, double strength) {
    double end() {
        return start + length;
    }
}
