package snapjaw.games.jelly.model.gadgets;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** A gadget as a level file describes it. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Breakable.Spec.class, name = "breakable"),
    @JsonSubTypes.Type(value = Bridge.Spec.class, name = "bridge"),
    @JsonSubTypes.Type(value = Checkpoint.Spec.class, name = "checkpoint"),
    @JsonSubTypes.Type(value = Crate.Spec.class, name = "crate"),
    @JsonSubTypes.Type(value = Crumbler.Spec.class, name = "crumbler"),
    @JsonSubTypes.Type(value = Door.Spec.class, name = "door"),
    @JsonSubTypes.Type(value = Fan.Spec.class, name = "fan"),
    @JsonSubTypes.Type(value = Lift.Spec.class, name = "platform"),
    @JsonSubTypes.Type(value = Pudding.Spec.class, name = "pudding"),
    @JsonSubTypes.Type(value = Seesaw.Spec.class, name = "seesaw"),
    @JsonSubTypes.Type(value = Sign.class, name = "sign"),
    @JsonSubTypes.Type(value = Switch.Spec.class, name = "switch"),
    @JsonSubTypes.Type(value = Thorns.Spec.class, name = "thorns"),
    @JsonSubTypes.Type(value = Trunk.Spec.class, name = "trunk"),
    @JsonSubTypes.Type(value = Water.Spec.class, name = "water"),
    @JsonSubTypes.Type(value = Wheel.Spec.class, name = "wheel")
})
public interface Plan {
    Gadget build(Site site);
}
