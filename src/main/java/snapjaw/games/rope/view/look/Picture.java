package snapjaw.games.rope.view.look;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.model.Scenery;
import snapjaw.games.rope.model.Toy;
import snapjaw.games.rope.model.cord.Strand;
import snapjaw.ui.Comfort;
import snapjaw.ui.art.Sprites;

/** A whole level, layer by layer. Play, replays and the editor all draw through this. */
public final class Picture {
    /** Needed within moments of the start, but not for the first frame. */
    private static final List<String> SOON = List.of(
            "fruit",
            "croc/head",
            "croc/jaw",
            "croc/body",
            "croc/mouth",
            "croc/lid-happy",
            "croc/heart",
            "croc/crown",
            "croc/perch",
            "bits/fibre");

    private final RopeLevel level;
    private final CrocodileLook crocodile;
    private final River river;
    private final Squash squash;
    private final Entrance entrance = new Entrance();
    private boolean crocodileAway;

    public Picture(RopeLevel level, Scene first) {
        this.level = level;
        crocodile = new CrocodileLook(level, first);
        river = new River(level.scenery(), level.all(Crocodile.class).getFirst());
        squash = new Squash(first);
    }

    /** Rasterises ahead of the first frame. Call it off the UI thread. */
    public static void load(Sprites sprites, Scenery scenery) {
        Backdrop.sprite(sprites, scenery);
        SOON.forEach(name -> sprites.get("rope/" + name));
    }

    public Entrance entrance() {
        return entrance;
    }

    public void tick(Scene scene) {
        squash.tick(scene);
        crocodile.tick(scene);
    }

    /** A touch on the crocodile makes him giggle. */
    public void tickle(Vec at) {
        crocodile.tickle(at);
    }

    /** The sound of the fidget that the crocodile has just begun, if he has. */
    public Optional<String> sound() {
        return crocodile.sound();
    }

    public void splash(Vec at, double time) {
        river.splash(at.x(), time);
    }

    public void draw(Easel easel, Moment moment, Rectangle2D visible) {
        Scene scene = moment.scene();
        List<Toy> toys = level.toys();
        Backdrop.draw(easel, level.scenery(), visible);
        Wildlife.draw(easel, level.scenery());
        Weather.draw(easel, level.scenery(), scene.upwards());
        Comfort.veilScenery(easel.g(), visible);
        for (int i = 0; i < toys.size(); i++) {
            Toys.drawMarks(easel, toys.get(i), scene.poses().get(i));
        }
        if (!crocodileAway) {
            crocodile.draw(easel, scene);
        }
        drawToys(easel, moment, Toys.Layer.UNDER_CORDS);
        for (Strand strand : moment.current().strands()) {
            CordLook.draw(easel.g(), moment.points(strand), scene.lines().get(strand.line()));
        }
        drawToys(easel, moment, Toys.Layer.OVER_CORDS);
        for (Scene.FruitState fruit : scene.fruits()) {
            FruitLook.draw(easel, fruit, moment.pose(fruit.toy()), squash.of(fruit));
            FruitLook.drawMarker(easel, fruit, moment.pose(fruit.toy()).at(), visible);
        }
        drawToys(easel, moment, Toys.Layer.OVER_FRUIT);
        river.draw(easel, visible);
        if (!crocodileAway) {
            crocodile.drawWake(easel);
        }
        entrance.drawHaze(easel, visible);
    }

    /** Draws him alone on a perch, with his mouth at the origin. From then on he is missing from the level. */
    public void drawCrocodileApart(Easel easel, Scene scene) {
        crocodileAway = true;
        crocodile.drawInOwnAxes(easel, scene, true, 0);
    }

    private void drawToys(Easel easel, Moment moment, Toys.Layer layer) {
        for (int i = 0; i < level.toys().size(); i++) {
            if (Toys.layerOf(level.toys().get(i)) == layer) {
                Toys.draw(easel, level, moment, i, entrance);
            }
        }
    }
}
