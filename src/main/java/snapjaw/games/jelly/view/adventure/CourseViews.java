package snapjaw.games.jelly.view.adventure;

import java.lang.ref.WeakReference;
import snapjaw.core.Run;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.games.jelly.model.course.Course;
import snapjaw.games.jelly.model.gadgets.Happening;
import snapjaw.games.jelly.model.hero.Controls;
import snapjaw.ui.RunView;

/** Makes the views of runs. Runs of one course share their scenery, so a retry or a jump in a replay is instant. */
public final class CourseViews implements RunView.Maker<Course, Controls, Happening, Adventure> {
    /** Weak, so that the scenery goes with the last screen that shows it. */
    private WeakReference<Scenery> latest = new WeakReference<>(null);

    @Override
    public RunView<Controls, Happening> of(RunView.Host host, Run<Course, Controls, Happening, Adventure> run) {
        return viewOf(host, run.simulation());
    }

    CourseView viewOf(RunView.Host host, Adventure adventure) {
        Scenery scenery = latest.get();
        if (scenery == null || !scenery.isOf(adventure.course())) {
            scenery = new Scenery(adventure.course());
            latest = new WeakReference<>(scenery);
        }
        return new CourseView(host, adventure, scenery);
    }
}
