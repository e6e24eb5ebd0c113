package snapjaw.games.runner.view;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.core.FixedStep;
import snapjaw.core.Replay;
import snapjaw.core.Run;
import snapjaw.games.runner.model.Flight;
import snapjaw.games.runner.model.Powers;
import snapjaw.games.runner.model.RunnerEvent;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.games.runner.model.RunnerLevel;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Section;
import snapjaw.games.runner.model.Stretch;
import snapjaw.games.runner.model.Tuning;
import snapjaw.ui.Comfort;
import snapjaw.ui.RunView;
import snapjaw.ui.RunView.Host;
import snapjaw.ui.Text;
import snapjaw.ui.Theme;
import snapjaw.ui.art.Sprites;

/** How a run looks and sounds, whether it is played or watched. */
public final class RunnerView implements RunView<RunnerInput, RunnerEvent> {
    private static final List<String> PROPS = List.of(
            "props/shadow",
            "props/spring",
            "props/moving",
            "props/crumbling",
            "props/tether",
            "props/target",
            "props/bridge",
            "props/milestone",
            "props/comet",
            "props/bubble",
            "props/finish",
            "props/gate",
            "props/best",
            "hud/warning",
            "treats/coin",
            "treats/big_jelly",
            "bits/dust",
            "bits/sparkle",
            "bits/ring");

    /** Ticks for which a hurt runner is faint, and then solid. */
    private static final int BLINK_TICKS = 10;

    private final Host host;
    private final Run<RunnerLevel, RunnerInput, RunnerEvent, RunnerSimulation> run;
    private final RunnerSimulation simulation;
    private final Backdrop backdrop;
    private final Terrain terrain;
    private final Landmarks landmarks;
    private final Skyway skyway;
    private final Balloon balloon;
    private final Figure runner;
    private final Optional<Companion> pet;
    private final Effects effects;
    private final Noises noises;
    private final Hud hud;
    private Optional<Ghost> ghost = Optional.empty();
    private Optional<Cues> cues = Optional.empty();
    private double flag = Double.POSITIVE_INFINITY;
    private int ticksWaited;

    public RunnerView(Host host, Run<RunnerLevel, RunnerInput, RunnerEvent, RunnerSimulation> run) {
        this.host = host;
        this.run = run;
        simulation = run.simulation();
        Sprites sprites = host.sprites();
        backdrop = new Backdrop(
                host, simulation.course(), simulation.stretch().chunk().biome());
        terrain = new Terrain(sprites);
        landmarks = new Landmarks(sprites, simulation.course());
        skyway = new Skyway(sprites);
        balloon = new Balloon(sprites);
        runner = new Figure(sprites, simulation);
        pet = Optional.ofNullable(simulation.team().pet()).map(chosen -> new Companion(sprites, chosen));
        effects = new Effects(sprites, simulation);
        noises = new Noises(host.arcade().audio(), simulation);
        hud = new Hud(sprites, simulation, runner.puppet());
    }

    void race(Replay<RunnerLevel, RunnerInput> earlier) {
        ghost = Optional.of(new Ghost(host.sprites(), earlier));
    }

    void showCues() {
        cues = Optional.of(new Cues(host.sprites()));
    }

    /** Keeps the scene alive for a tick at the starting line. */
    void waited() {
        ticksWaited++;
        runner.tick(List.of());
    }

    /** Plants the best-distance flag. */
    void plantFlag(int metres) {
        flag = metres * Tuning.UNITS_PER_METRE;
    }

    @Override
    public void load() {
        backdrop.load(simulation.stretch().chunk().biome());
        runner.puppet().load();
        Crocodile.PARTS.forEach(part -> host.sprites().get("runner/props/" + part));
        host.arcade().art().painter().execute(() -> {
            PROPS.forEach(prop -> host.sprites().get("runner/" + prop));
            skyway.load();
        });
    }

    @Override
    public void ticked(RunnerInput input, List<RunnerEvent> events) {
        runner.tick(events);
        if (runner.feet(0).x() < flag && runner.feet(1).x() >= flag) {
            effects.say(Text.of("runner.furthest"), Theme.GOLD);
            host.arcade().audio().play("ui/best");
        }
        pet.ifPresent(companion -> companion.tick(runner, events));
        balloon.tick(runner, events);
        ghost.ifPresent(Ghost::tick);
        effects.tick(events);
        noises.tick(events);
        hud.tick(events);
    }

