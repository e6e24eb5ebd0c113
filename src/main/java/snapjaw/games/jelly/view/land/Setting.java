package snapjaw.games.jelly.view.land;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import snapjaw.files.Json;
import snapjaw.games.jelly.model.course.Course;

/**
 * The hour, the weather and the view that set a course apart from the rest of its world. They are listed beside the
 * levels and not in them, so that a change of scenery never costs a player their ghost.
 *
 * @param landmark the picture that stands on the horizon
 */
record Setting(Light light, String landmark) {
    /**
     * One look of a world.
     *
     * @param sky the picture of the furthest strip. The world's own takes the tint of the distance.
     * @param distance the tint of the scenery behind the course
     * @param ground the tint of the ground and its plants
     */
    record Light(Course.Theme theme, String sky, Air air, Tint distance, Tint ground) {
        Light {
            distance = Objects.requireNonNullElse(distance, Tint.NONE);
            ground = Objects.requireNonNullElse(ground, Tint.NONE);
        }
    }

    private record Entry(String name, String light, String landmark) {}

    private record Table(Map<String, Light> lights, List<Entry> levels) {
        Light lightOf(Entry entry) {
            return Objects.requireNonNull(lights.get(entry.light()), entry.light());
        }
    }

    /** A course that is not listed looks like the first of its world. */
    static Setting of(Course course) {
        Table table = Json.resource("levels/jelly/settings.json", Table.class);
        List<Entry> world = table.levels().stream()
                .filter(entry -> table.lightOf(entry).theme() == course.theme())
                .toList();
        Entry own = world.stream()
                .filter(entry -> entry.name().equals(course.name()))
                .findFirst()
                .orElse(world.getFirst());
        return new Setting(table.lightOf(own), "landmark-" + own.landmark());
    }
}
