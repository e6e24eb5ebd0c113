package snapjaw.games.jelly.view.adventure;

import java.util.Optional;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Cancellation;
import snapjaw.core.Replay;
import snapjaw.core.Run;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.games.jelly.model.course.Course;
import snapjaw.games.jelly.model.gadgets.Happening;
import snapjaw.games.jelly.model.hero.Controls;
import snapjaw.ui.Arcade;
import snapjaw.ui.Screen;
import snapjaw.ui.replay.ReplayScreen;

/** What Show me plays: a solution, from the tick at which it passes the player's last flower. */
record Showing(Replay<Course, Controls> solution, int fromTick) {
    /** From the start if there is no flower, or the solution goes another way. Slow: call it off the UI thread. */
    static Showing of(Replay<Course, Controls> solution, Optional<Vec> flower) {
        return new Showing(solution, flower.map(at -> arrival(solution, at)).orElse(0));
    }

    private static int arrival(Replay<Course, Controls> solution, Vec flower) {
        Run<Course, Controls, Happening, Adventure> run = Adventure.ENGINE.start(solution.level(), solution.seed());
        while (run.tick() < solution.ticks()
                && run.simulation().arrivalAt(flower).isEmpty()) {
            Cancellation.check();
            run.step(solution.inputAt(run.tick(), Controls.IDLE));
        }
        return run.simulation().arrivalAt(flower).orElse(0);
    }

    /** The viewer seeks only once it is on stage, since until then the loading thread reads its run. */
    void openIn(Arcade arcade, Screen viewer) {
        if (fromTick > 0) {
            arcade.screenProperty().addListener(new ChangeListener<>() {
                @Override
                public void changed(
                        ObservableValue<? extends @Nullable Screen> screen,
                        @Nullable Screen left,
                        @Nullable Screen shown) {
                    screen.removeListener(this);
                    if (viewer.equals(shown) && shown instanceof ReplayScreen<?, ?, ?, ?> replay) {
                        replay.seek(fromTick);
                    }
                }
            });
        }
        arcade.show(viewer);
    }
}
