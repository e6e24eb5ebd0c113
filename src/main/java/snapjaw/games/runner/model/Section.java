package snapjaw.games.runner.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import snapjaw.core.Vec;

/** A stretch as it stands in one run: the treats that are left, and the obstacles that are still whole. */
public final class Section {
    private final Stretch stretch;
    private final List<Pickup> pickups;
    private final List<Hazard> hazards;
    private final Map<Platform, Double> cracks = new HashMap<>();

    Section(Stretch stretch, List<Pickup> pickups) {
        this.stretch = stretch;
        this.pickups = new ArrayList<>(pickups);
        this.hazards = new ArrayList<>(stretch.chunk().hazards());
    }

    public Stretch stretch() {
        return stretch;
    }

    public List<Pickup> pickups() {
        return Collections.unmodifiableList(pickups);
    }

    public List<Hazard> hazards() {
        return Collections.unmodifiableList(hazards);
    }

    /** Where the runner at {@code runnerX} sees the middle of a hazard. */
    public Vec heartOf(Hazard hazard, double runnerX) {
        double along = runnerX - stretch.origin();
        return new Vec(
                runnerX + hazard.ahead(along),
                hazard.base(along) + hazard.kind().heart());
    }

    /** Where on the course the runner first touched a crumbling platform; infinity until then. */
    public double crackIn(Platform platform) {
        return cracks.getOrDefault(platform, Double.POSITIVE_INFINITY);
    }

    void add(Body.Crack crack) {
        cracks.putIfAbsent(crack.platform(), crack.x());
    }

    void add(Pickup pickup) {
        pickups.add(pickup);
    }

    void removePickups(Predicate<Pickup> taken) {
        pickups.removeIf(taken);
    }

    void removeHazards(Predicate<Hazard> broken) {
        hazards.removeIf(broken);
    }
}
