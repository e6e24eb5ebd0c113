package snapjaw.games.runner.view;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.games.runner.model.Biome;
import snapjaw.games.runner.model.Course;
import snapjaw.games.runner.model.Stretch;
import snapjaw.ui.RunView.Host;
import snapjaw.ui.Viewport;
import snapjaw.ui.art.Ease;
import snapjaw.ui.art.Sprite;

/** The scenery behind the course: five layers that scroll at their own speeds, and fade from land to land. */
final class Backdrop {
    private record Layer(String name, double share) {}

    private static final List<Layer> LAYERS = List.of(
            new Layer("sky", 0),
            new Layer("far", 0.07),
            new Layer("mid", 0.22),
            new Layer("near", 0.5),
            new Layer("canopy", 0.65));
    private static final List<String> PROPS = List.of(
            "ground",
            "bank-start",
            "bank-end",
            "liquid",
            "platform",
            "low",
            "tall",
            "hanging",
            "falling",
            "flier",
            "wing",
            "jelly",
            "rubble",
            "mote");

    /** Units run while one land fades into the next. */
    private static final double FADE = 500;

    private static final int MOTES = 12;

    private final Host host;
    private final Course course;
    private final Biome home;
    private Set<Biome> loaded;

    /** The home land is where a retry starts, so it always stays loaded. */
    Backdrop(Host host, Course course, Biome home) {
        this.host = host;
        this.course = course;
        this.home = home;
        loaded = EnumSet.of(home);
    }

    void load(Biome biome) {
        LAYERS.forEach(layer -> host.sprites().get(Names.land(biome, layer.name())));
        PROPS.forEach(prop -> host.sprites().get(Names.land(biome, prop)));
    }

    /** Rasterises a land in the background before it comes into view, and lets go of those left behind. */
    void lookAhead() {
        Set<Biome> wanted = EnumSet.of(home);
        course.sections()
                .forEach(section -> wanted.add(section.stretch().chunk().biome()));
        if (wanted.equals(loaded)) {
            return;
        }
        for (Biome biome : Biome.values()) {
            if (!wanted.contains(biome)) {
                host.sprites().forget(Names.land(biome, ""));
            } else if (!loaded.contains(biome)) {
                host.arcade().art().painter().execute(() -> load(biome));
            }
        }
        loaded = wanted;
    }

    void draw(GraphicsContext g, Camera camera) {
        Biome behind = course.at(camera.x() - FADE / 2).stretch().chunk().biome();
        Stretch ahead = course.at(camera.x() + FADE / 2).stretch();
        drawLand(g, camera, behind);
        if (ahead.chunk().biome() != behind) {
            g.setGlobalAlpha(Ease.SMOOTH.at((camera.x() - ahead.origin()) / FADE + 0.5));
            drawLand(g, camera, ahead.chunk().biome());
            g.setGlobalAlpha(1);
        }
    }

    private void drawLand(GraphicsContext g, Camera camera, Biome biome) {
        for (Layer layer : LAYERS) {
            camera.repeat(g, host.sprites().get(Names.land(biome, layer.name())), Viewport.WIDTH, layer.share(), 0);
        }
        Sprite mote = host.sprites().get(Names.land(biome, "mote"));
        double span = camera.area().getWidth() + 40;
        for (int i = 0; i < MOTES; i++) {
            double drifted = camera.x() * (0.3 + i % 4 * 0.1) + camera.seconds() * 20 + i * 397;
            double y = 110 + i * 173 % 400 + 34 * camera.wave(0.15 + i * 0.02, i);
            mote.draw(g, camera.area().getMaxX() + 20 - drifted % span, y, camera.wave(0.4, i));
        }
    }
}
