package snapjaw.games.runner.model;

import snapjaw.core.Vec;

/** Something that the player should see or hear. */
public sealed interface RunnerEvent {
    /** What can happen to the runner. */
    enum Moment implements RunnerEvent {
        JUMPED,
        AIR_JUMPED,
        LANDED,
        SLID,
        SPRUNG,
        /** Stepped on a crumbling platform. */
        CRACKED,
        HIT,
        SHIELD_BROKE,
        RESCUED,
        FELL,
        EXHAUSTED,
        FINISHED,
        TOOK_OFF,
        TOUCHED_DOWN
    }

    /** A treat was picked up. */
    record Collected(Treat treat, Vec at) implements RunnerEvent {}

    /** A power-up began, from a treat or an ability. */
    record Empowered(Power power) implements RunnerEvent {}

    /** A supply saved the run. */
    record Used(Supply supply) implements RunnerEvent {}

    /** An obstacle was run down. */
    record Smashed(Hazard hazard, Biome biome, Vec at) implements RunnerEvent {}

    /** An obstacle turned into coins. */
    record Gilded(Vec at) implements RunnerEvent {}

    /** A falling obstacle hit the floor. */
    record Thudded(Vec at) implements RunnerEvent {}
}
