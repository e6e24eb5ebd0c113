package snapjaw.games.runner.view;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.games.runner.model.Biome;
import snapjaw.games.runner.model.Course;
import snapjaw.games.runner.model.Stretch;
import snapjaw.ui.RunView.Host;
import snapjaw.ui.art.Ease;

/** The scenery behind the course. It fades from land to land, and holds only the lands that are near. */
final class Backdrop {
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
            "rubble");

    /** Units run while one land fades into the next. */
    private static final double FADE = 500;

    private final Host host;
    private final Course course;
    private final Biome home;

    /** Empty at first, so that a new view lets go of what the view before it left on the screen. */
    private Set<Biome> loaded = Set.of();

    /** The home land is where a retry starts, so it always stays loaded. */
    Backdrop(Host host, Course course, Biome home) {
        this.host = host;
        this.course = course;
        this.home = home;
    }

    void load(Biome biome) {
        new Panorama(host.sprites(), biome).load();
        Stream.concat(PROPS.stream(), Wildlife.PARTS.stream())
                .forEach(prop -> host.sprites().get(Names.land(biome, prop)));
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
        Wildlife wildlife = new Wildlife(host.sprites(), biome);
        new Panorama(host.sprites(), biome).draw(g, camera, course, layer -> {
            switch (layer) {
                case FAR -> wildlife.drawFlock(g, camera);
                case MID -> wildlife.drawSights(g, camera);
                case CANOPY -> wildlife.drawMotes(g, camera);
                case SKY, NEAR -> {}
            }
        });
    }
}
