package snapjaw.games.runner.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.core.Vec;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.games.runner.model.Section;
import snapjaw.games.runner.model.Stretch;
import snapjaw.games.runner.model.Trail;
import snapjaw.games.runner.model.Tuning;
import snapjaw.ui.art.Sprites;

/** Arrows for a beginner, over each place where the good line jumps or starts to slide. */
final class Cues {
    /** How far above the line an arrow's tip is, in units. */
    private static final double LIFT = 26;

    private record Cue(String picture, Vec at) {}

    private final Sprites sprites;
    private final Map<Section, List<Cue>> known = new WeakHashMap<>();

    Cues(Sprites sprites) {
        this.sprites = sprites;
    }

    void draw(GraphicsContext g, Camera camera, Section section) {
        for (Cue cue : known.computeIfAbsent(section, laid -> along(laid.stretch()))) {
            double x = cue.at().x();
            if (x > camera.x() && camera.sees(x, x)) {
                sprites.get(cue.picture(), 1.25)
                        .draw(g, camera.stageX(x), Camera.stageY(cue.at().y() + LIFT) + 4 * camera.wave(2, 0));
            }
        }
    }

    private static List<Cue> along(Stretch stretch) {
        List<Cue> cues = new ArrayList<>();
        boolean sliding = false;
        for (Vec point : Trail.trace(stretch, stretch.chunk().line())) {
            RunnerInput input = stretch.inputAlong(stretch.chunk().line(), point.x(), Tuning.STEP);
            if (input.jump()) {
                cues.add(new Cue("runner/props/cue-jump", point));
            } else if (input.slide() && !sliding) {
                cues.add(new Cue("runner/props/cue-slide", point));
            }
            sliding = input.slide();
        }
        return cues;
    }
}
