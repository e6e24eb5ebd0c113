package snapjaw.bench.rope;

import java.util.Comparator;
import java.util.List;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.Duration;
import snapjaw.bench.FrameTimes;
import snapjaw.bench.Frames;
import snapjaw.bench.Row;
import snapjaw.core.FixedStep;
import snapjaw.games.rope.view.Course;
import snapjaw.games.rope.view.Modes;
import snapjaw.ui.Arcade;
import snapjaw.ui.Screen;
import snapjaw.ui.play.PlayScreen;

/** Frame rates of the rope game's real play screen, going forwards and backwards. */
public final class RopeFrames {
    private static final int ATTEMPT_SECONDS = 60;

    private RopeFrames() {}

    /** The level with the most to draw plays its own solution over and over, ghost hand and all. */
    public static List<Row> busiest() {
        Course.Stop stop = Course.stops().stream()
                .max(Comparator.comparingInt(it -> it.level().toys().size()))
                .orElseThrow();
        System.err.println("frames.rope plays " + stop.id());
        int ticks = Course.CAMPAIGN.solution(stop.id()).orElseThrow().ticks();
        return Frames.againstReference("frames.rope", arcade -> {
            Screen screen = new Modes(arcade, () -> {}).level(stop);
            Timeline again = new Timeline(
                    new KeyFrame(Duration.millis(FixedStep.millis(ticks))),
                    new KeyFrame(Duration.millis(300), event -> {
                        key(arcade, KeyEvent.KEY_PRESSED, KeyCode.S);
                        key(arcade, KeyEvent.KEY_RELEASED, KeyCode.S);
                    }));
            again.setCycleCount(Animation.INDEFINITE);
            screen.animate(again);
            return screen;
        });
    }

    /** The frames of rewinding a minute of the classic level, against those of playing it. */
    public static List<Row> rewinding() {
        FrameTimes forwards = Frames.of(arcade -> new Modes(arcade, () -> {}).classic(1), 3, 5);
        FrameTimes backwards = Frames.of(RopeFrames::rewindingScreen, 1.5, 7);
        return List.of(
                Row.rate("frames.rope.rewind", backwards.perSecond(), forwards.perSecond(), "fps"),
                Row.cost("frames.rope.rewind.slowest", backwards.percentile(0.99), forwards.percentile(0.99), "ms"));
    }

    private static Screen rewindingScreen(Arcade arcade) {
        PlayScreen screen = (PlayScreen) new Modes(arcade, () -> {}).classic(1);
        arcade.screenProperty().subscribe(shown -> {
            if (screen.equals(shown)) {
                screen.advance(Duration.seconds(ATTEMPT_SECONDS), () -> {
                    // Advancing leaves the game frozen, and closing a card sets it going.
                    screen.pause();
                    screen.closeCards();
                    key(arcade, KeyEvent.KEY_PRESSED, KeyCode.Z);
                });
            }
        });
        return screen;
    }

    private static void key(Arcade arcade, EventType<KeyEvent> type, KeyCode code) {
        Event.fireEvent(arcade.window().getScene(), new KeyEvent(type, "", "", code, false, false, false, false));
    }
}
