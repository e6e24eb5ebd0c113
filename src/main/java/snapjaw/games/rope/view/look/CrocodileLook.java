package snapjaw.games.rope.view.look;

import java.util.Comparator;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Fate;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.Pose;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.Scene;

/** Snapjaw, put together from his parts. His own x axis points the way he faces, and angles are degrees. */
final class CrocodileLook {
    /** From the middle of the mouth. */
    private static final Vec HINGE = new Vec(-34, 28);

    private static final Vec FEET = new Vec(-40, 134);

    /** From the hinge, on the upper jaw. */
    private static final Vec NEAR_EYE = new Vec(-11, -54);

    private static final Vec FAR_EYE = new Vec(19, -54);

    private static final double WIDEST = 56;
    private static final double CHIN_DROP = 9;

    /** The jaw is still closing on a fruit for this long, and trembles for this long before it moves by itself. */
    private static final int BITING_TICKS = 4;

    private static final int TELL_TICKS = 45;

    private final int index;
    private final Crocodile toy;
    private final double facing;
    private Mood mood = Mood.WAITING;
    private double gape;
    private double tilt;
    private double arms = 55;
    private Vec gaze = Vec.ZERO;

    CrocodileLook(RopeLevel level, Scene scene) {
        toy = level.all(Crocodile.class).getFirst();
        index = level.toys().indexOf(toy);
        facing = toy.at().x() > Field.WIDTH / 2 ? -1 : 1;
        for (int i = 0; i < 20; i++) {
            tick(scene);
        }
    }

    /** Moves every joint part of the way to where his mood wants it. */
    void tick(Scene scene) {
        Pose pose = scene.poses().get(index);
        mood = Mood.of(scene, pose);
        int sinceBite = Mood.sinceBite(scene);
        Vec interest = scene.fruits().stream()
                .filter(fruit -> fruit.fate() != Fate.EATEN)
                .map(fruit -> fruit.at().minus(toy.at()))
                .min(Comparator.comparingDouble(Vec::length))
                .map(offset -> new Vec(offset.x() * facing, offset.y())
                        .minus(HINGE.plus(NEAR_EYE))
                        .unit())
                .orElse(new Vec(1, 0));
        double wantedGape =
                switch (mood) {
                    case HUNGRY -> 1;
                    case CHEWING -> sinceBite < BITING_TICKS ? 1 : 0.2 * Math.max(0, -Math.sin(sinceBite * 0.42 - 1));
                    case DELIGHTED -> 0.3;
                    case WAITING, SULKING -> 0;
                };
        double wantedTilt =
                switch (mood) {
                    case HUNGRY -> -12 + 12 * interest.y();
                    case WAITING -> 13 * interest.y();
                    case CHEWING -> sinceBite < 12 ? -24 : -4;
                    case DELIGHTED -> -14;
                    case SULKING -> 17;
                };
        double wantedArms =
                switch (mood) {
                    case HUNGRY -> -12;
                    case DELIGHTED -> -25;
                    case CHEWING -> 35;
                    case WAITING -> 55;
                    case SULKING -> 85;
                };
        gape += (wantedGape - gape) * (wantedGape > gape ? 0.38 : 0.62);
        tilt += (wantedTilt - tilt) * 0.16;
        arms += (wantedArms - arms) * 0.2;
        gaze = gaze.towards(mood == Mood.SULKING ? new Vec(0.3, 0.9) : interest, 0.25);
    }

