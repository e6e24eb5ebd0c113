package snapjaw.games.rope.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.util.Duration;
import org.junit.jupiter.api.Test;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Fruit;
import snapjaw.games.rope.model.Rope;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.Scenery;
import snapjaw.games.rope.model.Star;
import snapjaw.ui.Text;
import snapjaw.ui.WindowTest;

/** The wait before a level in which time is short. */
class RaceTest extends WindowTest {
    private static Round withStarLasting(double seconds) {
        RopeLevel level = RopeLevel.of(
                "Race",
                Scenery.CAVE,
                List.of(
                        Crocodile.eager(new Vec(640, 560)),
                        new Fruit("a", new Vec(640, 300)),
                        new Rope(new Vec(640, 120), "a", 180),
                        new Star(new Vec(640, 430), seconds)));
        return Round.custom(level, 0, () -> {});
    }

    @Test
    void aRaceWaitsToBeLookedAtButNotForAScreenshot() {
        RopeScreen screen = show(host -> {
            RopeScreen paused = new RopeScreen(host, withStarLasting(1));
            paused.pause();
            return paused;
        });
        assertThat(shows(Text.of("rope.look"))).isTrue();
        fx(() -> screen.advance(Duration.seconds(0.5), () -> {}));
        assertThat(read(() -> screen.frame().scene().tick())).isEqualTo(30);
    }

    @Test
    void rewindingToTheStartDoesNotCallALevelARace() {
        RopeScreen screen = show(host -> new RopeScreen(host, withStarLasting(0)));
        fx(() -> screen.advance(Duration.seconds(0.5), () -> {}));
        robot.press(KeyCode.Z);
        await(() -> {
            screen.advance(Duration.seconds(0.1), () -> {});
            return screen.frame().scene().tick() == 0 && !shows(Text.of("rope.rewinding"));
        });
        boolean calledARace = shows(Text.of("rope.look"));
        robot.release(KeyCode.Z);

        assertThat(calledARace).isFalse();
    }
}
