package snapjaw.games.rope.solver;

import java.util.List;
import java.util.stream.IntStream;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Ant;
import snapjaw.games.rope.model.Bouncer;
import snapjaw.games.rope.model.Bubble;
import snapjaw.games.rope.model.Carrier;
import snapjaw.games.rope.model.Crate;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Elastic;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.Fruit;
import snapjaw.games.rope.model.Geometry;
import snapjaw.games.rope.model.MovingThorns;
import snapjaw.games.rope.model.Peg;
import snapjaw.games.rope.model.Portal;
import snapjaw.games.rope.model.Pulley;
import snapjaw.games.rope.model.Ramp;
import snapjaw.games.rope.model.Rope;
import snapjaw.games.rope.model.Seesaw;
import snapjaw.games.rope.model.Slider;
import snapjaw.games.rope.model.Star;
import snapjaw.games.rope.model.Thorns;
import snapjaw.games.rope.model.TimedThorns;
import snapjaw.games.rope.model.Toy;

/** Measures how badly toys overlap each other, the score display or the water. */
final class Layout {
    /** The part of the stage that is free for toys, in units. */
    private static final double SIDE = 40;

    private static final double TOP = 72;
    private static final double BOTTOM = Field.WATER - 12;

    /** Radii, in units, of the room that things take up. */
    private static final double ANCHOR = 20;

    private static final double BAR = 20;
    private static final double GADGET = 48;
    private static final double STAR = 30;

    /** His head, body and perch, measured from his mouth when he faces left. */
    private static final List<Disc> CROCODILE =
            List.of(new Disc(Vec.ZERO, 72), new Disc(new Vec(60, 55), 80), new Disc(new Vec(35, 145), 60));

    private record Disc(Vec at, double radius) {}

    private Layout() {}

    /** In units; zero for a tidy level. */
    static double clutter(List<Toy> toys) {
        double clutter = 0;
        for (int i = 0; i < toys.size(); i++) {
            clutter += clutter(toys.get(i), toys.subList(0, i));
        }
        return clutter;
    }

    /** What one more toy would add. */
    static double clutter(Toy toy, List<Toy> others) {
        List<Disc> discs = footprint(toy);
        double clutter = 0;
        for (Disc disc : discs) {
            clutter = Math.max(
                    clutter, toy instanceof Crocodile ? outside(toy.at(), GADGET) : outside(disc.at, disc.radius));
        }
        for (Toy other : others) {
            if (!mayTouch(toy, other) && !mayTouch(other, toy)) {
                clutter += overlap(discs, footprint(other));
            }
        }
        return clutter;
    }

    /** How far a disc sticks out of the free part of the stage. */
    static double outside(Vec at, double radius) {
        double sideways = Math.max(SIDE - at.x(), at.x() - (Field.WIDTH - SIDE));
        return Math.max(0, radius + Math.max(sideways, Math.max(TOP - at.y(), at.y() - BOTTOM)));
    }

    private static double overlap(List<Disc> some, List<Disc> others) {
        double deepest = 0;
        for (Disc one : some) {
            for (Disc other : others) {
                deepest = Math.max(deepest, one.radius + other.radius - one.at.distance(other.at));
            }
        }
        return deepest;
    }

    /** Solid things rest on each other, thorns join up into hedges, and a fruit can start in a bubble. */
    private static boolean mayTouch(Toy toy, Toy other) {
        return (solid(toy) && solid(other))
                || (toy instanceof Thorns && (other instanceof Thorns || other instanceof TimedThorns))
                || (toy instanceof Fruit && other instanceof Bubble);
    }

    private static boolean solid(Toy toy) {
        return toy instanceof Toy.Hangable || toy instanceof Ramp || toy instanceof Seesaw;
    }

    private static List<Disc> footprint(Toy toy) {
        Vec at = toy.at();
        return switch (toy) {
            case Crocodile it -> {
                double behind = -it.facing();
                yield CROCODILE.stream()
                        .map(disc -> new Disc(at.plus(new Vec(behind * disc.at.x(), disc.at.y())), disc.radius))
                        .toList();
            }
            case Ant it -> List.of();
            case Fruit it -> List.of(new Disc(at, Fruit.RADIUS));
            case Crate it -> List.of(new Disc(at, Math.max(it.width(), it.height()) / 2));
            case Star it -> List.of(new Disc(at, STAR));
            case Rope it -> List.of(new Disc(at, ANCHOR));
            case Elastic it -> List.of(new Disc(at, ANCHOR));
            case Peg it -> List.of(new Disc(at, ANCHOR));
            case Carrier it -> List.of(new Disc(at, ANCHOR));
            case Slider it -> row(at, it.end());
            case Pulley it -> row(at, it.over());
            case Portal it -> List.of(new Disc(at, GADGET), new Disc(it.exit(), GADGET));
            case Bouncer it -> bar(at, it.length(), it.angle());
            case Thorns it -> bar(at, it.length(), it.angle());
            case TimedThorns it -> bar(at, it.length(), it.angle());
            case MovingThorns it ->
                it.spin() == 0 ? bar(at, it.length(), it.angle()) : List.of(new Disc(at, it.length() / 2));
            case Ramp it -> bar(at, it.length(), it.angle());
            case Seesaw it -> bar(at, it.length(), it.angle());
            default -> List.of(new Disc(at, GADGET));
        };
    }

    private static List<Disc> bar(Vec centre, double length, double angle) {
        Vec half = Geometry.heading(angle).times(length / 2);
        return row(centre.minus(half), centre.plus(half));
    }

    private static List<Disc> row(Vec from, Vec to) {
        int gaps = 1 + (int) (from.distance(to) / (1.5 * BAR));
        return IntStream.rangeClosed(0, gaps)
                .mapToObj(i -> new Disc(from.towards(to, (double) i / gaps), BAR))
                .toList();
    }
}
