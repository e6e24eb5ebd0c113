package snapjaw.games.jelly.view.adventure;

import java.util.Optional;
import java.util.function.Supplier;
import snapjaw.core.Daily;
import snapjaw.core.Replay;
import snapjaw.core.Run;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.games.jelly.model.course.Course;
import snapjaw.games.jelly.model.gadgets.Happening;
import snapjaw.games.jelly.model.hero.Controls;
import snapjaw.ui.Text;

/**
 * A course as it is about to be played.
 *
 * @param id what its results are recorded under
 * @param solution gives the run that Show me plays. It may be slow or fail, and is called off the UI thread.
 * @param rival a run to race in place of the player's own best
 * @param assisted whether the player has just watched the solution
 */
public record Outing(
        String id,
        Course course,
        Supplier<Replay<Course, Controls>> solution,
        Optional<Replay<Course, Controls>> rival,
        boolean assisted) {
    public static Outing of(String id, Course course, Supplier<Replay<Course, Controls>> solution) {
        return new Outing(id, course, solution, Optional.empty(), false);
    }

    public Outing against(Replay<Course, Controls> ghost) {
        return new Outing(id, course, solution, Optional.of(ghost), assisted);
    }

    Outing afterShowing() {
        return new Outing(id, course, solution, rival, true);
    }

    Run<Course, Controls, Happening, Adventure> start() {
        return Adventure.ENGINE.start(course, 0);
    }

    boolean isDaily() {
        return id.startsWith(Daily.LEVEL_PREFIX);
    }

    /** In the player's language, if it ships with the game. */
    public String title() {
        return isDaily() ? Text.of("jelly.daily") : Text.orElse("jelly.level." + id, course.name());
    }
}
