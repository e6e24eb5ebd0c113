package snapjaw.ui.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;
import snapjaw.core.Vec;
import snapjaw.ui.Arcade;
import snapjaw.ui.WindowTest;

/** The input faults that players report, ruled out for every real-time game at once. */
class RealTimeScreenTest extends WindowTest {
    private static final Control JUMP = Control.of("replay.play", KeyCode.SPACE);
    private static final Control SLIDE = Control.of("replay.slower", KeyCode.DOWN);

    private Probe game;

    private static final class Probe extends RealTimeScreen {
        private final List<Vec> pointed = new ArrayList<>();
        private int ticks;
        private int jumps;
        private boolean sliding;

        Probe(Arcade arcade) {
            super(arcade, "lobby");
        }

        @Override
        protected void tick() {
            ticks++;
            jumps += keys.pressed(JUMP) ? 1 : 0;
            sliding = keys.held(SLIDE);
        }

        @Override
        protected void pointer(MouseEvent event, Vec at) {
            if (event.isPrimaryButtonDown()) {
                pointed.add(at);
            }
        }

        @Override
        protected void draw(GraphicsContext g, double blend) {}

        @Override
        protected Help help() {
            return new Help(List.of(), List.of(JUMP, SLIDE));
        }

        @Override
        protected void retry() {}
    }

    @BeforeEach
    void start() {
        game = show(Probe::new);
    }

    @Test
    void aSlowedGameSaysSo() {
        assertThat(read(() -> shows("100%"))).isFalse();
        arcade.comfort().setSpeed(0.75);
        show(Probe::new);
        assertThat(read(() -> shows("75%"))).isTrue();
    }

    @Test
    void aTapBetweenTwoTicksIsOneJump() {
        fx(() -> {
            fire(KeyEvent.KEY_PRESSED, KeyCode.SPACE);
            fire(KeyEvent.KEY_RELEASED, KeyCode.SPACE);
        });
        assertThat(jumpsAfterAFewTicks()).isEqualTo(1);
    }

    @Test
    void keyRepeatIsOneJump() {
        JUMP.rebind(store.settings(), KeyCode.Z);
        for (int repeat = 0; repeat < 10; repeat++) {
            fx(() -> fire(KeyEvent.KEY_PRESSED, KeyCode.Z));
            assertThat(jumpsAfterAFewTicks()).isEqualTo(1);
        }
    }

    @Test
    void losingTheFocusPausesAndLetsGoOfARemappedKey() {
        SLIDE.rebind(store.settings(), KeyCode.Q);
        fx(() -> fire(KeyEvent.KEY_PRESSED, KeyCode.Q));
        await(() -> game.sliding);
        fx(() -> arcade.window().setIconified(true));
        await(game::isPaused);
        fx(() -> arcade.window().setIconified(false));
        fx(game::closeCards);
        jumpsAfterAFewTicks();
        assertThat(read(() -> game.sliding)).isFalse();
    }

    @Test
    void afterClickingResumeSpaceJumps() {
        click("#ui-pause");
        click("#ui-resume");
        robot.type(KeyCode.SPACE);
        assertThat(jumpsAfterAFewTicks()).isEqualTo(1);
        assertThat(read(game::isPaused)).isFalse();
    }

    @Test
    void aPausedGameNeitherTicksNorFeelsASwipe() {
        robot.type(KeyCode.ESCAPE);
        int ticks = read(() -> game.ticks);
        robot.moveTo(onScreen(100, 360), Motion.DIRECT).press(MouseButton.PRIMARY);
        robot.moveTo(onScreen(1100, 360), Motion.DIRECT).release(MouseButton.PRIMARY);
        assertThat(read(() -> game.ticks)).isEqualTo(ticks);
        assertThat(read(() -> game.pointed)).isEmpty();
    }

    @Test
    void escapePausesEvenFromAList() {
        fx(() -> {
            ListView<String> list = new ListView<>();
            game.table.getChildren().add(list);
            list.requestFocus();
        });
        click(".list-view");
        robot.type(KeyCode.ESCAPE);
        assertThat(read(game::isPaused)).isTrue();
    }

    @Test
    void aDragThatStartsOnAButtonBelongsToIt() {
        robot.moveTo("#ui-retry", Motion.DIRECT).press(MouseButton.PRIMARY);
        robot.moveTo(onScreen(600, 400), Motion.DIRECT).release(MouseButton.PRIMARY);
        assertThat(read(() -> game.pointed)).isEmpty();
    }

    @Test
    void thePointerIsTrueInAnUltrawideWindow() {
        resize(3440, 1440);
        // The stage is twice its size there, with 440 pixels of margin on each side.
        robot.clickOn(440 + 20, 1440 - 20, MouseButton.PRIMARY);
        await(() -> !game.pointed.isEmpty());
        assertThat(read(() -> game.pointed.getFirst().distance(new Vec(10, 710))))
                .isLessThan(1);
    }

    @Test
    void aScreenThatWasLeftStopsTicking() {
        await(() -> game.ticks > 0);
        Probe left = game;
        game = show(Probe::new);
        int ticks = read(() -> left.ticks);
        jumpsAfterAFewTicks();
        assertThat(read(() -> left.ticks)).isEqualTo(ticks);
    }

    private int jumpsAfterAFewTicks() {
        int from = read(() -> game.ticks);
        await(() -> game.ticks > from + 2);
        return read(() -> game.jumps);
    }

    private void fire(EventType<KeyEvent> type, KeyCode key) {
        Event.fireEvent(
                arcade.window().getScene().getFocusOwner(),
                new KeyEvent(type, "", "", key, false, false, false, false));
    }
}
