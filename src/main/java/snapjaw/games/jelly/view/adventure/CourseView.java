package snapjaw.games.jelly.view.adventure;

import java.util.List;
import java.util.Optional;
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
import snapjaw.shell.lobby.Host;
import snapjaw.ui.Comfort;
import snapjaw.ui.RunView;

/** How a run through a course looks and sounds. */
final class CourseView implements RunView<Controls, Happening> {

    private final Host host;
    private final Adventure adventure;
    private final Scenery scenery;
    private final Camera camera;
    private final HeroView hero = new HeroView();
    private final GadgetViews gadgets = new GadgetViews();
    private final Iris iris = new Iris();
    private final Prizes prizes;
    private final Traces traces;
    private final Effects effects;
    private final Hud hud;
    private Optional<Ghost> ghost = Optional.empty();
    private boolean ghostShown = true;

    /** Ticks spent waiting for the player's first move, during which the scenery lives but the run stands still. */
    private int ticksWaited;

    CourseView(Host host, Adventure adventure, Scenery scenery) {
        this.host = host;
        this.adventure = adventure;
        this.scenery = scenery;
        camera = new Camera(adventure.course(), adventure.hero());
        prizes = new Prizes(adventure);
        traces = new Traces(adventure.site());
        effects = new Effects(host.arcade(), camera, hero);
        hud = new Hud(host.arcade(), adventure);
    }

    void haunt(Optional<Replay<Course, Controls>> earlier) {
        ghost = earlier.map(Ghost::new);
        ghost.ifPresent(past -> past.catchUp(adventure.site().ticks()));
    }

    void showGhost(boolean shown) {
        ghostShown = shown;
    }

    private Optional<Ghost> shownGhost() {
        return ghost.filter(any -> ghostShown);
    }

    @Override
    public void load() {
        scenery.load(host, view(1), this::loadSprites);
    }

    private void loadSprites() {
        // Drawing the whole course unseen asks for each of its pictures, so that none is rasterised in mid-jump.
        GraphicsContext unseen = new Canvas().getGraphicsContext2D();
        Brush brush = new Brush(unseen, host.sprites(), Land.extentOf(adventure.course()), 1, 0, 0);
        List<Gadget> pictured = adventure.site().gadgets().stream()
                .filter(gadget -> !(gadget instanceof Pudding))
                .toList();
        gadgets.drawBehind(brush, pictured, scenery.skins(), 1);
        prizes.draw(brush);
        brush.sprite("pointer");
        Traces.load(host.sprites());
        Effects.load(host.sprites());
        HeroView.load(host.sprites());
    }

    /** Passes a tick in which the run waits for the player. */
    void waited() {
        ticksWaited++;
        hero.tick(adventure.hero(), Optional.empty());
        hud.tick(Optional.empty());
    }

    @Override
    public void ticked(Controls input, List<Happening> events) {
        boolean popped = adventure.site().isPopped();
        if (events.stream().anyMatch(event -> event.kind() == Happening.Kind.RETURNED)) {
            camera.cutTo(adventure.hero());
        } else if (popped) {
            camera.hold();
        } else {
            camera.follow(adventure.hero());
        }
        iris.tick(popped);
        hero.tick(adventure.hero(), prizes.fruitInSight());
        prizes.tick();
        traces.tick(events);
        effects.tick(adventure, events);
        ghost.ifPresent(Ghost::tick);
        hud.tick(shownGhost().map(Ghost::adventure));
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
        Land land = scenery.land();
        Skins skins = scenery.skins();
        Rectangle2D window = host.arcade().viewport().visible();
        Rectangle2D view = view(blend);
        double density = host.arcade().art().density().get();
        double ticks = adventure.site().ticks() + blend - 1;
        Brush brush = new Brush(
                g,
                host.sprites(),
                view,
                blend,
                (ticksWaited + 1 + ticks) * FixedStep.TICK_SECONDS,
                Math.max(0, ticks) * FixedStep.TICK_SECONDS);
        land.drawSky(g, host.sprites(), window, new Vec(view.getMinX(), view.getMinY() + view.getHeight() / 2));
        g.save();
        g.translate(window.getMinX() - view.getMinX(), window.getMinY() - view.getMinY());
        land.drawPlants(brush, adventure.hero().centre());
        if (!host.arcade().comfort().reducedMotion()) {
            land.drawAir(brush);
        }
        Comfort.veilScenery(g, view);
        gadgets.drawBehind(brush, adventure.site().gadgets(), skins, density);
        prizes.draw(brush);
        shownGhost().ifPresent(past -> past.draw(brush, skins, density));
        if (!adventure.site().isPopped()) {
            hero.draw(brush, adventure.hero(), skins, density);
        }
        gadgets.drawInFront(brush, adventure.site().gadgets());
        land.drawGround(brush, host.arcade().art());
        traces.draw(brush);
        effects.particles().draw(g, host.sprites(), blend);
        prizes.drawPointers(brush);
        iris.draw(brush, adventure.hero().centre());
        g.restore();
    }
}
