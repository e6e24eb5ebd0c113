package snapjaw.games.rope.view.look;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Bouncer;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Fruit;
import snapjaw.games.rope.model.RopeEvent;
import snapjaw.games.rope.model.RopeInput;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.model.Scenery;

class SquashTest {
    @Test
    void aBounceFlattensAFruitAndRewindingRoundsItAgain() {
        RopeWorld world = new RopeWorld(
                RopeLevel.of(
                        "Bounce",
                        Scenery.CAVE,
                        List.of(
                                Crocodile.eager(new Vec(200, 560)),
                                new Fruit("a", new Vec(640, 200)),
                                new Bouncer(new Vec(640, 400), 120, 0))),
                0);
        Scene first = world.scene();
        Squash squash = new Squash(first);
        while (world.step(RopeInput.IDLE).stream().noneMatch(RopeEvent.Bounced.class::isInstance)) {
            squash.tick(world.scene());
            assertThat(squash.of(world.fruits().getFirst())).isEqualTo(Squash.Dent.NONE);
        }
        squash.tick(world.scene());
        assertThat(squash.of(world.fruits().getFirst()).depth()).isGreaterThan(0.2);

        squash.tick(first);
        assertThat(squash.of(first.fruits().getFirst())).isEqualTo(Squash.Dent.NONE);
    }
}
