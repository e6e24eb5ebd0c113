package snapjaw.games.runner.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Pane;
import snapjaw.core.Vec;
import snapjaw.games.runner.model.Hero;
import snapjaw.games.runner.model.Pet;
import snapjaw.games.runner.model.Team;
import snapjaw.ui.StageCanvas;
import snapjaw.ui.Viewport;
import snapjaw.ui.art.Sprites;

/** Runners and pets among nodes, each alive on a small canvas. */
final class Portraits {
    /** What a runner does in a portrait. */
    enum Mood {
        RESTING,
        RUNNING,
        CHEERING,
        SPENT
    }

    /** Draws from the middle of a canvas's lower edge, in stage units, at a time in seconds. */
    private record Portrait(StageCanvas canvas, Pane holder, ObjDoubleConsumer<GraphicsContext> painter) {}

    private final Viewport viewport;
    private final Sprites sprites;
    private final List<Portrait> portraits = new ArrayList<>();

    Portraits(Viewport viewport, Sprites sprites) {
        this.viewport = viewport;
        this.sprites = sprites;
    }

    /** A runner alone, as on a shelf. */
    Node of(Hero hero, double size, Supplier<Mood> mood) {
        return add(120 * size, 112 * size, (g, seconds) -> {
            g.scale(size, size);
            g.translate(4, -5);
            drawRunner(g, new Puppet(sprites, hero, null), mood.get(), seconds + hero.ordinal() * 0.9);
        });
    }

    Node of(Pet pet, double width, double height) {
        return add(
                width,
                height,
                (g, seconds) -> Companion.draw(g, sprites, pet, new Vec(0, -height / 2), seconds + pet.ordinal()));
    }

    /** A runner with its hat, and its pet behind it. */
    Node of(Supplier<Team> team, double size, Supplier<Mood> mood) {
        return add(140 * size + 60, 190 * size, (g, seconds) -> {
            Team shown = team.get();
            g.translate(0, -6 * size);
            Optional.ofNullable(shown.pet())
                    .ifPresent(pet -> Companion.draw(g, sprites, pet, new Vec(15 - 70 * size, -125 * size), seconds));
            g.scale(size, size);
            drawRunner(g, Puppet.of(sprites, shown), mood.get(), seconds);
        });
    }

    private void drawRunner(GraphicsContext g, Puppet puppet, Mood mood, double seconds) {
        sprites.get("runner/props/shadow").draw(g, 0, -3, 0);
        double sway = 0.5 * Math.sin(seconds * 3);
        switch (mood) {
            case RESTING -> puppet.draw(g, Pose.rest(seconds * 2.4), Puppet.Face.atEase(seconds), 0, sway);
            case RUNNING ->
                puppet.draw(g, Pose.run(seconds * 13, 9), Puppet.Face.atEase(seconds), 0, Math.sin(seconds * 24));
            case CHEERING -> puppet.draw(g, Pose.cheer(seconds * 6), Puppet.Face.JOY, 0, 2 * sway);
            case SPENT -> puppet.draw(g, Pose.panting(seconds * 6), Puppet.Face.TIRED, 0, sway);
        }
    }

    private Node add(double width, double height, ObjDoubleConsumer<GraphicsContext> painter) {
        Pane holder = new Pane();
        holder.setMinSize(width, height);
        holder.setPrefSize(width, height);
        holder.setMaxSize(width, height);
        portraits.add(new Portrait(new StageCanvas(viewport, holder), holder, painter));
        return holder;
    }

    void paint(double seconds) {
        for (Portrait portrait : portraits) {
            portrait.canvas().paint(g -> {
                g.translate(
                        portrait.holder().getPrefWidth() / 2, portrait.holder().getPrefHeight());
                portrait.painter().accept(g, seconds);
            });
        }
    }
}
