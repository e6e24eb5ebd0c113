package snapjaw.games.rope.view.look;

import java.util.Comparator;
import java.util.Optional;
import snapjaw.core.Outcome;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Fate;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.Pose;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.Scene;
import snapjaw.ui.art.Ease;

/** Snapjaw, put together from his parts. His own x axis points the way he faces, and angles are degrees. */
final class CrocodileLook {
    /** From the middle of the mouth. */
    private static final Vec HINGE = new Vec(-34, 28);

    private static final Vec FEET = new Vec(-40, 134);
    private static final Vec DREAM = new Vec(-96, -122);

    /** From the hinge, on the upper jaw. */
    private static final Vec NEAR_EYE = new Vec(-11, -54);

    private static final Vec FAR_EYE = new Vec(19, -54);
    private static final Vec CROWN = new Vec(2, -72);

    private static final double WIDEST = 56;
    private static final double CHIN_DROP = 9;
    private static final double TICKLISH_RADIUS = 85;

    /** The jaw trembles for this long before it moves by itself. */
    private static final int TELL_TICKS = 45;

    /** Long enough for his joints to reach their places before he is first seen. */
    private static final int SETTLING_TICKS = 20;

    private final int index;
    private final Crocodile toy;
    private final double facing;
    private final Posture posture = new Posture();

    CrocodileLook(RopeLevel level, Scene scene) {
        toy = level.all(Crocodile.class).getFirst();
        index = level.toys().indexOf(toy);
        facing = toy.facing();
        for (int i = 0; i < SETTLING_TICKS; i++) {
            tick(scene);
        }
    }

    void tick(Scene scene) {
        Vec interest = scene.fruits().stream()
                .filter(fruit -> fruit.fate() != Fate.EATEN)
                .map(fruit -> ownAxes(fruit.at()))
                .min(Comparator.comparingDouble(Vec::length))
                .map(offset -> offset.minus(HINGE.plus(NEAR_EYE)).unit())
                .orElse(new Vec(1, 0));
        posture.tick(scene, scene.poses().get(index), interest);
    }

    private Vec ownAxes(Vec point) {
        Vec offset = point.minus(toy.at());
        return new Vec(offset.x() * facing, offset.y());
    }

    void tickle(Vec at) {
        if (ownAxes(at).distance(HINGE) < TICKLISH_RADIUS) {
            posture.tickle();
        }
    }

    Optional<String> sound() {
        return Optional.of(posture.mood).filter(mood -> posture.moodTicks == 0).map(mood -> switch (mood) {
            case LICKING -> "rope/slurp";
            case DREAMING -> "rope/rumble";
            case DOZING -> "rope/yawn";
            case GIGGLING -> "rope/giggle";
            default -> null;
        });
    }

    private boolean perched() {
        return toy.at().y() + FEET.y() < Field.WATER + 24;
    }

    void draw(Easel easel, Scene scene) {
        Pose pose = scene.poses().get(index);
        boolean timed = toy.jaw() != Crocodile.Jaw.EAGER && !scene.outcome().isOver();
        double tremble = timed && pose.countdown() < TELL_TICKS ? 0.07 * (1 + easel.wave(8, 0)) : 0;
        easel.within(toy.at(), 0, () -> {
            easel.g().scale(facing, 1);
            drawInOwnAxes(easel, scene, perched(), pose.active() ? -tremble : tremble);
        });
        if (timed) {
            Vec behindHead = toy.at().plus(new Vec(-142 * facing, -14));
            ClockLook.draw(easel, behindHead, pose.amount(), pose.active(), 1 + 1.5 * tremble);
        }
    }

    /** With his mouth at the origin, facing right. {@code twitch} is added to how far his jaw is open. */
    void drawInOwnAxes(Easel easel, Scene scene, boolean onPerch, double twitch) {
        double open = posture.gape * (1 + 0.03 * easel.wave(2.2, 0)) + twitch;
        double breath = easel.wave(0.4, 0);
        double slump = Math.max(0, posture.tilt / 3);
        if (onPerch) {
            easel.put("croc/perch", FEET.plus(new Vec(-4, 2)), 0);
        }
        easel.within(new Vec(posture.lunge.x() / 2, hop(easel)), 0, () -> {
            drawBody(easel, breath);
            Vec hinge = HINGE.plus(posture.lunge.times(0.5)).plus(new Vec(0, slump - 1.5 * breath));
            easel.within(hinge, posture.tilt, () -> drawHead(easel, open, scene));
            drawThoughts(easel);
        });
    }

    /** The rings on the water round him, which go over the river. */
    void drawWake(Easel easel) {
        if (!perched()) {
            double swell = 1 + 0.07 * easel.wave(posture.mood.excited() ? 2.6 : 0.4, 0);
            easel.put("croc/wake", new Vec(toy.at().x() + facing * FEET.x(), Field.WATER + 2), 0, 0.8 * swell, swell);
        }
    }

