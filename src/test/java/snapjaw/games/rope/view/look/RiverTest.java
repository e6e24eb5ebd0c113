package snapjaw.games.rope.view.look;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Crocodile;

class RiverTest {
    @Test
    void noLilyFloatsOverTheCrocodile() {
        assertThat(River.liliesClearOf(Crocodile.eager(new Vec(640, 560)))).hasSize(2);
        assertThat(River.liliesClearOf(Crocodile.eager(new Vec(220, 560)))).containsExactly(1075.0);
        assertThat(River.liliesClearOf(Crocodile.eager(new Vec(950, 560)))).containsExactly(190.0);
    }
}
