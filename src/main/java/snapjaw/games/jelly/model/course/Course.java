package snapjaw.games.jelly.model.course;

import java.util.List;
import snapjaw.core.Level;
import snapjaw.core.Require;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.gadgets.Area;
import snapjaw.games.jelly.model.gadgets.Bridge;
import snapjaw.games.jelly.model.gadgets.Plan;
import snapjaw.games.jelly.model.gadgets.Pudding;
import snapjaw.games.jelly.model.hero.Form;

/**
 * A level of the adventure. The format is described in docs/jelly-levels.md.
 *
 * @param par the time to beat, in seconds
 * @param forms the forms that the hero may take here, besides the plain one
 * @param goal the point on the ground where home stands
 * @param berries small pickups, which show the way and add to the score
 * @param abyss the y below which the hero is lost
 */
public record Course(
        int format,
        String name,
        Theme theme,
        int par,
        List<Form> forms,
        Vec start,
        Vec goal,
        double abyss,
        List<Vec> fruits,
        List<Vec> berries,
        List<Ground> ground,
        List<Plan> gadgets,
        List<Waypoint> route)
        implements Level {
    public static final int FORMAT = 1;
    public static final int FRUITS = 3;
    public static final int MAX_BERRIES = 500;
    public static final int MAX_GROUNDS = 100;
    public static final int MAX_GADGETS = 150;
    public static final int MAX_COSTLY = 20;
    public static final int MAX_ALL_CORNERS = 2000;
    public static final int MAX_EDGE = 400_000;

    private static final int MAX_NAME = 40;
    private static final int MAX_WAYPOINTS = 1000;

    /** The scenery. */
    public enum Theme {
        MEADOW,
        GROTTO,
        PEAKS
    }

    public Course {
        Require.format(format, FORMAT);
        Require.that(
                "name",
                !Require.present("name", name).isBlank() && name.length() <= MAX_NAME,
                "problem.name.length",
                MAX_NAME);
        Require.present("theme", theme);
        Require.range("par", par, 1, 3600);
        forms = Require.list("forms", forms, Form.values().length);
        Area.requirePoint("start", start);
        Area.requirePoint("goal", goal);
        Require.range("abyss", abyss, Math.max(start.y(), goal.y()) + 1, Area.REACH);
        fruits = Require.list("fruits", fruits, FRUITS);
        Require.that("fruits", fruits.size() == FRUITS, "problem.entries.exactly", FRUITS);
        fruits.forEach(fruit -> Area.requirePoint("fruits", fruit));
        berries = Require.list("berries", berries, MAX_BERRIES);
        berries.forEach(berry -> Area.requirePoint("berries", berry));
        ground = Require.list("ground", ground, MAX_GROUNDS);
        Require.that("ground", !ground.isEmpty(), "problem.missing");
        int corners = ground.stream().mapToInt(piece -> piece.corners().size()).sum();
        Require.that("ground", corners <= MAX_ALL_CORNERS, "jelly.problem.corners.many", MAX_ALL_CORNERS);
        double edge = ground.stream().mapToDouble(Ground::perimeter).sum();
        Require.that("ground", edge <= MAX_EDGE, "jelly.problem.edge", MAX_EDGE);
        gadgets = Require.list("gadgets", gadgets, MAX_GADGETS);
        for (Class<?> costly : List.of(Pudding.Spec.class, Bridge.Spec.class)) {
            Require.that(
                    "gadgets",
                    gadgets.stream().filter(costly::isInstance).count() <= MAX_COSTLY,
                    "jelly.problem.costly",
                    MAX_COSTLY);
        }
        route = Require.list("route", route, MAX_WAYPOINTS);
    }

    /** The forms that need a key held, each once. */
    public List<Form> specialForms() {
        return forms.stream().distinct().filter(form -> form != Form.PLAIN).toList();
    }

    public Course withFruits(List<Vec> others) {
        return new Course(format, name, theme, par, forms, start, goal, abyss, others, berries, ground, gadgets, route);
    }
}
