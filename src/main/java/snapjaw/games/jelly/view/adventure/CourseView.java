package snapjaw.games.jelly.view.adventure;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.core.FixedStep;
import snapjaw.core.Replay;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.games.jelly.model.course.Course;
import snapjaw.games.jelly.model.gadgets.Gadget;
import snapjaw.games.jelly.model.gadgets.Happening;
import snapjaw.games.jelly.model.gadgets.Pudding;
import snapjaw.games.jelly.model.hero.Controls;
import snapjaw.games.jelly.view.blob.Skins;
import snapjaw.games.jelly.view.gadgets.Brush;
import snapjaw.games.jelly.view.gadgets.GadgetViews;
import snapjaw.games.jelly.view.land.Land;
import snapjaw.ui.Comfort;
import snapjaw.ui.RunView;

/** How a run through a course looks and sounds. */
final class CourseView implements RunView<Controls, Happening> {
    /** The hero's eyes go to a fruit that is this near. */
    private static final double TEMPTING = 260;

    private final Host host;
    private final Adventure adventure;
    private final Supplier<Scenery> scenery;
    private final Camera camera;
    private final HeroView hero = new HeroView();
    private final GadgetViews gadgets = new GadgetViews();
    private final Effects effects;
    private final Hud hud;
    private Optional<Ghost> ghost = Optional.empty();

    /** What is slow to make, and the same for every run of a course. */
    record Scenery(Land land, Skins skins) {}

    CourseView(Host host, Adventure adventure, Supplier<Scenery> scenery) {
        this.host = host;
        this.adventure = adventure;
        this.scenery = scenery;
        camera = new Camera(adventure.course(), adventure.hero());
        effects = new Effects(host.arcade(), camera, hero);
        hud = new Hud(host.arcade(), adventure);
    }

    void haunt(Optional<Replay<Course, Controls>> earlier) {
        ghost = earlier.map(Ghost::new);
    }

    @Override
    public void load() {
        scenery.get().land().load(host.arcade().art(), host.sprites(), view(1));
        // Drawing the whole course unseen asks for each of its pictures, so that none is rasterised in mid-jump.
        GraphicsContext unseen = new Canvas().getGraphicsContext2D();
        Brush brush = new Brush(unseen, host.sprites(), Land.extentOf(adventure.course()), 1, 0);
        List<Gadget> pictured = adventure.site().gadgets().stream()
                .filter(gadget -> !(gadget instanceof Pudding))
                .toList();
        gadgets.drawBehind(brush, pictured, scenery.get().skins(), 1);
        drawPrizes(brush);
        HeroView.load(host.sprites());
    }

    @Override
    public void ticked(Controls input, List<Happening> events) {
        if (!adventure.site().isPopped()) {
            camera.follow(adventure.hero());
        }
        Vec at = adventure.hero().centre();
        hero.tick(
                adventure.hero(),
                IntStream.range(0, Course.FRUITS)
                        .filter(fruit -> !adventure.isEaten(fruit))
                        .mapToObj(adventure.course().fruits()::get)
                        .filter(fruit -> fruit.distance(at) < TEMPTING)
                        .findFirst());
        effects.tick(adventure, events);
        ghost.ifPresent(Ghost::tick);
        hud.update();
    }

    @Override
    public List<Node> nodes() {
        return hud.nodes();
    }

    private Rectangle2D view(double blend) {
        return camera.view(
                host.arcade().viewport().visible(),
                blend,
                host.arcade().art().density().get());
    }

    @Override
    public void draw(GraphicsContext g, double blend) {
        Land land = scenery.get().land();
        Skins skins = scenery.get().skins();
        Rectangle2D window = host.arcade().viewport().visible();
        Rectangle2D view = view(blend);
        double density = host.arcade().art().density().get();
        Brush brush = new Brush(
                g, host.sprites(), view, blend, (adventure.site().ticks() + blend - 1) * FixedStep.TICK_SECONDS);
        land.drawSky(g, host.sprites(), window, new Vec(view.getMinX(), view.getMinY() + view.getHeight() / 2));
        g.save();
        g.translate(window.getMinX() - view.getMinX(), window.getMinY() - view.getMinY());
        land.drawPlants(g, host.sprites(), view, adventure.hero().centre(), brush.seconds());
        Comfort.veilScenery(g, view);
        gadgets.drawBehind(brush, adventure.site().gadgets(), skins, density);
        drawPrizes(brush);
        ghost.ifPresent(past -> past.draw(brush, skins, density));
        if (!adventure.site().isPopped()) {
            hero.draw(brush, adventure.hero(), skins, density);
        }
        gadgets.drawInFront(brush, adventure.site().gadgets());
        land.drawGround(g, host.arcade().art(), view);
        effects.particles().draw(g, host.sprites(), blend);
        g.restore();
    }

    private void drawPrizes(Brush brush) {
        double time = brush.seconds();
        for (int i = 0; i < Course.FRUITS; i++) {
            if (!adventure.isEaten(i)) {
                Vec at = adventure.course().fruits().get(i).plus(new Vec(0, 5 * Math.sin(time * 2.6 + i)));
                brush.put("halo", at, time * 0.7, 1, 1);
                brush.put(Hud.FRUITS.get(i), at, 0.14 * Math.sin(time * 1.9 + i), 1, 1);
            }
        }
        List<Vec> berries = adventure.course().berries();
        for (int i = 0; i < berries.size(); i++) {
            if (!adventure.isPicked(i)) {
                brush.put("berry", berries.get(i).plus(new Vec(0, 4 * Math.sin(time * 4 - i * 0.8))));
            }
        }
        Vec goal = adventure.course().goal();
        brush.put("home", goal);
        brush.put("pennant", goal.plus(new Vec(0, -236)), 0.07 * Math.sin(time * 5), 1 + 0.08 * Math.sin(time * 7), 1);
        double joy = adventure.outcome().isOver() ? 70 : 18;
        for (int friend = 1; friend <= 2; friend++) {
            double hop = Math.abs(Math.sin(time * (4 + friend)));
            double stretch = 0.85 + 0.25 * Math.min(1, 2 * hop);
            brush.put("friend-" + friend, goal.plus(new Vec(62 + 58 * friend, -joy * hop)), 0, 1 / stretch, stretch);
        }
    }
}
