package snapjaw.shell.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import snapjaw.core.Size;
import snapjaw.shell.Launch;
import snapjaw.shell.SampleGame;
import snapjaw.ui.Look;
import snapjaw.ui.Placement;
import snapjaw.ui.WindowTest;

class SettingsScreenTest extends WindowTest {
    private static final Look ENGLISH = new Look("en", 100, false);

    @BeforeEach
    void openSettings() {
        arcade.comfort().setLook(ENGLISH);
        show(host -> new SettingsScreen(host, SampleGame.BOTH));
    }

    @Test
    void aWindowThatIsThrownIntoTheCornerAsItOpensGoesBack() {
        fx(() -> {
            arcade.window().setX(300);
            Placement.hold(arcade.window());
            arcade.window().setX(0);
        });
        await(() -> arcade.window().getX() == 300);
    }

    @Test
    void aWindowThatSlipsJustOverTheTopAsItOpensGoesBack() {
        fx(() -> {
            arcade.window().setY(20);
            Placement.hold(arcade.window());
            arcade.window().setY(-8);
        });
        await(() -> arcade.window().getY() == 20);
    }

    @Test
    void theKeyboardSetsVolumesSpeedAndMotion() {
        robot.type(KeyCode.RIGHT, 2)
                .type(KeyCode.TAB)
                .type(KeyCode.LEFT)
                .type(KeyCode.TAB)
                .type(KeyCode.HOME);
        robot.type(KeyCode.TAB).type(KeyCode.SPACE);
        await(() -> arcade.comfort().reducedMotion());
        assertThat(arcade.sound().musicVolume()).isEqualTo(0.5);
        assertThat(arcade.sound().effectsVolume()).isEqualTo(0.95);
        assertThat(arcade.comfort().speed()).isEqualTo(0.5);
    }

    @Test
    void theLookChangesAtOnce() {
        clickAndAwaitRestyling("#settings-text-2");
        assertThat(read(() -> keysButton().getFont().getSize())).isEqualTo(22.5);
        clickAndAwaitRestyling("#settings-highContrast");
        assertThat(read(() -> keysButton().getTextFill())).isEqualTo(Color.BLACK);
        clickAndAwaitRestyling("#settings-language-2");
        assertThat(read(() -> keysButton().getText())).isEqualTo("키 설정");
        assertThat(arcade.comfort().look()).isEqualTo(new Look("ko", 125, true));
    }

    @Test
    void theFrameRateReadoutComesAndGoes() {
        click("#settings-frameRate");
        await(() -> robot.lookup(".frame-rate").tryQuery().isPresent());
        click("#settings-frameRate");
        await(() -> robot.lookup(".frame-rate").tryQuery().isEmpty());
    }

    @Test
    void aKeyThatIsTakenSwapsPlaces() {
        click("#lobby-settings-keys");
        click("#keys-1");
        click("#beta-jump");
        robot.type(KeyCode.DOWN);
        await(() -> SampleGame.JUMP.keys(store.settings()).contains(KeyCode.DOWN));
        assertThat(SampleGame.DUCK.keys(store.settings())).containsExactly(KeyCode.SPACE);
    }

    @Test
    void settingsThatMakeNoSenseCountAsTheUsualOnes() {
        store.settings().put("comfort.speed", "NaN");
        store.settings().put("sound.music", "loud");
        store.settings().put("keys.beta.jump", "ANY");
        store.settings().put("look.textPercent", 9000);
        assertThat(arcade.comfort().speed()).isEqualTo(1);
        assertThat(arcade.sound().musicVolume()).isEqualTo(0.4);
        assertThat(SampleGame.JUMP.keys(store.settings())).containsExactly(KeyCode.SPACE);
        assertThat(arcade.comfort().look()).isEqualTo(ENGLISH);
    }

    @Test
    void theWindowReopensWhereItWasInTheSameLook() {
        Look look = new Look("zh", 112, true);
        fx(() -> memory().follow(arcade.window()));
        resize(1000, 600);
        fx(() -> {
            look.apply();
            arcade.window().setX(70);
            arcade.window().close();
        });
        Stage next = read(Stage::new);
        assertThat(read(() -> memory().restore(next))).contains(new Size(1000, 600));
        assertThat(next.getX()).isEqualTo(70);
        assertThat(memory().look()).isEqualTo(look);
    }

    @Test
    void aPlaceOnADisplayThatHasGoneIsCorrectedAndADamagedOneIgnored() throws IOException {
        Stage next = read(Stage::new);
        Files.writeString(
                home.resolve(WindowMemory.FILE),
                "x=90000\ny=-7000\nwidth=1000\nheight=3\nborderWidth=0\nborderHeight=0");
        assertThat(read(() -> memory().restore(next))).contains(new Size(1000, 540));
        assertThat(read(() -> Screen.getPrimary().getVisualBounds().contains(next.getX(), next.getY(), 1000, 540)))
                .isTrue();
        Files.writeString(home.resolve(WindowMemory.FILE), "x=\\u12");
        assertThat(read(() -> memory().restore(next))).isEqualTo(Optional.empty());
    }

    private WindowMemory memory() {
        return new WindowMemory(home, Launch.SMALLEST_WINDOW);
    }

    private Labeled keysButton() {
        return robot.lookup("#lobby-settings-keys").queryLabeled();
    }

    private void clickAndAwaitRestyling(String selector) {
        var before = read(arcade::screen);
        click(selector);
        await(() -> arcade.screen().isPresent() && !arcade.screen().equals(before));
    }
}
