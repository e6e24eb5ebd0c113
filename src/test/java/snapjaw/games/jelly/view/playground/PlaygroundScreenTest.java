package snapjaw.games.jelly.view.playground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javafx.geometry.VerticalDirection;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.robot.Motion;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.playground.Layout;
import snapjaw.games.jelly.model.playground.Mould;
import snapjaw.games.jelly.model.playground.Preset;
import snapjaw.games.jelly.model.playground.Toy;
import snapjaw.games.jelly.model.playground.Tuning;
import snapjaw.ui.Arcade;
import snapjaw.ui.WindowTest;

class PlaygroundScreenTest extends WindowTest {
    private PlaygroundScreen screen;

    @BeforeEach
    void openEmptyBox() {
        screen = show(host -> new PlaygroundScreen(host, Layout.EMPTY, Arcade::showLobby));
    }

    private void clickAt(double x, double y, MouseButton button) {
        robot.clickOn(onScreen(x, y), Motion.DIRECT, button);
    }

    private Toy dropFrozen() {
        robot.type(KeyCode.SPACE);
        clickAt(400, 300, MouseButton.PRIMARY);
        await(() -> screen.box().toys().size() == 1);
        return read(() -> screen.box().toys().getFirst());
    }

    @Test
    void aClickDropsABlobWhichCanBeSteppedGrabbedAndPopped() {
        Toy toy = dropFrozen();
        assertThat(read(() -> toy.blob().velocity())).isEqualTo(Vec.ZERO);
        robot.type(KeyCode.N);
        await(() -> toy.blob().velocity().y() > 0);
        assertThat(read(() -> toy.blob().velocity().y())).isCloseTo(1300 / 60.0, within(0.5));

        robot.press(MouseButton.PRIMARY).type(KeyCode.SPACE).moveTo(onScreen(900, 200), Motion.DIRECT);
        await(() -> toy.blob().centre().distance(new Vec(900, 200)) < 10);
        robot.type(KeyCode.SPACE).release(MouseButton.PRIMARY);
        await(() -> screen.box().held().isEmpty());
        clickAt(900, 200, MouseButton.SECONDARY);
        await(() -> screen.box().toys().isEmpty());
    }

    @Test
    void undoTakesBackOneChangeAtATimeAndPassesOverStrokesThatChangedNothing() {
        dropFrozen();
        robot.type(KeyCode.DIGIT2);
        clickAt(800, 300, MouseButton.PRIMARY);
        await(() -> screen.box().obstacles().size() == 1);
        Layout made = read(() -> screen.box().layout());
        robot.type(KeyCode.R);
        await(() -> screen.box().toys().isEmpty());
        clickAt(600, 200, MouseButton.SECONDARY);

        robot.type(KeyCode.Z);
        await(() -> screen.box().toys().size() == 1);
        assertThat(read(() -> screen.box().obstacles())).isEqualTo(made.obstacles());
        click("#jelly-toy-undo");
        await(() -> screen.box().obstacles().isEmpty() && screen.box().toys().size() == 1);
    }

    @Test
    void aKeyThatThePlayerChoseDoesNotAlsoUndo() {
        dropFrozen();
        Keymap.DROP.rebind(store.settings(), KeyCode.Z);
        robot.type(KeyCode.Z);
        await(() -> screen.box().toys().size() == 2);
    }

    @Test
    void holdingTheDropKeyPoursAndIsUndoneAtOnce() {
        robot.press(KeyCode.ENTER);
        await(() -> screen.box().toys().size() >= 3);
        robot.release(KeyCode.ENTER).type(KeyCode.Z);
        await(() -> screen.box().toys().isEmpty());
    }

    @Test
    void theWheelSizesNewBlobs() {
        robot.moveTo(onScreen(400, 300), Motion.DIRECT).scroll(10, VerticalDirection.UP);
        Slider size = robot.lookup("#jelly-size").query();
        await(() -> Math.round(size.getValue()) != Mould.USUAL_RADIUS);
        assertThat(dropFrozen().mould().radius()).isNotEqualTo(Mould.USUAL_RADIUS);
    }

    @Test
    void aDragThatStartsOnASliderTunesTheBoxAndDropsNothing() {
        robot.drag("#jelly-gravity").dropTo(onScreen(1270, 400));
        await(() -> screen.box().tuning().gravity() == Tuning.MAX_GRAVITY);
        assertThat(read(() -> screen.box().toys())).isEmpty();
    }

    @Test
    void theMaterialIsNamedWhateverTheSlidersSay() {
        ComboBox<?> presets = robot.lookup("#jelly-presets").queryComboBox();
        fx(() -> presets.getSelectionModel().select(Preset.SOAP.ordinal()));
        assertThat(read(() -> screen.box().tuning().material())).isEqualTo(Preset.SOAP.material());
        assertThat(read(() -> presets.getValue().toString())).isEqualTo("Soap");

        fx(() -> robot.lookup("#jelly-bounce").queryAs(Slider.class).increment());
        assertThat(read(() -> presets.getValue().toString())).isEqualTo("Your own");
    }

    @Test
    void aToolSaysWhatItDoesUntilItIsUsed() {
        Label hint = robot.lookup("#jelly-hint").query();
        robot.type(KeyCode.DIGIT3);
        await(() -> hint.isVisible() && hint.getText().contains("pin"));
        clickAt(400, 300, MouseButton.PRIMARY);
        await(() -> !hint.isVisible());
    }

    @Test
    void aSceneWithARampAndAPictureIsSavedAndOpensAgain(@TempDir Path folder) throws IOException {
        Path photo = folder.resolve("wide.png");
        ImageIO.write(new BufferedImage(900, 7, BufferedImage.TYPE_INT_RGB), "png", photo.toFile());
        robot.type(KeyCode.SPACE, KeyCode.DIGIT2).drag(onScreen(200, 400)).dropTo(onScreen(500, 500));
        fx(() -> arcade.drop(photo));
        await(() -> screen.box().toys().size() == 1 && screen.box().obstacles().size() == 1);
        Layout made = read(() -> screen.box().layout());

        click("#jelly-scenes");
        click("#jelly-scene-save");
        await(() -> robot.lookup("#ui-close").query().isFocused());
        click("#open-pachinko");
        await(() -> screen.box().toys().size() > 1);
        click("#jelly-scenes");
        click("#open-scene-1");
        await(() -> screen.box().obstacles().equals(made.obstacles()));
        assertThat(read(() -> screen.box().toys().getFirst().mould()))
                .isEqualTo(made.blobs().getFirst().mould());
        assertThat(store.saves()
                        .load("jelly", "scene-1", Scene.class)
                        .orElseThrow()
                        .skins())
                .containsOnlyKeys(Wardrobe.FIRST_PICTURE);
    }
}