    private double hop(Easel easel) {
        return switch (posture.mood) {
            case DELIGHTED -> -14 * Math.abs(easel.wave(1.3, 0));
            case GIGGLING -> -5 * Math.abs(easel.wave(4, 0));
            default -> 0;
        };
    }

    private void drawBody(Easel easel, double breath) {
        Mood mood = posture.mood;
        double wag = mood.excited() ? 11 * easel.wave(2.6, 0) : 4 * easel.wave(0.45, 1);
        double flap = mood.excited() || mood == Mood.WAVING ? 14 * easel.wave(2.6, 1) : 2 * breath;
        easel.put("croc/tail", FEET.plus(new Vec(-32, -18)), wag - (mood == Mood.SULKING ? 20 : 0));
        easel.put("croc/arm", FEET.plus(new Vec(24, -56)), posture.arms - 14 - flap, 0.85, 0.85);
        easel.put("croc/body", FEET, 0, 1 - 0.012 * breath, 1 + 0.018 * breath);
        easel.put("croc/arm", FEET.plus(new Vec(-10, -52)), posture.arms + flap, 0.9, 0.9);
        easel.put("croc/scarf", FEET.plus(new Vec(0, -73 - breath)), 0);
    }

    private void drawHead(Easel easel, double open, Scene scene) {
        Mood mood = posture.mood;
        if (open > 0.06) {
            easel.put("croc/mouth", new Vec(0, 3), CHIN_DROP * open, 1, open);
        }
        double swallowed = Mood.sinceBite(scene) / (3.0 * Posture.BITING_TICKS);
        if (swallowed < 1) {
            double size = 1 - 0.6 * swallowed;
            easel.put("fruit", new Vec(46 - 20 * swallowed, -20 * open), 55, size, size);
        }
        easel.put("croc/jaw", Vec.ZERO, CHIN_DROP * open);
        double lift = -WIDEST * open;
        easel.within(Vec.ZERO, lift, () -> {
            double cheeks = mood == Mood.CHEWING ? 1 + 0.05 * easel.wave(4, 0) : 1;
            easel.put("croc/head", Vec.ZERO, 0, 1, cheeks);
            easel.put(mood == Mood.SULKING ? "croc/frown" : "croc/smile", Vec.ZERO, 0);
            Vec look = posture.gaze.rotated(-Math.toRadians(posture.tilt + lift));
            drawEye(easel, FAR_EYE, 0.88, look);
            drawEye(easel, NEAR_EYE, 1, look);
            drawTrimmings(easel, scene);
        });
    }

    /** What a mood adds to his face. */
    private void drawTrimmings(Easel easel, Scene scene) {
        if (posture.mood == Mood.SULKING) {
            double fallen = easel.time() * 1.1 % 1;
            easel.put("croc/tear", NEAR_EYE.plus(new Vec(-6 + 8 * fallen, 20 + 44 * fallen * fallen)), -posture.tilt);
        } else if (posture.mood == Mood.LICKING) {
            double along = Math.cos(posture.moodTicks * 0.105);
            easel.put("croc/tongue", new Vec(58 - 30 * along, 6), -22 * along, 1, 0.9 * arrival());
        } else if (scene.outcome() == Outcome.WON && scene.stars() == Field.MAX_STARS) {
            double landed = Ease.POP.at((Mood.sinceBite(scene) - 20) / 16.0);
            easel.put("croc/crown", CROWN.plus(new Vec(0, 60 * (landed - 1))), -8, landed, landed);
        }
    }

    private void drawThoughts(Easel easel) {
        if (posture.mood == Mood.DREAMING) {
            double size = 0.8 * arrival();
            easel.faded(0.85, () -> {
                easel.put("croc/dream", DREAM, 0, size, size);
                easel.put("fruit", DREAM.plus(new Vec(0, 4)), 10 * easel.wave(0.8, 0), 0.55 * size, 0.55 * size);
            });
        }
        for (int i = 0; posture.mood == Mood.DOZING && i < 3; i++) {
            double risen = (0.35 * easel.time() + i / 3.0) % 1;
            double size = Math.sin(Math.PI * risen) * arrival();
            easel.put("croc/snore", new Vec(10 + 44 * risen, -50 - 70 * risen), -12, size * facing, size);
        }
    }

    /** Springs from 0 to 1 as a mood begins. */
    private double arrival() {
        return Ease.POP.at(posture.moodTicks / 12.0);
    }

    private void drawEye(Easel easel, Vec at, double size, Vec look) {
        Mood mood = posture.mood;
        boolean blinking = mood == Mood.WAITING && (easel.time() + 1) % 3.7 < 0.12;
        if (mood.beaming()) {
            easel.put("croc/lid-happy", at, 0, size, size);
        } else if (blinking || mood == Mood.DOZING) {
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
