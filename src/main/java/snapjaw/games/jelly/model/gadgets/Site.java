package snapjaw.games.jelly.model.gadgets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.joints.RevoluteJointDef;
import snapjaw.core.Checksum;
import snapjaw.core.FixedStep;
import snapjaw.core.Require;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.hero.Controls;
import snapjaw.games.jelly.model.hero.Hero;
import snapjaw.games.jelly.model.soft.ColumnIndex;
import snapjaw.games.jelly.model.soft.SoftWorld;
import snapjaw.games.jelly.model.soft.Units;

/** What the gadgets of one attempt share: the physics, the hero, the clock and the switches. */
public final class Site {
    /** Switches work the doors, platforms, fans and water of their channel. 0 is no channel. */
    private static final int MAX_CHANNEL = 9;

    private final SoftWorld world = new SoftWorld(new Vec(0, Hero.GRAVITY), new ColumnIndex());
    private final List<Prop> props = new ArrayList<>();
    private final List<Gadget> gadgets = new ArrayList<>();
    private final List<Happening> happenings = new ArrayList<>();
    private final Body anchor = world.rigid().createBody(new BodyDef());
    private final double abyss;
    private Hero hero;
    private Vec checkpoint;
    private boolean popped;
    private int ticks;

    /** Whatever falls below {@code abyss} is lost. */
    public Site(Vec start, double abyss, List<Plan> plans) {
        this.abyss = abyss;
        checkpoint = start;
        hero = new Hero(world, start);
        plans.forEach(plan -> gadgets.add(plan.build(this)));
    }

    static void requireChannel(int channel, int least) {
        Require.range("channel", channel, least, MAX_CHANNEL);
    }

    public SoftWorld world() {
        return world;
    }

    public Hero hero() {
        return hero;
    }

    public List<Gadget> gadgets() {
        return Collections.unmodifiableList(gadgets);
    }

    public <G extends Gadget> List<G> all(Class<G> kind) {
        return gadgets.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public boolean isPopped() {
        return popped;
    }

    public int ticks() {
        return ticks;
    }

    public void tick(Controls controls) {
        props.forEach(Prop::rememberPlace);
        hero.obey(controls);
        gadgets.forEach(gadget -> gadget.tick(this));
        world.tick(popped ? () -> {} : hero::move);
        ticks++;
        if (hero.centre().y() > abyss) {
            pop();
        }
    }

    /** Bursts the hero, who stays gone until {@link #respawn}. */
    public void pop() {
        if (!popped) {
            popped = true;
            world.remove(hero.blob());
            report(Happening.Kind.POPPED, hero.centre(), 1);
        }
    }

    public void respawn() {
        popped = false;
        hero = new Hero(world, checkpoint);
        gadgets.forEach(gadget -> gadget.restore(this));
        report(Happening.Kind.RETURNED, checkpoint, 1);
    }

    public void report(Happening.Kind kind, Vec at, double strength) {
        happenings.add(new Happening(kind, at, strength));
    }

    public List<Happening> takeHappenings() {
        List<Happening> taken = List.copyOf(happenings);
        happenings.clear();
        return taken;
    }

    public void addTo(Checksum sum) {
        props.forEach(prop ->
                sum.add(prop.position()).add(prop.angle(1)).add(prop.body().isActive()));
        world.blobs().forEach(blob -> sum.add(blob.centre()).add(blob.velocity()));
        sum.add(checkpoint).add(popped);
    }

    double seconds() {
        return ticks * FixedStep.TICK_SECONDS;
    }

    boolean isLost(Vec point) {
        return point.y() > abyss;
    }

    Vec checkpoint() {
        return checkpoint;
    }

    void setCheckpoint(Vec at) {
        checkpoint = at;
    }

    /** A channel is on while all of its switches are. */
    boolean isOn(int channel) {
        return gadgets.stream()
                .noneMatch(
                        gadget -> gadget instanceof Switch each && each.spec().channel() == channel && !each.isOn());
    }

    Prop addProp(BodyType type, Vec at, double angle) {
        Prop prop = new Prop(world.rigid(), type, at, angle);
        props.add(prop);
        return prop;
    }

    Prop addBlock(BodyType type, Area area) {
        return addProp(type, area.centre(), 0).box(area.width(), area.height(), Vec.ZERO, 0);
    }

    /** The definition of a hinge between a prop and the scenery. */
    RevoluteJointDef hinge(Prop prop, Vec at) {
        RevoluteJointDef hinge = new RevoluteJointDef();
        hinge.initialize(anchor, prop.body(), Units.metres(at));
        return hinge;
    }
}
