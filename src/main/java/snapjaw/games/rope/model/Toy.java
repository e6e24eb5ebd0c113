package snapjaw.games.rope.model;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import snapjaw.core.Vec;

/** One thing in a level, as it stands at the start. Angles are degrees, clockwise. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Crocodile.class, name = "crocodile"),
    @JsonSubTypes.Type(value = Fruit.class, name = "fruit"),
    @JsonSubTypes.Type(value = Crate.class, name = "crate"),
    @JsonSubTypes.Type(value = Star.class, name = "star"),
    @JsonSubTypes.Type(value = Rope.class, name = "rope"),
    @JsonSubTypes.Type(value = Elastic.class, name = "elastic"),
    @JsonSubTypes.Type(value = Peg.class, name = "peg"),
    @JsonSubTypes.Type(value = Slider.class, name = "slider"),
    @JsonSubTypes.Type(value = Carrier.class, name = "carrier"),
    @JsonSubTypes.Type(value = Winch.class, name = "winch"),
    @JsonSubTypes.Type(value = Pulley.class, name = "pulley"),
    @JsonSubTypes.Type(value = Ant.class, name = "ant"),
    @JsonSubTypes.Type(value = Bubble.class, name = "bubble"),
    @JsonSubTypes.Type(value = Puffer.class, name = "puffer"),
    @JsonSubTypes.Type(value = Bouncer.class, name = "bouncer"),
    @JsonSubTypes.Type(value = Portal.class, name = "portal"),
    @JsonSubTypes.Type(value = GravitySwitch.class, name = "gravitySwitch"),
    @JsonSubTypes.Type(value = Thorns.class, name = "thorns"),
    @JsonSubTypes.Type(value = MovingThorns.class, name = "movingThorns"),
    @JsonSubTypes.Type(value = TimedThorns.class, name = "timedThorns"),
    @JsonSubTypes.Type(value = Ramp.class, name = "ramp"),
    @JsonSubTypes.Type(value = Seesaw.class, name = "seesaw")
})
public sealed interface Toy
        permits Crocodile,
                Fruit,
                Crate,
                Star,
                Rope,
                Elastic,
                Peg,
                Slider,
                Carrier,
                Winch,
                Pulley,
                Ant,
                Bubble,
                Puffer,
                Bouncer,
                Portal,
                GravitySwitch,
                Thorns,
                MovingThorns,
                TimedThorns,
                Ramp,
                Seesaw {
    /** Its centre; for a rope, its anchor. */
    Vec at();

    /** A toy that ropes can be tied to. */
    interface Hangable {
        String id();
    }

    /** A toy that starts with a rope tied to something. */
    interface Tied {
        /** The id of a fruit or a crate. */
        String to();
    }
}
