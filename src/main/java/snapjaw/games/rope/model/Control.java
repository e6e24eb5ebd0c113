package snapjaw.games.rope.model;

import snapjaw.core.Vec;

/** Something that can be acted on now, and where. A {@code Move} holds its present setting. */
public record Control(Vec at, Action action) {}
