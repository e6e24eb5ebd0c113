package snapjaw.games.runner.view;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.ObjDoubleConsumer;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Pane;
import snapjaw.core.Vec;
import snapjaw.games.runner.model.Hero;
import snapjaw.games.runner.model.Pet;
import snapjaw.ui.Arcade;
import snapjaw.ui.StageCanvas;
import snapjaw.ui.Viewport;
import snapjaw.ui.art.Sprites;

/** The camp's runners and pets, each alive on a small canvas. */
final class Portraits {
    private static final double HERO_SIZE = 140;
    private static final double PET_SIZE = 104;

    /** Draws about the middle of a canvas, in stage units, at a time in seconds. */
    private record Portrait(StageCanvas canvas, double size, ObjDoubleConsumer<GraphicsContext> painter) {}

    private final Viewport viewport;
    private final Sprites sprites;
    private final List<Portrait> portraits = new ArrayList<>();

    private double now;

    Portraits(Arcade arcade) {
        viewport = arcade.viewport();
        sprites = new Sprites(arcade.art(), () -> {});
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
        Pane holder = new Pane();
        holder.setMinSize(size, size);
        holder.setPrefSize(size, size);
        holder.setMaxSize(size, size);
        portraits.add(new Portrait(new StageCanvas(viewport, holder), size, painter));
        return holder;
    }

    void advance(double seconds) {
        now += seconds;
        for (Portrait portrait : portraits) {
            portrait.canvas().paint(g -> {
                g.translate(portrait.size() / 2, portrait.size() / 2);
                portrait.painter().accept(g, now);
            });
        }
    }
}
