package snapjaw.games.runner.view;

import java.util.Optional;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import snapjaw.games.runner.model.Lesson;
import snapjaw.store.Settings;
import snapjaw.ui.Labels;
import snapjaw.ui.play.Control;
import snapjaw.ui.play.HelpCard;

/** One line at the top of the stage, with a key that taps itself: a lesson, or news of a mission. */
final class Coach {
    private static final int NEWS_TICKS = 170;
    private static final int TAP_TICKS = 50;
    private static final int PRESS_TICKS = 9;

    private final Settings settings;
    private final Label keycap = Labels.of("", "keycap");
    private final Label line = Labels.of("", "pill", "coach");
    private String news = "";
    private int newsTicks;
    private int ticks;

    Coach(Settings settings) {
        this.settings = settings;
        line.setVisible(false);
        line.setMouseTransparent(true);
        StackPane.setAlignment(line, Pos.TOP_CENTER);
        StackPane.setMargin(line, new Insets(118, 0, 0, 0));
    }

    Node node() {
        return line;
    }

    void tell(String words) {
        news = words;
        newsTicks = NEWS_TICKS;
    }

    void hush() {
        newsTicks = 0;
        line.setVisible(false);
    }

    void tick(Optional<Lesson> lesson) {
        ticks++;
        newsTicks = Math.max(0, newsTicks - 1);

        line.setVisible(lesson.isPresent() || newsTicks > 0);
        line.setText(lesson.map(shown -> Names.words("lesson", shown)).orElse(news));
        Optional<Control> control = lesson.flatMap(Coach::controlFor);
        line.setGraphic(control.isPresent() ? keycap : null);
        control.ifPresent(shown -> {
            keycap.setText(HelpCard.keyNames(shown, settings));
            keycap.setTranslateY(isPressed(lesson.orElseThrow(), ticks % TAP_TICKS / PRESS_TICKS) ? 4 : -2);
        });
    }

    private static Optional<Control> controlFor(Lesson lesson) {
        return switch (lesson) {
            case JUMP, DOUBLE_JUMP, PIT, RISK, FLIGHT -> Optional.of(RunnerScreen.JUMP);
            case SLIDE, DIVE -> Optional.of(RunnerScreen.SLIDE);
            case ENERGY, LETTERS, FALLING, FLIER, MOVING, SPRING, CRUMBLING -> Optional.empty();
        };
    }

    private static boolean isPressed(Lesson lesson, int beat) {
        return switch (lesson) {
            case DOUBLE_JUMP, RISK -> beat == 0 || beat == 2;
            case SLIDE, DIVE, FLIGHT -> beat < 4;
            default -> beat == 0;
        };
    }
}
