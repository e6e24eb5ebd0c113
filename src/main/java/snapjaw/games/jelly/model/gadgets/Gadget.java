package snapjaw.games.jelly.model.gadgets;

/** Something that stands in a course and acts. */
public sealed interface Gadget
        permits Breakable,
                Bridge,
                Checkpoint,
                Crate,
                Crumbler,
                Door,
                Fan,
                Lift,
                Pudding,
                Seesaw,
                Sign,
                Switch,
                Thorns,
                Trunk,
                Water,
                Wheel {
    /** Acts once, before each tick of the physics. */
    default void tick(Site site) {}

    /** Called when the hero returns to a checkpoint, to undo whatever could have blocked the way. */
    default void restore(Site site) {}
}
