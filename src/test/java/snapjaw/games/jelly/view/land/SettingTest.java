package snapjaw.games.jelly.view.land;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import snapjaw.files.Campaign;
import snapjaw.files.Resources;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.games.jelly.model.course.Course;
import snapjaw.games.jelly.model.hero.Controls;

class SettingTest {
    private static final Campaign<Course, Controls> LEVELS = new Campaign<>(Adventure.ENGINE);

    @Test
    void everyLevelHasALookOfItsOwnWhosePicturesExist() {
        List<Setting> settings =
                LEVELS.ids().stream().map(LEVELS::level).map(Setting::of).toList();
        assertThat(settings).doesNotHaveDuplicates().allSatisfy(setting -> {
            String folder = "art/" + Palette.of(setting.light().theme()).folder();
            assertThat(Resources.exists(folder + setting.landmark() + ".svg")).isTrue();
            assertThat(Resources.exists(folder + setting.light().sky() + ".svg"))
                    .isTrue();
        });
    }

    @Test
    void aTintKeepsPixelsPremultiplied() {
        int[] pixels = {0, 0xff000000, 0x80808080, 0x01010101};
        new Tint("#ff0000", "#00ff00", "#0000ff", 1).apply(pixels);
        assertThat(pixels).containsExactly(0, 0xffff0000, 0x8000007f, 0x01000001);
    }
}
