package snapjaw.games.runner.view;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.core.Replay;
import snapjaw.core.Vec;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.games.runner.model.RunnerLevel;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Tuning;
import snapjaw.ui.Text;
import snapjaw.ui.art.Ease;
import snapjaw.ui.art.Sprites;

/** An earlier run, simulated again beside the live one. */
final class Ghost {
    private static final double OPACITY = 0.45;

    /** Out of view, it is shown as a head this far inside the window's edge. */
    private static final double EDGE = 44;

    private static final double NAME_RANGE = 70;

    private final Replay<RunnerLevel, RunnerInput> replay;
    private final RunnerSimulation simulation;
    private final Figure figure;
    private int tick;

    Ghost(Sprites sprites, Replay<RunnerLevel, RunnerInput> replay) {
        this.replay = replay;
        simulation =
                RunnerSimulation.ENGINE.start(replay.level(), replay.seed()).simulation();
        figure = new Figure(sprites, simulation);
    }

    void tick() {
        figure.tick(tick < replay.ticks() ? simulation.step(replay.inputAt(tick++, RunnerInput.IDLE)) : List.of());
    }

    void draw(GraphicsContext g, Camera camera, Vec runner, double blend) {
        Vec feet = figure.feet(blend);
        double x = camera.stageX(feet.x());
        double edge =
                Math.clamp(x, camera.area().getMinX() + EDGE, camera.area().getMaxX() - EDGE);
        if (edge == x && simulation.flight() == null) {
            g.setGlobalAlpha(OPACITY);
            figure.draw(g, camera, blend);
            // Its name fades as it nears the runner, who would seem to wear it.
            g.setGlobalAlpha(Ease.SMOOTH.at(feet.distance(runner) / NAME_RANGE - 1));
            Lettering.tag(g, Text.of("runner.ghost"), x, Camera.stageY(Math.max(0, feet.y())) - 134 * figure.size());
            g.setGlobalAlpha(1);
        } else if (edge != x && tick < replay.ticks()) {
            g.setGlobalAlpha(2 * OPACITY);
            figure.puppet().drawHead(g, edge, 300, 0.6);
            g.setGlobalAlpha(1);
            long lead = Math.round((feet.x() - camera.x()) / Tuning.UNITS_PER_METRE);
            Lettering.tag(
                    g, Text.of(lead > 0 ? "runner.ghost.ahead" : "runner.ghost.behind", Math.abs(lead)), edge, 318);
        }
    }
}
