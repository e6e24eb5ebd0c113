package snapjaw.games.jelly.model.gadgets;

import snapjaw.core.Require;
import snapjaw.core.Vec;

/** A lesson that shows while the hero is near the point. */
public record Sign(Vec at, Lesson lesson) implements Plan, Gadget {
    /** What there is to learn. */
    public enum Lesson {
        ROLL,
        JUMP,
        SQUASH,
        PUSH,
        BACK,
        STICKY,
        CEILING,
        SMOOTH,
        SLICK,
        SLIDE,
        HEAVY,
        TOPPLE,
        SINK,
        SLAM,
        GALE,
        PUFFED,
        WIND,
        STEER,
        BREACH,
        SWITCH,
        WEIGHT,
        KICK,
        TIP
    }

    public Sign {
        Area.requirePoint("at", at);
        Require.present("lesson", lesson);
    }

    @Override
    public Gadget build(Site site) {
        return this;
    }
}
