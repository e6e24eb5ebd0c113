package snapjaw.games.jelly.view.adventure;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.core.Ids;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.hero.Controls;
import snapjaw.games.jelly.model.hero.Form;
import snapjaw.games.jelly.model.hero.Hero;
import snapjaw.games.jelly.model.soft.Blob;
import snapjaw.games.jelly.view.blob.BlobSheet;
import snapjaw.games.jelly.view.blob.Skins;
import snapjaw.games.jelly.view.gadgets.Brush;
import snapjaw.ui.art.Sprites;

/** Draws the hero. Its skin rolls with the body, while its face and its sprout stay upright and act. */
final class HeroView {
    private static final int BLINK_EVERY = 200;
    private static final int BLINK_TICKS = 7;

    // Left alone for so many ticks, it looks about, and then dozes off.
    private static final int BORED_TICKS = 150;
    private static final int SLEEPY_TICKS = 600;

    // In units a second.
    private static final double EAGER_SPEED = 430;
    private static final double SCARY_FALL = 820;

    /** The pictures {@code face-NAME}. Those with open eyes leave the pupils out, since they move. */
    enum Mood {
        CALM(true),
        EAGER(true),
        SCARED(true),
        STERN(true),
        PUFFED(true),
        BLINK(false),
        STRAIN(false),
        GLEE(false);

        private final boolean eyesOpen;

        Mood(boolean eyesOpen) {
            this.eyesOpen = eyesOpen;
        }

        String picture() {
            return "face-" + Ids.of(this);
        }
    }

    private final BlobSheet sheet = new BlobSheet();
    private Vec gaze = Vec.ZERO;
    private double lean;
    private double leanSpeed;
    private Mood passing = Mood.CALM;
    private int passingTicks;
    private int idleTicks;
    private int ticks;

    static void load(Sprites sprites) {
        Stream.of("nub", "twirl", "sprout", "pupils").forEach(part -> sprites.get("jelly/hero/" + part));
        Stream.of(Mood.values()).forEach(mood -> sprites.get("jelly/hero/" + mood.picture()));
    }

    /** Pulls a face for a while. */
    void react(Mood mood, int forTicks) {
        passing = mood;
        passingTicks = forTicks;
    }

    void tick(Hero hero, Optional<Vec> fruitInSight) {
        Vec velocity = hero.blob().velocity();
        Vec going = new Vec(Math.tanh(velocity.x() / 250 + hero.controls().x()), Math.tanh(velocity.y() / 600));
        idleTicks = hero.controls().equals(Controls.IDLE) && velocity.length() < 20 ? idleTicks + 1 : 0;
        if (idleTicks > BORED_TICKS && !isAsleep()) {
            going = new Vec(Math.tanh(6 * Math.sin((idleTicks - BORED_TICKS) / 40.0)), -0.3);
        }
        gaze = gaze.towards(
                fruitInSight.map(fruit -> fruit.minus(hero.centre()).unit()).orElse(going), 0.2);
        leanSpeed += (-velocity.x() / 520 - lean) * 0.09 - leanSpeed * 0.14;
        lean += leanSpeed;
        passingTicks--;
        ticks++;
    }

    void draw(Brush brush, Hero hero, Skins skins, double density) {
        Blob blob = hero.blob();
        GraphicsContext g = brush.g();
        List<Vec> ring = IntStream.range(0, Blob.RING)
                .mapToObj(i -> blob.node(i, brush.blend()))
                .toList();
        Vec centre = blob.node(Blob.RING, brush.blend());
        double width = spread(ring, Vec::x);
        double height = spread(ring, Vec::y);
        if (hero.form() == Form.STICKY) {
            ring.forEach(node -> put(brush, "nub", node, node.minus(centre).angle(), 1, 1));
        }
        Vec crown = centre.plus(new Vec(lean * 10, -height * Hero.RADIUS + 3));
        if (hero.form() == Form.PUFFED) {
            put(brush, "twirl", crown, lean / 2, 0.3 + 0.7 * Math.abs(Math.sin(brush.seconds() * 16)), 1);
        } else if (hero.form() != Form.SLICK) {
            put(brush, "sprout", crown, lean + 0.07 * Math.sin(brush.seconds() * 3), 1, 1);
        }
        sheet.draw(g, density, new BlobSheet.Dressed(blob, skins.hero(hero.form())), brush.blend());

        double scaleX = Math.min(width, 1.2);
        double scaleY = Math.clamp(height, 0.55, 1.2) * (1 + 0.02 * Math.sin(brush.seconds() * 3));
        Vec face = centre.plus(new Vec(gaze.x() * 7 * width, gaze.y() * 5 * height));
        Mood mood = moodOf(hero);
        put(brush, mood.picture(), face, 0, scaleX, scaleY);
        if (mood.eyesOpen) {
            put(brush, "pupils", face.plus(gaze.times(2.4 * scaleY)), 0, scaleX, scaleY);
        }
        if (mood == Mood.BLINK && isAsleep()) {
            drawSnores(brush, crown);
        }
    }

    private boolean isAsleep() {
        return idleTicks > SLEEPY_TICKS;
    }

    private static void drawSnores(Brush brush, Vec crown) {
        for (int i = 0; i < 3; i++) {
            double age = (brush.seconds() / 2.4 + i / 3.0) % 1;
            double size = Math.sin(Math.PI * age) * (0.6 + age);
            brush.sprites()
                    .get("jelly/bits/snore")
                    .draw(brush.g(), crown.x() + 26 + 34 * age, crown.y() - 62 * age, age - 0.4, size, size);
        }
    }

    /** The blob's size along one axis, as a multiple of its size at rest. */
    private static double spread(List<Vec> ring, ToDoubleFunction<Vec> axis) {
        DoubleSummaryStatistics range = ring.stream().mapToDouble(axis).summaryStatistics();
        return (range.getMax() - range.getMin()) / (2 * Hero.RADIUS) + Blob.SKIN;
    }

    private Mood moodOf(Hero hero) {
        if (passingTicks > 0) {
            return passing;
        }
        if (hero.squash() > 0.7) {
            return Mood.STRAIN;
        }
        if (hero.form() == Form.HEAVY || hero.form() == Form.PUFFED) {
            return hero.form() == Form.HEAVY ? Mood.STERN : Mood.PUFFED;
        }
        Vec velocity = hero.blob().velocity();
        if (velocity.y() > SCARY_FALL) {
            return Mood.SCARED;
        }
        if (velocity.length() > EAGER_SPEED) {
            return Mood.EAGER;
        }
        return isAsleep() || ticks % BLINK_EVERY > BLINK_EVERY - BLINK_TICKS ? Mood.BLINK : Mood.CALM;
    }

    private static void put(Brush brush, String part, Vec at, double angle, double scaleX, double scaleY) {
        brush.sprites().get("jelly/hero/" + part).draw(brush.g(), at.x(), at.y(), angle, scaleX, scaleY);
    }
}
