package snapjaw.ui.replay;

import java.util.List;
import java.util.function.IntConsumer;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import org.kordamp.ikonli.javafx.FontIcon;
import snapjaw.core.FixedStep;
import snapjaw.ui.Buttons;
import snapjaw.ui.Labels;
import snapjaw.ui.Motion;
import snapjaw.ui.Sliders;
import snapjaw.ui.Text;
import snapjaw.ui.Theme;

/** The bar under a replay: play or pause, where it stands, and how fast it goes. */
final class Transport {
    private static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0);

    /** The thumb moves this rarely, because each move repaints the bar. */
    private static final int TICKS_A_NUDGE = 3;

    private static final Duration NOTICEABLE = Duration.millis(200);

    /** The bar hides the foot of the game, so it fades when the player has only watched for this long. */
    private static final Duration UNTOUCHED = Duration.seconds(2.5);

    private final int lastTick;
    private final IntConsumer seek;
    private final Runnable startedOrStopped;
    private final Button play = Buttons.hud("replay.play", FontAwesomeSolid.PAUSE, this::toggle);
    private final Button pace = Buttons.hud("replay.speed", FontAwesomeSolid.FORWARD, this::cycleSpeed);
    private final Label time = Labels.of("", "replay-time");
    private final Slider position;
    private final HBox bar;
    private final StackPane layer;
    private final PauseTransition patience = new PauseTransition(NOTICEABLE);
    private final Animation retreat;
    private int tick;
    private int speedIndex = SPEEDS.indexOf(1.0);
    private boolean playing = true;

    Transport(int lastTick, IntConsumer seek, Runnable startedOrStopped) {
        this.lastTick = lastTick;
        this.seek = seek;
        this.startedOrStopped = startedOrStopped;
        position = Sliders.of(0, lastTick, 0);
        bar = new HBox(play, position, time, pace);
        retreat = Motion.fade(bar, 0, 300);
        retreat.setDelay(UNTOUCHED);
        patience.setOnFinished(event -> play.setGraphic(new FontIcon(FontAwesomeSolid.HOURGLASS_HALF)));
        bar.hoverProperty().subscribe(this::wake);
        position.setId("replay-position");
        position.setFocusTraversable(false);
        position.setAccessibleText(Text.of("replay.position"));
        position.valueProperty().subscribe((before, dragged) -> {
            if (dragged.intValue() != tick) {
                seek.accept(dragged.intValue());
            }
        });
        position.valueChangingProperty().subscribe((before, held) -> {
            wake();
            startedOrStopped.run();
        });
        // A slider takes the focus when clicked, and would then keep the arrow keys.
        position.focusedProperty().subscribe((before, focused) -> bar.requestFocus());
        HBox.setHgrow(position, Priority.ALWAYS);
        pace.setGraphic(null);
        layer = new StackPane(tag(), bar);
        layer.setAlignment(Pos.BOTTOM_CENTER);
        layer.setPickOnBounds(false);
        layer.getStylesheets().add(Theme.sheet("replay"));
        bar.getStyleClass().add("transport");
        shiftSpeed(0);
        showTime();
        wake();
    }

    /** Once the bar has faded, nothing else tells a replay from a game. */
    private static Label tag() {
        Label tag = Labels.of(Text.of("replay.tag"), "pill", "replay-tag");
        tag.setGraphic(new FontIcon(FontAwesomeSolid.VIDEO));
        StackPane.setAlignment(tag, Pos.TOP_RIGHT);
        return tag;
    }

    Node node() {
        return layer;
    }

    void add(Button button) {
        bar.getChildren().add(button);
    }

    int lastTick() {
        return lastTick;
    }

    int tick() {
        return tick;
    }

    boolean isPlaying() {
        return playing && !position.isValueChanging();
    }

    double speed() {
        return SPEEDS.get(speedIndex);
    }

    void toggle() {
        if (tick >= lastTick) {
            seek.accept(0);
        }
        setPlaying(!playing);
    }

    void setPlaying(boolean wanted) {
        playing = wanted;
        showState();
        wake();
        startedOrStopped.run();
    }

    /** A jump that takes a while shows an hourglass. */
    void setBusy(boolean busy) {
        if (busy) {
            patience.play();
        } else {
            patience.stop();
            showState();
        }
    }

    private void showState() {
        play.setGraphic(new FontIcon(playing ? FontAwesomeSolid.PAUSE : FontAwesomeSolid.PLAY));
    }

    /** Shows the bar: for a while during play, and otherwise for good. */
    void wake() {
        retreat.stop();
        bar.setOpacity(1);
        if (isPlaying() && !bar.isHover()) {
            retreat.play();
        }
    }

    void skip(int ticks) {
        seek.accept(Math.clamp((long) tick + ticks, 0, lastTick));
    }

    void shiftSpeed(int steps) {
        speedIndex = Math.clamp((long) speedIndex + steps, 0, SPEEDS.size() - 1);
        pace.setText(Text.of("replay.times", speed()));
    }

    private void cycleSpeed() {
        shiftSpeed(speedIndex == SPEEDS.size() - 1 ? -speedIndex : 1);
    }

    void showTick(int now) {
        boolean jumped = now != tick + 1;
        tick = now;
        if (jumped || now % TICKS_A_NUDGE == 0 || now == lastTick) {
            position.setValue(now);
            showTime();
        }
        if (now >= lastTick && playing) {
            setPlaying(false);
        }
    }

    private void showTime() {
        time.setText(
                Text.of("ui.fraction", Text.clock(FixedStep.millis(tick)), Text.clock(FixedStep.millis(lastTick))));
    }
}
