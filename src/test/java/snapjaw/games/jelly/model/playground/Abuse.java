package snapjaw.games.jelly.model.playground;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.soft.Blob;
import snapjaw.games.jelly.model.soft.Material;
import snapjaw.games.jelly.model.soft.Outline;

/** One seeded run of the roughest play: heaps dropped on one spot, hard throws, and sliders at their ends. */
final class Abuse {
    private final Random random;
    private final Playground box = new Playground(Layout.EMPTY);
    private final List<String> faults = new ArrayList<>();

    Abuse(long seed) {
        random = new Random(seed * 7919);
    }

    /** Returns what went wrong. */
    List<String> run() {
        for (int i = random.nextInt(3); i > 0; i--) {
            Vec from = new Vec(random.nextInt(300, 900), random.nextInt(250, 400));
            box.place(new Obstacle(from, random.nextBoolean() ? from : from.plus(new Vec(200, 60))));
        }
        Vec heap = anywhere();
        for (int i = random.nextInt(6, 26); i > 0; i--) {
            int radius = List.of(Mould.MIN_RADIUS, Mould.USUAL_RADIUS, Mould.MAX_RADIUS)
                    .get(random.nextInt(3));
            box.drop(
                    new Mould(Outline.values()[random.nextInt(3)], radius, 0),
                    random.nextBoolean() ? heap : anywhere());
            play(random.nextInt(6));
        }
        for (int round = 0; round < 4; round++) {
            Material material = new Material(end(), end(), end(), end(), end());
            box.tune(new Tuning(material, Tuning.MAX_GRAVITY * end(), 90 * random.nextInt(-2, 3)));
            Toy toy = box.toys().get(random.nextInt(box.toys().size()));
            box.grab(toy, toy.blob().centre());
            box.dragTo(new Vec(random.nextInt(2) * 1280, random.nextInt(2) * 720));
            play(random.nextInt(10, 50));
            box.release();
            play(20);
        }
        play(120);
        faults.addAll(tangles(box));
        return faults;
    }

    private void play(int ticks) {
        for (int i = 0; i < ticks; i++) {
            box.tick();
            for (Toy toy : box.toys()) {
                for (int node = 0; node < Blob.BODIES; node++) {
                    if (!Box.contains(toy.blob().node(node))) {
                        faults.add("outside the box, or NaN: " + toy.blob().node(node));
                    }
                }
            }
        }
    }

    static List<String> tangles(Playground box) {
        List<String> found = new ArrayList<>();
        for (Toy toy : box.toys()) {
            Blob blob = toy.blob();
            if (blob.signedArea() < 0.5 * blob.radius() * blob.radius()) {
                found.add("inside out or crushed at " + blob.centre());
            }
            for (Toy other : box.toys()) {
                for (int node = 0; node < Blob.BODIES && !other.equals(toy); node++) {
                    if (other.blob().encloses(blob.node(node))) {
                        found.add("locked inside another at " + blob.centre());
                    }
                }
            }
        }
        return found;
    }

    private double end() {
        return random.nextInt(2);
    }

    private Vec anywhere() {
        return new Vec(random.nextInt(1280), random.nextInt(720));
    }
}