    @Override
    public void draw(GraphicsContext g, double blend) {
        backdrop.lookAhead();
        Rectangle2D window = host.arcade().viewport().visible();
        // A window that is taller than the art sees more earth, not more sky.
        double raised = Math.max(0, Camera.ART_TOP - window.getMinY());
        Rectangle2D area =
                new Rectangle2D(window.getMinX(), window.getMinY() + raised, window.getWidth(), window.getHeight());
        boolean reducedMotion = host.arcade().comfort().reducedMotion();
        double shake = reducedMotion ? 0 : effects.shake();
        Camera camera = new Camera(
                runner.feet(blend).x() + shake, area, (ticksWaited + run.tick() + blend) * FixedStep.TICK_SECONDS);
        g.save();
        g.translate(0, -raised);
        Flight flight = simulation.flight();
        if (flight == null || Skyway.ascent(flight, blend) < 1) {
            drawCourse(g, camera, blend);
        }
        Camera active = camera;
        if (flight != null) {
            active = new Camera(flight.position().x() - (1 - blend) * Flight.SPEED, area, camera.seconds());
            skyway.draw(g, active, flight, blend);
            skyway.drawMacaw(g, camera, flight, Camera.stageY(runner.feet(blend).y()), blend);
        }
        if (!isInPit()) {
            drawRunner(g, camera, blend);
        }
        pet.ifPresent(companion -> companion.draw(g, camera, blend));
        balloon.draw(g, camera, blend);
        effects.draw(g, active, blend);
        hud.draw(g, camera, blend, flag, reducedMotion);
        g.restore();
    }

    private void drawCourse(GraphicsContext g, Camera camera, double blend) {
        List<Section> sections = simulation.course().sections();
        backdrop.draw(g, camera);
        Comfort.veilScenery(g, camera.area());
        landmarks.drawBehind(g, camera, flag);
        if (isInPit()) {
            drawRunner(g, camera, blend);
        }

        for (Section section : sections) {
            Stretch stretch = section.stretch();
            terrain.drawGround(
                    g, camera, stretch, simulation.satchel().powers().safePassage() && stretch.origin() <= camera.x());
        }
        landmarks.drawInFront(g, camera);
        for (Section section : sections) {
            terrain.drawPlatforms(g, camera, section);
            terrain.drawSprings(g, camera, section.stretch());
        }
        terrain.drawBedrock(g, camera);
        Treats treats = new Treats(host.sprites());
        Obstacles obstacles = new Obstacles(host.sprites());
        sections.forEach(section -> treats.draw(
                g,
                camera,
                section.pickups(),
                section.stretch().chunk().biome(),
                simulation.satchel().letters()));
        sections.forEach(section -> obstacles.draw(g, camera, section));
        cues.ifPresent(arrows -> sections.forEach(section -> arrows.draw(g, camera, section)));
        ghost.ifPresent(earlier -> earlier.draw(g, camera, runner.feet(blend), blend));
        runner.drawShadow(g, camera, blend);
    }

    /** The runner blinks while nothing can hurt it: after a hit, and after a power-up or a flight. */
    private boolean isFaint() {
        Powers powers = simulation.satchel().powers();
        boolean safe = simulation.blink() > 0 || (powers.safePassage() && !powers.smashes());
        return safe && (host.arcade().comfort().reducedMotion() || run.tick() / BLINK_TICKS % 2 == 0);
    }

    /** There the runner goes behind the banks and the water. */
    private boolean isInPit() {
        return simulation.body().y() < -Terrain.WATER_DEPTH / 2;
    }

    private void drawRunner(GraphicsContext g, Camera camera, double blend) {
        if (simulation.outcome().isOver() || simulation.flight() != null) {
            runner.draw(g, camera, blend);
            return;
        }
        Auras auras = new Auras(host.sprites(), simulation.satchel().powers());
        double middle = Camera.stageY(runner.feet(blend).y() + simulation.body().height() * 0.65 * runner.size());
        auras.drawBehind(g, camera, middle, runner.size());
        g.setGlobalAlpha(isFaint() ? 0.45 : 1);
        runner.draw(g, camera, blend);
        auras.drawInFront(g, camera, middle, runner.size());
    }
}
