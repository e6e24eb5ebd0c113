package snapjaw.games.jelly.view.adventure;

import java.lang.ref.WeakReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Run;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.games.jelly.model.course.Course;
import snapjaw.games.jelly.model.gadgets.Happening;
import snapjaw.games.jelly.model.hero.Controls;
import snapjaw.games.jelly.view.blob.Skins;
import snapjaw.games.jelly.view.land.Land;
import snapjaw.ui.RunView;

/** Makes the views of runs. Runs of one course share their scenery, so a retry or a jump in a replay is instant. */
public final class CourseViews implements RunView.Maker<Course, Controls, Happening, Adventure> {
    private WeakReference<Stock> latest = new WeakReference<>(null);

    /** A course's scenery, made when it is first needed, which is off the UI thread. */
    private static final class Stock implements Supplier<CourseView.Scenery> {
        private final Course course;
        private CourseView.@Nullable Scenery scenery;

        Stock(Course course) {
            this.course = course;
        }

        @Override
        public synchronized CourseView.Scenery get() {
            if (scenery == null) {
                scenery = new CourseView.Scenery(new Land(course), new Skins());
            }
            return scenery;
        }
    }

    @Override
    public RunView<Controls, Happening> of(RunView.Host host, Run<Course, Controls, Happening, Adventure> run) {
        return viewOf(host, run.simulation());
    }

    CourseView viewOf(RunView.Host host, Adventure adventure) {
        Stock stock = latest.get();
        if (stock == null || !stock.course.equals(adventure.course())) {
            stock = new Stock(adventure.course());
            latest = new WeakReference<>(stock);
        }
        return new CourseView(host, adventure, stock);
    }
}
