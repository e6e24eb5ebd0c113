package snapjaw.games.rope.view.look;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Action;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.Fruit;
import snapjaw.games.rope.model.Rope;
import snapjaw.games.rope.model.RopeInput;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.model.Scenery;

class PostureTest {
    private final RopeWorld world = new RopeWorld(
            RopeLevel.of(
                    "Test",
                    Scenery.CAVE,
                    List.of(
                            Crocodile.eager(new Vec(640, 560)),
                            new Fruit("a", new Vec(640, 200)),
                            new Rope(new Vec(640, 100), "a", 100))),
            0);
    private final Posture posture = new Posture();

    private Set<Mood> play(int ticks, RopeInput input) {
        Set<Mood> seen = EnumSet.noneOf(Mood.class);
        for (int i = 0; i < ticks; i++) {
            world.step(input);
            Scene scene = world.scene();
            posture.tick(scene, scene.poses().getFirst(), new Vec(0, -1));
            seen.add(posture.mood);
        }
        return seen;
    }

    @Test
    void leftWaitingHeFidgetsAndNodsOffButWakesForAFallingFruit() {
        assertThat(play(40 * Field.TICKS_PER_SECOND, RopeInput.IDLE))
                .containsExactlyInAnyOrder(Mood.WAITING, Mood.LICKING, Mood.DREAMING, Mood.WAVING, Mood.DOZING);
        play(10, RopeInput.of(Action.Cut.middleOf(0)));
        assertThat(posture.mood).isEqualTo(Mood.WAITING);
    }

    @Test
    void aGiggleNeverKeepsHisMouthShut() {
        posture.tickle();
        assertThat(play(45, RopeInput.of(Action.Cut.middleOf(0))))
                .containsExactlyInAnyOrder(Mood.GIGGLING, Mood.HUNGRY);
    }
}
