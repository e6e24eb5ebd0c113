package snapjaw.games.rope.view.look;

import snapjaw.core.Vec;
import snapjaw.games.rope.model.Fate;
import snapjaw.games.rope.model.Pose;
import snapjaw.games.rope.model.Scene;

/** The crocodile's joints, which ease towards where his mood wants them. His own x axis points the way he faces. */
final class Posture {
    /** The jaw is still closing on a fruit for this long. */
    static final int BITING_TICKS = 4;

    private static final int GIGGLE_TICKS = 50;

    /** A fruit faster than this, in units/s, holds his attention. */
    private static final double LIVELY = 40;

    /** An open mouth strains this many units towards a fruit. */
    private static final double LUNGE = 13;

    private static final Vec DOWNCAST = new Vec(0.3, 0.9);

    Mood mood = Mood.WAITING;

    /** Ticks for which he has been in this mood. */
    int moodTicks;

    double gape;
    double tilt;
    double arms = Mood.WAITING.arms;
    Vec gaze = Vec.ZERO;
    Vec lunge = Vec.ZERO;
    private int boredTicks;
    private int giggleTicks;

    /** He giggles only if he has nothing better to do. */
    void tickle() {
        giggleTicks = GIGGLE_TICKS;
    }

    /** {@code interest} is the unit vector from his eyes to the nearest fruit. */
    void tick(Scene scene, Pose pose, Vec interest) {
        Mood next = feel(scene, pose);
        moodTicks = next == mood ? moodTicks + 1 : 0;
        mood = next;
        int sinceBite = Mood.sinceBite(scene);
        double wantedGape = mood == Mood.CHEWING ? chew(sinceBite) : mood.gape;
        double wantedTilt = mood.tilt
                + switch (mood) {
                    case HUNGRY, WAITING, LICKING -> 12 * interest.y();
                    case CHEWING -> sinceBite < 3 * BITING_TICKS ? -20 : 0;
                    default -> 0;
                };
        Vec wantedGaze =
                switch (mood) {
                    case SULKING -> DOWNCAST;
                    case WAVING -> Vec.ZERO;
                    case DREAMING -> new Vec(-0.5, -0.85);
                    default -> interest;
                };
        gape += (wantedGape - gape) * (wantedGape > gape ? 0.38 : 0.62);
        tilt += (wantedTilt - tilt) * 0.16;
        arms += (mood.arms - arms) * 0.2;
        gaze = gaze.towards(wantedGaze, 0.25);
        lunge = lunge.towards(mood == Mood.HUNGRY ? interest.times(LUNGE) : Vec.ZERO, 0.2);
    }

    private Mood feel(Scene scene, Pose pose) {
        Mood felt = Mood.of(scene, pose);
        boolean still = scene.fruits().stream()
                .allMatch(fruit ->
                        fruit.fate() != Fate.IN_PLAY || fruit.velocity().length() < LIVELY);
        giggleTicks = felt == Mood.WAITING ? Math.max(0, giggleTicks - 1) : 0;
        boredTicks = felt == Mood.WAITING && still && giggleTicks == 0 ? boredTicks + 1 : 0;
        if (giggleTicks > 0) {
            return Mood.GIGGLING;
        }
        return felt == Mood.WAITING ? Mood.bored(boredTicks) : felt;
    }

    private static double chew(int sinceBite) {
        return sinceBite < BITING_TICKS ? 1 : 0.2 * Math.max(0, -Math.sin(sinceBite * 0.42 - 1));
    }
}
