package snapjaw.games.runner.view;

import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snapjaw.games.runner.model.Biome;
import snapjaw.games.runner.model.Flight;
import snapjaw.ui.Comfort;
import snapjaw.ui.Viewport;
import snapjaw.ui.art.Ease;
import snapjaw.ui.art.Sprites;

/** The bonus stage: a sky that slides down over the course, and the macaw that carries the runner through it. */
record Skyway(Sprites sprites) {
    /** Ticks that the climb into the sky takes, and the glide back. */
    private static final double CLIMB_TICKS = 32;

    private static final double UNDERSIDE = 110;

    void load() {
        List.of("sky", "far", "near", "underside", "macaw", "wing")
                .forEach(part -> sprites.get("runner/flight/" + part));
    }

    /** From 0, on the course, to 1, with nothing but sky in view. */
    static double ascent(Flight flight, double blend) {
        double left = flight.ticksLeft() + 1 - blend;
        return Ease.SMOOTH.at(Math.min(left, Flight.TICKS - left) / CLIMB_TICKS);
    }

    void draw(GraphicsContext g, Camera camera, Flight flight, double blend) {
        Rectangle2D area = camera.area();
        double bottom = Math.max(Camera.ART_BOTTOM, area.getMaxY());
        g.save();
        g.translate(0, (ascent(flight, blend) - 1) * (bottom + UNDERSIDE - area.getMinY()));
        camera.repeat(g, sprites.get("runner/flight/sky"), Viewport.WIDTH, 0, 0);
        camera.repeat(g, sprites.get("runner/flight/far"), Viewport.WIDTH, 0.25, 0);
        camera.repeat(g, sprites.get("runner/flight/near"), Viewport.WIDTH, 0.7, 0);
        g.setFill(Color.WHITE);
        g.fillRect(area.getMinX(), Camera.ART_BOTTOM, area.getWidth(), bottom - Camera.ART_BOTTOM + 1);
        camera.repeat(g, sprites.get("runner/flight/underside"), Viewport.WIDTH, 0.7, bottom);
        Comfort.veilScenery(g, area);
        new Treats(sprites).draw(g, camera, flight.pickups(), Biome.JUNGLE, 0);
        g.restore();
    }

    /** The macaw swoops in from behind, and flies on ahead when the ride is over. */
    void drawMacaw(GraphicsContext g, Camera camera, Flight flight, double riderY, double blend) {
        double away = Math.pow(1 - ascent(flight, blend), 3);
        double x = Camera.RUNNER_X + away * (flight.ticksLeft() > Flight.TICKS / 2 ? -420 : 1100);
        double tilt = -flight.climb() * 0.02;
        double flap = camera.wave(flight.climb() > 0 ? 4.5 : 1.5, 0);
        sprites.get("runner/flight/macaw").draw(g, x, riderY, tilt);
        sprites.get("runner/flight/wing").draw(g, x, riderY + 12, tilt, 1, 0.35 + 0.7 * flap);
    }
}
