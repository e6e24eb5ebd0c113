package snapjaw.games.runner.view;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.ObjDoubleConsumer;
import javafx.animation.AnimationTimer;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.core.Vec;
import snapjaw.games.runner.model.Hero;
import snapjaw.games.runner.model.Pet;
import snapjaw.ui.art.Art;
import snapjaw.ui.art.Sprites;

/** The camp's runners and pets, each alive on a small canvas. */
final class Portraits extends AnimationTimer {
    private static final double HERO_SIZE = 140;
    private static final double PET_SIZE = 104;

    /** Draws about the middle of a canvas, in stage units, at a time in seconds. */
    private record Portrait(Canvas canvas, double size, ObjDoubleConsumer<GraphicsContext> painter) {}

    private final Art art;
    private final Sprites sprites;
    private final List<Portrait> portraits = new ArrayList<>();

    Portraits(Art art) {
        this.art = art;
        sprites = new Sprites(art, () -> {});
    }

    void load() {
        Arrays.stream(Hero.values()).forEach(hero -> new Puppet(sprites, hero).load());
    }

    /** A runner warms up while it is on the team, and otherwise waits. */
    Node of(Hero hero, BooleanSupplier picked) {
        Puppet puppet = new Puppet(sprites, hero);
        return add(HERO_SIZE, (g, seconds) -> {
            double own = seconds + hero.ordinal() * 0.9;
            boolean running = picked.getAsBoolean();
            g.translate(0, HERO_SIZE / 2 - 10);
            sprites.get("runner/props/shadow").draw(g, 0, 0, 0);
            puppet.draw(
                    g,
                    running ? Pose.run(own * 13, 9) : Pose.rest(own * 2.4),
                    Puppet.Face.atEase(own),
                    0,
                    running ? Math.sin(own * 24) : 0.5 * Math.sin(own * 3));
        });
    }

    Node of(Pet pet) {
        return add(PET_SIZE, (g, seconds) -> Companion.draw(g, sprites, pet, new Vec(0, 4), seconds + pet.ordinal()));
    }

    private Node add(double size, ObjDoubleConsumer<GraphicsContext> painter) {
        Canvas canvas = new Canvas(size, size);
        portraits.add(new Portrait(canvas, size, painter));
        return new Group(canvas);
    }

    @Override
    public void handle(long nanos) {
        // A canvas has one pixel to a unit, so it is made larger and scaled down to stay sharp in a large window.
        double density = art.density().get();
        for (Portrait portrait : portraits) {
            Canvas canvas = portrait.canvas();
            double pixels = Math.rint(portrait.size() * density);
            canvas.setWidth(pixels);
            canvas.setHeight(pixels);
            canvas.setScaleX(portrait.size() / pixels);
            canvas.setScaleY(portrait.size() / pixels);
            GraphicsContext g = canvas.getGraphicsContext2D();
            g.clearRect(0, 0, pixels, pixels);
            g.save();
            g.setTransform(density, 0, 0, density, pixels / 2, pixels / 2);
            portrait.painter().accept(g, nanos / 1e9);
            g.restore();
        }
    }
}
