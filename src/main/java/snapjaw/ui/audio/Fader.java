package snapjaw.ui.audio;

/** A volume that moves to its target gradually, since a sudden change would click. */
final class Fader {
    private final float stepPerFrame;
    private float level;
    private float target;

    /** It takes {@code seconds} to cross from 0 to 1. */
    Fader(double level, double seconds) {
        this.level = (float) level;
        target = this.level;
        stepPerFrame = 1f / Pcm.frames(seconds);
    }

    void fadeTo(double newTarget) {
        target = (float) newTarget;
    }

    /** Goes straight to the target. */
    void settle() {
        level = target;
    }

    boolean isSilent() {
        return level == 0 && target == 0;
    }

    void apply(float[] block) {
        for (int i = 0; i < block.length; i += 2) {
            level = Math.clamp(target, level - stepPerFrame, level + stepPerFrame);
            block[i] *= level;
            block[i + 1] *= level;
        }
    }
}
