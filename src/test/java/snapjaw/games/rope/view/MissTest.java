package snapjaw.games.rope.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Fruit;
import snapjaw.games.rope.model.RopeInput;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.model.Scenery;

class MissTest {
    @ParameterizedTest
    @CsvSource({"640, rope.miss.shut", "710, rope.miss.close", "900, rope.fate.sunk"})
    void aFruitThatFallsPastAShutJawIsExplainedByHowNearItCame(double x, String key) {
        Crocodile shut = new Crocodile(new Vec(640, 560), Crocodile.Jaw.TIMED, 1, 30);
        RopeLevel level = RopeLevel.of("Drop", Scenery.CAVE, List.of(shut, new Fruit("a", new Vec(x, 300))));
        RopeWorld world = new RopeWorld(level, 0);
        List<Scene> scenes = new ArrayList<>();
        while (!world.outcome().isOver()) {
            world.step(RopeInput.IDLE);
            scenes.add(world.scene());
        }
        assertThat(Miss.textKey(level, scenes)).isEqualTo(key);
    }
}
