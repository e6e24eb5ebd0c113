package snapjaw.games.rope.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Ant;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.Fruit;
import snapjaw.games.rope.model.Pulley;
import snapjaw.games.rope.model.Rope;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.Scenery;
import snapjaw.games.rope.model.Seesaw;
import snapjaw.games.rope.model.Slider;
import snapjaw.games.rope.model.Star;
import snapjaw.games.rope.model.Toy;
import snapjaw.games.rope.model.Winch;

/** The changes that the editor makes. Each returns a new level, or refuses with the reason. */
final class Edits {
    /** Toys stay between the editor's bars, where they can be reached. */
    private static final double TOP = 80;

    private static final double BOTTOM = 620;

    private Edits() {}

    static RopeLevel starter(String name) {
        return RopeLevel.of(
                name,
                Scenery.MORNING,
                List.of(
                        Crocodile.eager(new Vec(640, 560)),
                        new Fruit("a", new Vec(640, 280)),
                        new Rope(new Vec(640, 120), "a", 160),
                        new Star(new Vec(640, 400), 0)));
    }

    /** A point within reach, in whole units. */
    static Vec inside(Vec point) {
        return new Vec(Math.rint(Math.clamp(point.x(), 0, Field.WIDTH)), Math.rint(Math.clamp(point.y(), TOP, BOTTOM)));
    }

    private static RopeLevel withToys(RopeLevel level, List<Toy> toys) {
        return RopeLevel.of(level.name(), level.scenery(), toys);
    }

    static RopeLevel add(RopeLevel level, Toy toy) {
        return withToys(
                level, Stream.concat(level.toys().stream(), Stream.of(toy)).toList());
    }

    /** A fruit or a crate takes its ropes along. */
    static RopeLevel remove(RopeLevel level, int index) {
        List<Toy> toys = new ArrayList<>(level.toys());
        if (toys.remove(index) instanceof Toy.Hangable load) {
            toys.removeIf(toy -> toy instanceof Toy.Tied && Fields.of(toy).containsValue(load.id()));
        }
        return withToys(level, toys);
    }

    /** Ropes whose ends have moved keep the slack, or the stretch, that they had, and ants stay on their anchors. */
    static RopeLevel replace(RopeLevel level, int index, Toy changed) {
        List<Toy> toys = new ArrayList<>(level.toys());
        toys.set(index, changed);
        RopeLevel moved = withToys(level, toys);
        for (int i = 0; i < toys.size(); i++) {
            Toy toy = toys.get(i);
            if (toy instanceof Toy.Tied && !(toy instanceof Pulley)) {
                double growth = span(moved, toy) - span(level, level.toys().get(i));
                toys.set(i, growth == 0 ? toy : lengthened(toy, growth));
            } else if (toy instanceof Ant
                    && i != index
                    && toy.at().equals(anchor(level.toys().get(index)))) {
                toys.set(i, Fields.with(toy, Map.of("at", anchor(changed))));
            }
        }
        return withToys(level, toys);
    }

    private static Toy lengthened(Toy toy, double growth) {
        double length = Math.clamp(
                Math.round(10 * (Fields.number(toy, "length") + growth)) / 10.0, Field.MIN_LENGTH, Field.MAX_LENGTH);
        return toy instanceof Winch winch
                ? new Winch(
                        winch.at(),
                        winch.to(),
                        length,
                        Math.min(winch.shortest(), length),
                        Math.max(winch.longest(), length))
                : Fields.with(toy, Map.of("length", length));
    }

    /** Where a toy's rope starts. */
    static Vec anchor(Toy toy) {
        return toy instanceof Slider slider ? slider.at().towards(slider.end(), slider.start()) : toy.at();
    }

    private static double span(RopeLevel level, Toy tied) {
        return anchor(tied).distance(load(level, ((Toy.Tied) tied).to()).at());
    }

    static Toy load(RopeLevel level, String id) {
        return level.toys().stream()
                .filter(toy -> toy instanceof Toy.Hangable load && load.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** The ids of the fruits and crates, nearest first. */
    static List<String> loadsNear(RopeLevel level, Vec point) {
        return level.all(Toy.Hangable.class).stream()
                .map(Toy.Hangable::id)
                .sorted(Comparator.comparingDouble(id -> load(level, id).at().distance(point)))
                .toList();
    }

    /** The place near the middle that is furthest from any toy. */
    static Vec freePlace(RopeLevel level) {
        return IntStream.range(0, 28)
                .mapToObj(i -> new Vec(280 + 100 * (i % 7), 160 + 100 * Math.floorDiv(i, 7)))
                .max(Comparator.comparingDouble(place -> level.toys().stream()
                        .mapToDouble(toy -> Math.min(200, toy.at().distance(place)))
                        .min()
                        .orElseThrow()))
                .orElseThrow();
    }

    static String freeId(RopeLevel level) {
        List<String> taken = loadsNear(level, Vec.ZERO);
        return IntStream.iterate(10, n -> n + 1)
                .mapToObj(n -> Integer.toString(n, Character.MAX_RADIX))
                .filter(id -> !taken.contains(id))
                .findFirst()
                .orElseThrow();
    }

    /** The next of a choice's values, and the first after the last. */
    static <E extends Enum<E>> E after(E value) {
        E[] all = value.getDeclaringClass().getEnumConstants();
        return all[(value.ordinal() + 1) % all.length];
    }

    static Toy movedTo(Toy toy, Vec at) {
        Vec shift = inside(at).minus(toy.at());
        return Fields.withPoints(toy, point -> inside(point.plus(shift)));
    }

    /** Turns a toy's own angle or, if it has none, swings its other points round the first. */
    static Toy turned(Toy toy, double degrees) {
        if (Fields.of(toy).containsKey("angle")) {
            return facing(toy, "angle", Fields.number(toy, "angle") + degrees);
        }
        return Fields.withPoints(
                toy, point -> inside(toy.at().plus(point.minus(toy.at()).rotated(Math.toRadians(degrees)))));
    }

    static Toy facing(Toy toy, String field, double degrees) {
        double limit = toy instanceof Seesaw ? Seesaw.TILT : 180;
        return Fields.with(toy, Map.of(field, Math.clamp(Math.IEEEremainder(degrees, 360), -limit, limit)));
    }
}
