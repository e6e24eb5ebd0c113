package snapjaw.ui.art;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.image.Image;
import org.junit.jupiter.api.Test;
import snapjaw.ui.WindowTest;

class ArtTest extends WindowTest {
    private static final double SMALL_WINDOW = 0.1;

    private final Art art = new Art(new SimpleDoubleProperty(SMALL_WINDOW));

    @Test
    void aGameCrowdsOutItsOwnOldPicturesButNotTheLobbys() {
        Image logo = art.image("lobby/logo", 50, 50, false);
        Image icon = art.image("icon", 50, 50, false);
        assertThat(art.image("icon", 50, 50, false)).isSameAs(icon);
        for (int side = 100; side < 120; side++) {
            art.image("icon", side, side, false);
        }
        assertThat(art.image("icon", 50, 50, false)).isNotSameAs(icon);
        assertThat(art.image("lobby/logo", 50, 50, false)).isSameAs(logo);
    }

    @Test
    void forgettingTheGamesKeepsTheirCabinets() {
        Image cabinet = art.image("rope/cabinet", 50, 50, false);
        Image icon = art.image("icon", 50, 50, false);
        art.forgetGames();
        assertThat(art.image("rope/cabinet", 50, 50, false)).isSameAs(cabinet);
        assertThat(art.image("icon", 50, 50, false)).isNotSameAs(icon);
    }

    @Test
    void theLobbysLargePicturesGoOnceTheWindowHasShrunk() {
        SimpleDoubleProperty zoom = new SimpleDoubleProperty(1);
        Art shrinking = new Art(zoom);
        Image large = shrinking.image("rope/cabinet", 300, 300, false);
        zoom.set(0.1);
        shrinking.forgetGames();
        zoom.set(1);
        assertThat(shrinking.image("rope/cabinet", 300, 300, false)).isNotSameAs(large);
    }
}
