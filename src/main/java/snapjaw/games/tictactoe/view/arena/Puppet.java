package snapjaw.games.tictactoe.view.arena;

import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.core.Vec;
import snapjaw.games.tictactoe.bout.Animal;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Sprites;

/** A character made of parts. It breathes, blinks, watches and poses, sitting on the origin and facing right. */
final class Puppet {
    private static final String FACE = "tictactoe/face/";
    private static final Vec SHOULDER = new Vec(42, -62);
    private static final double NECK_Y = -80;
    private static final double HEAD_ABOVE_NECK = 56;
    private static final double PUPIL_REACH = 5.5;
    private static final int BLINK_TICKS = 7;
    private static final int HOP_TICKS = 22;

    /** The share of the way to a new pose that is covered in each tick. */
    private static final double EAGERNESS = 0.2;

    /** How far below the middle of the head the eyes and the mouth are. */
    private record Face(double eyes, double mouth) {}

    private final Animal animal;
    private final Face face;
    private final int blinkPeriod;
    private Mood mood = Mood.CALM;
    private double tilt;
    private double backArm = mood.backArm;
    private double frontArm = mood.frontArm;
    private Vec gaze = Vec.ZERO;
    private Vec watching = Vec.ZERO;
    private int age;
    private int hopped = -HOP_TICKS;

    Puppet(Animal animal) {
        this.animal = animal;
        face = switch (animal) {
            case OTTER, PANDA, MONKEY, TIGER -> new Face(-10, 36);
            case SLOTH, DUCKLING -> new Face(-8, 36);
            case HIPPO -> new Face(-24, 38);
            case FROG -> new Face(-36, 26);
            case OWL -> new Face(-8, 42);
            case SNAPJAW -> new Face(-42, 32);
        };
        // No two blink or breathe in step.
        blinkPeriod = 170 + Math.floorMod(animal.id().hashCode(), 110);
        age = blinkPeriod / 2;
    }

    Animal animal() {
        return animal;
    }

    /** Rasterises every part, so that no change of mood has to. */
    void load(Sprites sprites) {
        Stream.of("body", "head", "arm").forEach(part -> sprites.get(own(part)));
        Stream.of("eyes", "pupils", "shut", "laughing").forEach(part -> sprites.get(FACE + part));
        for (Mood each : Mood.values()) {
            sprites.get(brows(each));
            sprites.get(mouth(each));
        }
    }

    void feel(Mood feeling) {
        mood = feeling;
    }

    Mood mood() {
        return mood;
    }

    void watch(Vec direction) {
        watching = direction.times(PUPIL_REACH);
    }

    void hop() {
        hopped = age;
    }

    void tick() {
        age++;
        double wave = mood == Mood.JOYFUL ? 18 * Math.sin(age * 0.28) : 2 * Math.sin(age * 0.05);
        tilt += (mood.tilt + wave / 2 - tilt) * EAGERNESS;
        backArm += (mood.backArm + wave - backArm) * EAGERNESS;
        frontArm += (mood.frontArm - wave - frontArm) * EAGERNESS;
        gaze = gaze.towards(mood == Mood.SAD ? new Vec(0, PUPIL_REACH) : watching, EAGERNESS);
        if (mood == Mood.JOYFUL && age - hopped > 2 * HOP_TICKS) {
            hop();
        }
    }

    void draw(GraphicsContext g, Sprites sprites) {
        double hop = Math.sin(Math.PI * Math.min(1, (age - hopped) / (double) HOP_TICKS));
        double breath = Math.sin(age * 0.055);
        sprites.get(own("body")).draw(g, 0, 0, 0, 1 - 0.05 * hop, 1 + 0.015 * breath + 0.1 * hop);
        double rise = 1.2 * breath + 9 * hop;
        boolean armsUp = mood == Mood.THINKING || mood == Mood.WORRIED;
        if (!armsUp) {
            drawArms(g, sprites, rise);
        }
        g.save();
        g.translate(gaze.x() * 0.6, NECK_Y - 1.6 * rise + (mood == Mood.SAD ? 8 : 0));
        g.rotate(tilt);
        g.translate(0, -HEAD_ABOVE_NECK);
        drawHead(g, sprites);
        g.restore();
        if (armsUp) {
            drawArms(g, sprites, rise);
        }
    }

    private void drawArms(GraphicsContext g, Sprites sprites, double rise) {
        Sprite arm = sprites.get(own("arm"));
        arm.draw(g, -SHOULDER.x(), SHOULDER.y() - rise, Math.toRadians(backArm), -1, 1);
        arm.draw(g, SHOULDER.x(), SHOULDER.y() - rise, Math.toRadians(-frontArm));
    }

    private void drawHead(GraphicsContext g, Sprites sprites) {
        sprites.get(own("head")).draw(g, 0, 0, 0);
        if (mood == Mood.JOYFUL || age % blinkPeriod < BLINK_TICKS) {
            sprites.get(FACE + (mood == Mood.JOYFUL ? "laughing" : "shut")).draw(g, 0, face.eyes(), 0);
        } else {
            sprites.get(FACE + "eyes").draw(g, 0, face.eyes(), 0);
            sprites.get(FACE + "pupils").draw(g, gaze.x(), face.eyes() + gaze.y(), 0);
        }
        sprites.get(brows(mood)).draw(g, 0, face.eyes(), 0);
        sprites.get(mouth(mood)).draw(g, 0, face.mouth(), 0);
    }

    private String own(String part) {
        return "tictactoe/cast/" + animal.id() + "/" + part;
    }

    private static String brows(Mood feeling) {
        return FACE + "brows-" + feeling.id();
    }

    private String mouth(Mood feeling) {
        return FACE + (animal == Animal.SNAPJAW ? "jaws-" : "mouth-") + feeling.id();
    }
}
