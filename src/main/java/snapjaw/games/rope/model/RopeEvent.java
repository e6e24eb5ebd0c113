package snapjaw.games.rope.model;

import snapjaw.core.Vec;

/** Something that happened during a tick, and where. */
public sealed interface RopeEvent {
    Vec at();

    record RopeCut(Vec at, int line, boolean elastic) implements RopeEvent {}

    record PegCaught(Vec at) implements RopeEvent {}

    /** {@code count} is how many the player now has. */
    record StarTaken(Vec at, int count) implements RopeEvent {}

    record StarExpired(Vec at) implements RopeEvent {}

    record BubbleEntered(Vec at) implements RopeEvent {}

    record BubblePopped(Vec at) implements RopeEvent {}

    record Puffed(Vec at, double angle) implements RopeEvent {}

    record Bounced(Vec at) implements RopeEvent {}

    record Teleported(Vec at, Vec exit) implements RopeEvent {}

    record GravityFlipped(Vec at, boolean upwards) implements RopeEvent {}

    record ThornsSwitched(Vec at, boolean out) implements RopeEvent {}

    record Slid(Vec at) implements RopeEvent {}

    /** One click of a winch's ratchet. */
    record Wound(Vec at) implements RopeEvent {}

    record AntStarted(Vec at) implements RopeEvent {}

    record AntDropped(Vec at) implements RopeEvent {}

    /** A fruit or a crate hit something solid; {@code strength} is from 0 to 1. */
    record Thumped(Vec at, double strength) implements RopeEvent {}

    record JawMoved(Vec at, boolean open) implements RopeEvent {}

    record Eaten(Vec at) implements RopeEvent {}

    /** A fruit or a crate reached the water. */
    record Splashed(Vec at) implements RopeEvent {}

    record Burst(Vec at) implements RopeEvent {}

    record Stolen(Vec at) implements RopeEvent {}

    record Won(Vec at) implements RopeEvent {}

    record Lost(Vec at, Fate fate) implements RopeEvent {}
}
