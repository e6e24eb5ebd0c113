package snapjaw.games.rope.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Ant;
import snapjaw.games.rope.model.Carrier;
import snapjaw.games.rope.model.Crate;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Geometry;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.Slider;
import snapjaw.games.rope.model.Toy;

/**
 * A place where a toy can be taken hold of.
 *
 * @param toy the toy's index
 * @param dragged the toy once this grip is at another point
 */
record Grip(int toy, Kind kind, Vec at, Function<Vec, Toy> dragged) {
    static final double GRID = 20;
    static final double ANGLE_STEP = 15;

    private static final double KNOB_REACH = 20;
    private static final double BODY_REACH = 38;

    /** What dragging does. */
    enum Kind {
        /** Moves the whole toy. */
        BODY,
        /** Moves one of its other points. */
        POINT,
        TURN,
        /** Ties its rope to another fruit or crate. */
        KNOT
    }

    /** What a press takes: a knob of the selected toy, or else the nearest toy. */
    static Optional<Grip> under(Vec point, RopeLevel level, int selected, boolean snap) {
        Optional<Grip> knob = knobs(level, selected, snap).stream()
                .filter(grip -> grip.at.distance(point) < KNOB_REACH)
                .min(Comparator.comparingDouble(grip -> grip.at.distance(point)));
        return knob.or(() -> IntStream.range(0, level.toys().size())
                .boxed()
                .filter(index -> distance(level.toys().get(index), point) < BODY_REACH)
                .min(Comparator.comparingDouble(index -> distance(level.toys().get(index), point)))
                .map(index -> body(level, index, snap)));
    }

    static Grip body(RopeLevel level, int index, boolean snap) {
        Toy toy = level.toys().get(index);
        return new Grip(index, Kind.BODY, toy.at(), to -> Edits.movedTo(toy, snapped(to, snap)));
    }

    private static double distance(Toy toy, Vec point) {
        // Not instanceof patterns: before this switch, JDK 21's compiler turns them into invalid bytecode.
        if (Fields.named(toy, Double.class).containsAll(List.of("length", "angle"))) {
            Vec heading = Geometry.heading(Fields.number(toy, "angle"));
            return point.distance(Geometry.nearestOnBar(toy.at(), heading, Fields.number(toy, "length"), point));
        }
        return switch (toy) {
            case Crocodile big -> point.distance(big.at().plus(new Vec(0, 30))) / 2.4;
            case Crate crate -> point.distance(crate.at()) / Math.max(1, (crate.width() + crate.height()) / 140);
            case Slider slider -> point.distance(point.nearestOn(slider.at(), slider.end()));
            // An ant sits on top of the anchor that it shares.
            case Ant ant -> point.distance(ant.at().plus(new Vec(0, -26)));
            default ->
                Fields.named(toy, Vec.class).stream()
                        .mapToDouble(name -> point.distance(Fields.get(toy, name, Vec.class)))
                        .min()
                        .orElseThrow();
        };
    }

    /** The knobs that a toy shows while it is selected; none for a negative index. */
    static List<Grip> knobs(RopeLevel level, int index, boolean snap) {
        if (index < 0) {
            return List.of();
        }
        Toy toy = level.toys().get(index);
        List<Grip> knobs = new ArrayList<>();
        Fields.of(toy).forEach((name, value) -> {
            if (value instanceof Vec point && !name.equals("at")) {
                knobs.add(new Grip(index, Kind.POINT, point, to -> Fields.with(toy, Map.of(name, snapped(to, snap)))));
            } else if (name.equals("angle") || name.equals("exitAngle")) {
                knobs.add(turn(index, toy, name, snap));
            } else if (name.equals("to") || name.equals("other")) {
                Vec anchor = name.equals("to") ? Edits.anchor(toy) : Fields.get(toy, "over", Vec.class);
                Vec knot = anchor.towards(Edits.load(level, (String) value).at(), 0.6);
                knobs.add(new Grip(
                        index,
                        Kind.KNOT,
                        knot,
                        to -> Fields.with(
                                toy, Map.of(name, Edits.loadsNear(level, to).getFirst()))));
            }
        });
        if (toy instanceof Carrier carrier) {
            IntStream.range(0, carrier.path().size()).forEach(leg -> knobs.add(waypoint(index, carrier, leg, snap)));
        }
        return knobs;
    }

    private static Grip turn(int index, Toy toy, String field, boolean snap) {
        Vec hub = Fields.get(toy, field.equals("angle") ? "at" : "exit", Vec.class);
        double arm = Fields.of(toy).get("length") instanceof Double length ? length / 2 + 26 : 78;
        double step = snap ? ANGLE_STEP : 1;
        return new Grip(
                index,
                Kind.TURN,
                hub.plus(Geometry.heading(Fields.number(toy, field)).times(arm)),
                to -> Edits.facing(
                        toy,
                        field,
                        step * Math.round(Math.toDegrees(to.minus(hub).angle()) / step)));
    }

    private static Grip waypoint(int index, Carrier carrier, int leg, boolean snap) {
        return new Grip(index, Kind.POINT, carrier.path().get(leg), to -> {
            List<Vec> path = new ArrayList<>(carrier.path());
            path.set(leg, snapped(to, snap));
            return Fields.with(carrier, Map.of("path", path));
        });
    }

    static Vec snapped(Vec point, boolean snap) {
        return Edits.inside(
                snap ? new Vec(Math.rint(point.x() / GRID), Math.rint(point.y() / GRID)).times(GRID) : point);
    }
}
