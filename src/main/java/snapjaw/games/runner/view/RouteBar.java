package snapjaw.games.runner.view;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;
import snapjaw.games.runner.model.Feat;
import snapjaw.games.runner.model.Flight;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Tuning;
import snapjaw.ui.Text;
import snapjaw.ui.Theme;
import snapjaw.ui.art.Sprites;

/** How far the runner has come: towards the finish, towards the record on an endless course, or through a flight. */
record RouteBar(Sprites sprites, RunnerSimulation simulation, Puppet puppet) {
    private static final Font METRES = Theme.bold(20);
    private static final double LENGTH = 320;
    private static final double PLAQUE = 140;

    /** The point is its middle. The record is a place on the course, and infinite if there is none. */
    void draw(GraphicsContext g, double x, double y, double record) {
        Flight flight = simulation.flight();
        double finish = simulation.course().finish();
        double left = x - LENGTH / 2;
        if (flight != null) {
            drawBar(g, left, y, "runner/hud/flag");
            drawRunner(g, left, y, 1 - (double) flight.ticksLeft() / Flight.TICKS);
        } else if (Double.isFinite(finish)) {
            drawBar(g, left, y, "runner/hud/flag");
            if (record < finish) {
                sprites.get("runner/hud/best").draw(g, left + LENGTH * record / finish, y - 10);
            }
            drawRunner(g, left, y, simulation.body().x() / finish);
        } else if (Double.isFinite(record)) {
            drawMetres(g, left - PLAQUE / 2 - 28, y);
            drawBar(g, left, y, "runner/hud/best");
            drawRunner(g, left, y, simulation.body().x() / record);
            Lettering.tag(g, Text.of("runner.metres", record / Tuning.UNITS_PER_METRE), left + LENGTH + 80, y - 2);
        } else {
            drawMetres(g, x, y);
        }
    }

    private void drawBar(GraphicsContext g, double left, double y, String flag) {
        Slat.PLAQUE_THIN.draw(g, sprites, left - 7, y, LENGTH + 14);
        sprites.get(flag).draw(g, left + LENGTH + 6, y - 10);
    }

    private void drawRunner(GraphicsContext g, double left, double y, double share) {
        double done = LENGTH * Math.min(1, share);
        Slat.FILL_PROGRESS.draw(g, sprites, left, y, done);
        puppet.drawHead(g, left + done, y + 11, 0.5);
    }

    private void drawMetres(GraphicsContext g, double x, double y) {
        Slat.PLAQUE.draw(g, sprites, x - PLAQUE / 2, y - 4, PLAQUE);
        int metres = simulation.satchel().tally().count(Feat.METRES);
        Lettering.plain(g, Text.of("runner.metres", metres), METRES, x, y - 4);
    }
}
