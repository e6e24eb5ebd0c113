package snapjaw.games.runner.view;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.core.Outcome;
import snapjaw.core.Vec;
import snapjaw.games.runner.model.Biome;
import snapjaw.games.runner.model.Body;
import snapjaw.games.runner.model.Flight;
import snapjaw.games.runner.model.Power;
import snapjaw.games.runner.model.RunnerEvent;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Stretch;
import snapjaw.games.runner.model.Tuning;
import snapjaw.ui.art.Ease;
import snapjaw.ui.art.Sprites;

/** A runner on the stage. It eases from pose to pose, and plays out the ending after its simulation has stopped. */
final class Figure {
    /** The share of the way to a new pose, and to a new size, that is made up in a tick. */
    private static final double POSE_EASING = 0.5;

    private static final double SIZE_EASING = 0.16;

    /** The share of its speed that a winner keeps from tick to tick. */
    private static final double COASTING = 0.94;

    /** How far above its place in the sky a rider sits. */
    private static final double SADDLE = 14;

    /** After a fall, the runner stays under for some ticks, and then takes some more to bob up. */
    private static final double SUNK_TICKS = 12;

    private static final double SURFACING_TICKS = 26;

    /** How far from a bank it comes up, in units. */
    private static final double OFFSHORE = 70;

    private record Look(Vec feet, Pose pose, double size) {}

    private final RunnerSimulation simulation;
    private final Puppet puppet;
    private final Gait gait;
    private Look before;
    private Look now;

    Figure(Sprites sprites, RunnerSimulation simulation) {
        this.simulation = simulation;
        puppet = Puppet.of(sprites, simulation.team());
        gait = new Gait(simulation);
        now = new Look(wantedFeet(), gait.pose(), wantedSize());
        before = now;
    }

    void tick(List<RunnerEvent> events) {
        gait.tick(events);
        before = now;
        now = new Look(
                wantedFeet(),
                now.pose().towards(gait.pose(), POSE_EASING),
                now.size() + (wantedSize() - now.size()) * SIZE_EASING);
    }

    private Vec wantedFeet() {
        Body body = simulation.body();
        Flight flight = simulation.flight();
        if (flight != null) {
            return new Vec(body.x(), body.y() + (flight.position().y() + SADDLE - body.y()) * Skyway.ascent(flight, 1));
        } else if (simulation.outcome() == Outcome.WON) {
            double coasted = (1 - Math.pow(COASTING, gait.ticksOver())) / (1 - COASTING);
            return new Vec(body.x() + simulation.motion().step() * coasted, body.y());
        }
        Vec feet = new Vec(body.x(), body.y());
        return gait.action() == Gait.Action.AFLOAT
                ? feet.towards(mooring(), Ease.POP.at((gait.ticksOver() - SUNK_TICKS) / SURFACING_TICKS))
                : feet;
    }

    /** The place on the water of the pit that the runner has fallen into. */
    private Vec mooring() {
        Stretch stretch = simulation.stretch();
        double along = simulation.body().x() - stretch.origin();
        double clear = stretch.chunk().pits().stream()
                .filter(pit -> pit.end() >= along)
                .findFirst()
                .map(pit -> {
                    double room = Math.min(OFFSHORE, pit.width() / 2.0);
                    return Math.clamp(along, pit.x() + room, pit.end() - room);
                })
                .orElse(along);
        return new Vec(stretch.origin() + clear, 6 - Terrain.WATER_DEPTH + 3 * Math.sin(gait.ticksOver() * 0.07));
    }

    private double wantedSize() {
        boolean giant = simulation.satchel().powers().has(Power.GIANT) && simulation.flight() == null;
        return giant ? Tuning.GIANT_SIZE : 1;
    }

    /** On the course, with y pointing up. */
    Vec feet(double blend) {
        return before.feet().towards(now.feet(), blend);
    }

    double size() {
        return now.size();
    }

    Puppet puppet() {
        return puppet;
    }

    void draw(GraphicsContext g, Camera camera, double blend) {
        Vec feet = feet(blend);
        double flutter = simulation.outcome().isOver() ? 0.4 * camera.wave(1, 0) : camera.wave(4.5, 0);
        g.save();
        g.translate(camera.stageX(feet.x()), Camera.stageY(feet.y()));
        g.scale(now.size(), now.size());
        puppet.draw(g, before.pose().towards(now.pose(), blend), gait.face(), gait.somersault(blend), flutter);
        if (gait.action() == Gait.Action.AFLOAT) {
            boolean lava = simulation.stretch().chunk().biome() == Biome.VOLCANO;
            puppet.sprites()
                    .get(lava ? "runner/props/cinder" : "runner/props/ring")
                    .draw(g, 0, lava ? 0 : -14, 0);
        }
        g.restore();
    }

    /** The shadow shrinks with height, and shows where a jump will come down. */
    void drawShadow(GraphicsContext g, Camera camera, double blend) {
        Vec feet = feet(blend);
        Body body = simulation.body();
        double floor = simulation.motion().floorAt(body.x(), body.y() + 1, body.crack(), simulation.stretch());
        if (floor > Double.NEGATIVE_INFINITY && body.y() >= floor) {
            double size = now.size() * Math.max(0.4, 1 - (body.y() - floor) / 500);
            puppet.sprites()
                    .get("runner/props/shadow")
                    .draw(g, camera.stageX(feet.x()), Camera.stageY(floor), 0, size, size);
        }
    }
}
