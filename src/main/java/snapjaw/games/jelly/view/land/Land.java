package snapjaw.games.jelly.view.land;

import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.course.Course;
import snapjaw.games.jelly.model.course.Ground;
import snapjaw.games.jelly.model.gadgets.Checkpoint;
import snapjaw.games.jelly.model.gadgets.Sign;
import snapjaw.games.jelly.model.gadgets.Switch;
import snapjaw.games.jelly.model.gadgets.Thorns;
import snapjaw.games.jelly.model.gadgets.Water;
import snapjaw.games.jelly.view.gadgets.Brush;
import snapjaw.ui.art.Art;
import snapjaw.ui.art.Sprites;

/** All of a course that no run changes. It is slow to make, so retries and replays share one. */
public final class Land {
    private static final double CLEARING = 70;

    private final Course course;
    private final Palette palette;
    private final Setting setting;
    private final Terrain earth;
    private final Terrain crystal;
    private final Sky sky;
    private final Undergrowth undergrowth;
    private @Nullable GroundTiles tiles;

    public Land(Course course) {
        this.course = course;
        palette = Palette.of(course.theme());
        earth = new Terrain(course.ground().stream().filter(Ground::grips).toList());
        crystal = new Terrain(course.ground().stream().filter(Ground::smooth).toList());
        setting = Setting.of(course);
        sky = new Sky(palette.folder(), setting);
        undergrowth = new Undergrowth(
                earth, new Relit(palette.folder(), setting.light().ground()), this::isTaken);
    }

    private boolean isTaken(Vec point) {
        return crystal.shape.contains(point.x(), point.y())
                || point.distance(course.start()) < 2 * CLEARING
                || point.distance(course.goal()) < 3 * CLEARING
                || course.gadgets().stream().anyMatch(plan -> switch (plan) {
                    case Thorns.Spec thorns -> point.distance(point.nearestOn(thorns.from(), thorns.to())) < CLEARING;
                    case Switch.Spec button -> point.distance(button.at()) < CLEARING;
                    case Checkpoint.Spec flower -> point.distance(flower.at()) < 2 * CLEARING;
                    case Sign sign -> point.distance(sign.at()) < CLEARING;
                    case Water.Spec pool -> pool.area().distance(point) == 0;
                    default -> false;
                });
    }

    /** The smallest rectangle that holds all the ground. */
    public static Rectangle2D extentOf(Course course) {
        java.awt.geom.Rectangle2D bounds = Terrain.path(course.ground().stream()
                        .flatMap(piece -> piece.corners().stream())
                        .map(Ground.Corner::at)
                        .toList())
                .getBounds2D();
        return new Rectangle2D(bounds.getX(), bounds.getY(), bounds.getWidth(), bounds.getHeight());
    }

    public void loadPictures(Sprites sprites) {
        sky.load(sprites);
        undergrowth.load(sprites);
        setting.light().air().sprite(sprites);
    }

    /** Paints the ground that a view shows. */
    public void loadGround(Art art, Rectangle2D view) {
        tilesFor(art).prepare(view);
    }

    /** Paints the whole window, in stage coordinates. */
    public void drawSky(GraphicsContext g, Sprites sprites, Rectangle2D window, Vec camera) {
        sky.draw(g, sprites, window, camera.minus(course.start()));
    }

    public void drawPlants(Brush brush, Vec hero) {
        undergrowth.draw(brush, hero);
    }

    public void drawAir(Brush brush) {
        setting.light().air().draw(brush);
    }

    public void drawGround(Brush brush, Art art) {
        tilesFor(art).draw(brush.g(), brush.view(), art.painter());
    }

    private synchronized GroundTiles tilesFor(Art art) {
        double density = art.density().get();
        if (tiles == null || tiles.density() != density) {
            tiles = new GroundTiles(
                    new GroundPainter(earth, crystal, palette, setting.light().ground(), density));
        }
        return tiles;
    }
}
