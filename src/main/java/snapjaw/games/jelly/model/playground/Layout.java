package snapjaw.games.jelly.model.playground;

import java.util.List;
import snapjaw.core.Require;
import snapjaw.core.Vec;

/** A playground as it is saved: its sliders, its obstacles, and where each blob stands. */
public record Layout(Tuning tuning, List<Obstacle> obstacles, List<Placed> blobs) {
    public static final Layout EMPTY = new Layout(Tuning.DEFAULT, List.of(), List.of());

    public Layout {
        Require.present("tuning", tuning);
        obstacles = Require.list("obstacles", obstacles, Playground.MAX_OBSTACLES);
        blobs = Require.list("blobs", blobs, Playground.MAX_BLOBS);
    }

    /** One blob. The angle is in radians. */
    public record Placed(Mould mould, Vec at, double angle, boolean pinned) {
        public Placed {
            Require.present("mould", mould);
            Box.requireInside("at", at);
            Require.range("angle", angle, -7, 7);
        }
    }
}
