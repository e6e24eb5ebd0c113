package snapjaw.games.jelly.model.playground;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jbox2d.dynamics.Body;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.soft.Blob;
import snapjaw.games.jelly.model.soft.SoftWorld;

/** The walled box, and everything that a player can do in it. */
public final class Playground {
    public static final int MAX_BLOBS = 140;
    public static final int MAX_OBSTACLES = 60;

    /** The sum of the blobs' squared radii that the box has room for. */
    private static final int MAX_BULK = MAX_BLOBS * Mould.USUAL_RADIUS * Mould.USUAL_RADIUS;

    /** A change of velocity within one tick that counts as an impact, in units a second. */
    private static final double IMPACT = 130;

    private final SoftWorld world = new SoftWorld(Vec.ZERO, new CircleGrid());
    private final List<Toy> toys = new ArrayList<>();
    private final Map<Obstacle, Body> obstacles = new LinkedHashMap<>();
    private final List<Event> events = new ArrayList<>();
    private Tuning tuning;
    private @Nullable Toy held;
    private int heldNode;
    private int made;
    private Vec hand = Vec.ZERO;

    /** Something that deserves a sound. */
    public sealed interface Event {
        /** A blob struck something; the strength is its change of velocity. */
        record Bumped(Toy toy, double strength) implements Event {}

        /** A blob burst. */
        record Popped(Mould mould, Vec at) implements Event {}
    }

    public Playground(Layout layout) {
        tuning = layout.tuning();
        // Blobs are too slow to skip a wall, and the sweep costs more than the rest of a full box.
        world.rigid().setContinuousPhysics(false);
        Box.build(world.rigid());
        layout.obstacles().forEach(this::place);
        layout.blobs()
                .forEach(blob -> add(blob.mould(), blob.at(), blob.angle()).setPinned(blob.pinned()));
    }

    /** Advances a sixtieth of a second. Returns what has happened since the last tick. */
    public List<Event> tick() {
        Vec gravity = tuning.acceleration();
        world.tick(() -> pushToys(gravity));
        for (Toy toy : toys) {
            obstacles.keySet().forEach(obstacle -> obstacle.expel(toy.blob()));
            Box.keepIn(toy.blob());
            double strength = toy.noteImpact(IMPACT);
            if (strength > 0 && !toy.equals(held)) {
                events.add(new Event.Bumped(toy, strength));
            }
        }
        return takeEvents();
    }

    /** What has happened since the last tick, for a caller that has stopped time. */
    public List<Event> takeEvents() {
        List<Event> happened = List.copyOf(events);
        events.clear();
        return happened;
    }

    private void pushToys(Vec gravity) {
        for (Toy toy : toys) {
            if (toy.equals(held)) {
                toy.follow(hand, heldNode);
            } else {
                toy.fall(gravity);
            }
        }
    }

    /** Drops a blob as near the point as the walls and obstacles allow, if they leave room. */
    public Optional<Toy> drop(Mould mould, Vec point) {
        Vec at = Box.clamp(point, mould.radius());
        for (Obstacle obstacle : obstacles.keySet()) {
            double overlap = mould.radius() - obstacle.clearance(at);
            if (overlap > 0) {
                Vec away =
                        at.minus(at.nearestOn(obstacle.from(), obstacle.to())).unit();
                at = Box.clamp(at.plus((away.length() == 0 ? new Vec(0, -1) : away).times(overlap)), mould.radius());
            }
        }
        Vec place = at;
        boolean fits = obstacles.keySet().stream().allMatch(each -> each.clearance(place) > mould.radius() * 0.7);
        return fits ? Optional.of(add(mould, place, 0)) : Optional.empty();
    }

    private Toy add(Mould mould, Vec at, double angle) {
        Toy toy = new Toy(world.add(mould.outline(), mould.radius(), at, angle), mould, made++);
        toy.blob().setMaterial(tuning.material());
        // A spring is as strong as its blob is heavy, so at one density the large would crush the small flat.
        toy.blob().setDensity((double) Mould.USUAL_RADIUS / mould.radius());
        toys.add(toy);
        while (toys.size() > MAX_BLOBS || bulk() > MAX_BULK) {
            pop(toys.getFirst());
        }
        return toy;
    }

    private int bulk() {
        return toys.stream()
                .mapToInt(toy -> toy.mould().radius() * toy.mould().radius())
                .sum();
    }

    public void pop(Toy toy) {
        if (toys.remove(toy)) {
            world.remove(toy.blob());
            events.add(new Event.Popped(toy.mould(), toy.blob().centre()));
            held = toy.equals(held) ? null : held;
        }
    }

    public void togglePin(Toy toy) {
        toy.setPinned(!toy.isPinned());
    }

    public Optional<Toy> toyAt(Vec point) {
        return toys.stream()
                .filter(toy -> toy.blob().encloses(toy.blob().centre().towards(point, 1 - Blob.SKIN)))
                .findFirst();
    }

    public void grab(Toy toy, Vec point) {
        held = toy;
        heldNode = IntStream.range(0, Blob.RING)
                .boxed()
                .min(Comparator.comparingDouble(i -> toy.blob().node(i).distance(point)))
                .orElseThrow();
        dragTo(point);
    }

    public void dragTo(Vec point) {
        hand = Box.clamp(point, held == null ? 0 : held.mould().radius() * 0.6);
    }

    /** Lets go; the blob flies on at the speed that it had. */
    public void release() {
        held = null;
    }

    public Optional<Toy> held() {
        return Optional.ofNullable(held);
    }

    /** Adds a ramp or peg, which pops any blob that it cuts. Past the limit, the oldest goes. */
    public void place(Obstacle obstacle) {
        obstacles.computeIfAbsent(obstacle, added -> added.build(world.rigid()));
        toys.stream()
                .filter(toy ->
                        obstacle.clearance(toy.blob().centre()) < toy.mould().radius() * 0.6)
                .toList()
                .forEach(this::pop);
        if (obstacles.size() > MAX_OBSTACLES) {
            remove(obstacles().getFirst());
        }
    }

    public void remove(Obstacle obstacle) {
        Body body = obstacles.remove(obstacle);
        if (body != null) {
            world.rigid().destroyBody(body);
        }
    }

    /** Pops every blob or, when there are none, removes the ramps and pegs. */
    public void clear() {
        if (toys.isEmpty()) {
            obstacles().forEach(this::remove);
        }
        List.copyOf(toys).forEach(this::pop);
    }

    public void tune(Tuning changed) {
        tuning = changed;
        toys.forEach(toy -> toy.blob().setMaterial(changed.material()));
    }

    public Tuning tuning() {
        return tuning;
    }

    /** Oldest first. */
    public List<Toy> toys() {
        return Collections.unmodifiableList(toys);
    }

    public List<Obstacle> obstacles() {
        return List.copyOf(obstacles.keySet());
    }

    public Layout layout() {
        List<Layout.Placed> placed = toys.stream()
                .map(toy -> new Layout.Placed(
                        toy.mould(), toy.blob().centre(), toy.blob().angle(), toy.isPinned()))
                .toList();
        return new Layout(tuning, obstacles(), placed);
    }
}
