package snapjaw.games.jelly.view.adventure;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import javafx.geometry.Rectangle2D;
import snapjaw.games.jelly.model.course.Course;
import snapjaw.games.jelly.view.blob.Skins;
import snapjaw.games.jelly.view.land.Land;
import snapjaw.ui.RunView;

/** What is slow to make, and the same for every run of a course. Its two halves are made side by side. */
final class Scenery {
    private static final Executor MAKER =
            task -> Thread.ofPlatform().daemon().name("jelly scenery").start(task);

    private final Course course;
    private final CompletableFuture<Land> land;
    private final CompletableFuture<Skins> skins = CompletableFuture.supplyAsync(Skins::new, MAKER);

    Scenery(Course course) {
        this.course = course;
        land = CompletableFuture.supplyAsync(() -> new Land(course), MAKER);
    }

    boolean isOf(Course other) {
        return course.equals(other);
    }

    /** Rasterises the land that the first frame shows, while the calling thread does other loading. */
    void load(RunView.Host host, Rectangle2D view, Runnable meanwhile) {
        CompletableFuture<Void> ground =
                land.thenAcceptAsync(made -> made.loadGround(host.arcade().art(), view), MAKER);
        meanwhile.run();
        land().loadPictures(host.sprites());
        CompletableFuture.allOf(ground, skins).join();
    }

    Land land() {
        return land.join();
    }

    Skins skins() {
        return skins.join();
    }
}