    void draw(Easel easel, Moment moment) {
        Pose pose = moment.scene().poses().get(index);
        boolean timed =
                toy.jaw() != Crocodile.Jaw.EAGER && !moment.scene().outcome().isOver();
        double tremble = timed && pose.countdown() < TELL_TICKS ? 0.07 * (1 + easel.wave(8, 0)) : 0;
        double open = gape + (pose.active() ? -tremble : tremble) + 0.03 * gape * easel.wave(2.2, 0);
        double hop = mood == Mood.DELIGHTED ? -14 * Math.abs(easel.wave(1.3, 0)) : 0;
        double breath = easel.wave(0.4, 0);
        double slump = mood == Mood.SULKING ? tilt / 3 : 0;

        easel.within(toy.at(), 0, () -> {
            easel.g().scale(facing, 1);
            if (toy.at().y() + FEET.y() < Field.WATER + 24) {
                easel.put("croc/perch", FEET.plus(new Vec(-4, 2)), 0);
            }
            easel.g().translate(0, hop);
            drawBody(easel, breath);
            Vec hinge = HINGE.plus(new Vec(0, slump - 1.5 * breath));
            easel.within(hinge, tilt, () -> drawHead(easel, open, Mood.sinceBite(moment.scene())));
        });
        if (timed) {
            Vec behindHead = toy.at().plus(new Vec(-142 * facing, -14));
            ClockLook.draw(easel, behindHead, pose.amount(), pose.active(), 1 + 1.5 * tremble);
        }
    }

    private void drawBody(Easel easel, double breath) {
        boolean excited = mood == Mood.HUNGRY || mood == Mood.DELIGHTED;
        double wag = excited ? 11 * easel.wave(2.6, 0) : 4 * easel.wave(0.45, 1);
        double flap = excited ? 12 * easel.wave(2.6, 1) : 2 * breath;
        easel.put("croc/tail", FEET.plus(new Vec(-32, -18)), wag - (mood == Mood.SULKING ? 20 : 0));
        easel.put("croc/arm", FEET.plus(new Vec(24, -56)), arms - 14 - flap, 0.85, 0.85);
        easel.put("croc/body", FEET, 0, 1 - 0.012 * breath, 1 + 0.018 * breath);
        easel.put("croc/arm", FEET.plus(new Vec(-10, -52)), arms + flap, 0.9, 0.9);
        easel.put("croc/scarf", FEET.plus(new Vec(0, -73 - breath)), 0);
    }

    private void drawHead(Easel easel, double open, int sinceBite) {
        if (open > 0.06) {
            easel.put("croc/mouth", new Vec(0, 3), CHIN_DROP * open, 1, open);
        }
        if (sinceBite < 3 * BITING_TICKS) {
            double swallowed = sinceBite / (3.0 * BITING_TICKS);
            double size = 1 - 0.6 * swallowed;
            easel.put("fruit", new Vec(46 - 20 * swallowed, -20 * open), 55, size, size);
        }
        easel.put("croc/jaw", Vec.ZERO, CHIN_DROP * open);
        double lift = -WIDEST * open;
        easel.within(Vec.ZERO, lift, () -> {
            double cheeks = mood == Mood.CHEWING ? 1 + 0.05 * easel.wave(4, 0) : 1;
            easel.put("croc/head", Vec.ZERO, 0, 1, cheeks);
            easel.put(mood == Mood.SULKING ? "croc/frown" : "croc/smile", Vec.ZERO, 0);
            Vec look = gaze.rotated(-Math.toRadians(tilt + lift));
            drawEye(easel, FAR_EYE, 0.88, look);
            drawEye(easel, NEAR_EYE, 1, look);
            if (mood == Mood.SULKING) {
                double fallen = easel.time() * 1.1 % 1;
                easel.put("croc/tear", NEAR_EYE.plus(new Vec(-6 + 8 * fallen, 20 + 44 * fallen * fallen)), -tilt);
            }
        });
    }

    private void drawEye(Easel easel, Vec at, double size, Vec look) {
        if (mood == Mood.CHEWING || mood == Mood.DELIGHTED) {
            easel.put("croc/lid-happy", at, 0, size, size);
        } else if (mood == Mood.WAITING && (easel.time() + 1) % 3.7 < 0.12) {
            easel.put("croc/lid-shut", at, 0, size, size);
        } else {
            double pupil = size * (mood == Mood.HUNGRY ? 1.2 : 1);
            easel.put("croc/eye", at, 0, size, size);
            easel.put("croc/pupil", at.plus(look.times(6.5 * size)), 0, pupil, pupil);
            if (mood == Mood.SULKING) {
                easel.put("croc/lid-half", at, size < 1 ? 16 : -20, size, size);
            }
        }
    }
}
