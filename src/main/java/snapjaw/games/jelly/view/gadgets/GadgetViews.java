package snapjaw.games.jelly.view.gadgets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import snapjaw.core.FixedStep;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.gadgets.Breakable;
import snapjaw.games.jelly.model.gadgets.Bridge;
import snapjaw.games.jelly.model.gadgets.Checkpoint;
import snapjaw.games.jelly.model.gadgets.Crate;
import snapjaw.games.jelly.model.gadgets.Crumbler;
import snapjaw.games.jelly.model.gadgets.Door;
import snapjaw.games.jelly.model.gadgets.Fan;
import snapjaw.games.jelly.model.gadgets.Gadget;
import snapjaw.games.jelly.model.gadgets.Lift;
import snapjaw.games.jelly.model.gadgets.Pudding;
import snapjaw.games.jelly.model.gadgets.Seesaw;
import snapjaw.games.jelly.model.gadgets.Sign;
import snapjaw.games.jelly.model.gadgets.Switch;
import snapjaw.games.jelly.model.gadgets.Thorns;
import snapjaw.games.jelly.model.gadgets.Trunk;
import snapjaw.games.jelly.model.gadgets.Water;
import snapjaw.games.jelly.model.gadgets.Wheel;
import snapjaw.games.jelly.model.soft.Blob;
import snapjaw.games.jelly.view.blob.BlobSheet;
import snapjaw.games.jelly.view.blob.Skin;
import snapjaw.games.jelly.view.blob.Skins;
import snapjaw.ui.art.Ease;

/** Draws all the gadgets of a run. */
public final class GadgetViews {
    private static final double BRAMBLE_STEP = 44;
    private static final int BLOOM_TICKS = 24;

    private final Map<Pudding, BlobSheet> sheets = new HashMap<>();
    private final Map<Checkpoint, Double> bloomedAt = new HashMap<>();

    /** Draws what the hero passes in front of. */
    public void drawBehind(Brush brush, List<Gadget> gadgets, Skins skins, double density) {
        pools(gadgets).forEach(pool -> Pools.drawDepths(brush, pool));
        for (Gadget gadget : gadgets) {
            switch (gadget) {
                case Bridge bridge -> Woodwork.draw(brush, bridge);
                case Crate crate -> Woodwork.draw(brush, crate);
                case Lift lift -> Woodwork.draw(brush, lift);
                case Seesaw seesaw -> Woodwork.draw(brush, seesaw);
                case Trunk trunk -> Woodwork.draw(brush, trunk);
                case Wheel wheel -> Woodwork.draw(brush, wheel);
                case Breakable rock -> Stonework.draw(brush, rock);
                case Crumbler ledge -> Stonework.draw(brush, ledge);
                case Door door -> Stonework.draw(brush, door);
                case Switch button -> Stonework.draw(brush, button);
                case Fan fan -> Winds.draw(brush, fan);
                case Checkpoint flower -> draw(brush, flower);
                case Pudding pudding -> draw(brush, pudding, skins, density);
                case Sign sign -> Woodwork.draw(brush, sign);
                case Thorns thorns -> draw(brush, thorns);
                case Water pool -> {}
            }
        }
    }

    /** Draws what the hero is seen through. */
    public void drawInFront(Brush brush, List<Gadget> gadgets) {
        pools(gadgets).forEach(pool -> Pools.drawSurface(brush, pool));
    }

    private static Stream<Water> pools(List<Gadget> gadgets) {
        return gadgets.stream().filter(Water.class::isInstance).map(Water.class::cast);
    }

    private void draw(Brush brush, Checkpoint flower) {
        double sway = 0.06 * Math.sin(brush.seconds() * 2.2);
        brush.put("stalk", flower.at(), sway, 1, 1);
        Vec head = flower.at().plus(new Vec(0, -104).rotated(sway));
        if (flower.isCurrent()) {
            double age = brush.seconds() - bloomedAt.computeIfAbsent(flower, opened -> brush.seconds());
            double size = Ease.POP.at(0.2 + age * FixedStep.TICKS_PER_SECOND / BLOOM_TICKS);
            brush.put("bloom", head, 3 * sway, size, size);
        } else {
            bloomedAt.remove(flower);
            brush.put("bud", head, 3 * sway, 1, 1);
        }
    }

    private void draw(Brush brush, Pudding pudding, Skins skins, double density) {
        Blob blob = pudding.blob();
        if (brush.sees(blob.centre(), 2 * blob.radius())) {
            Skin skin = skins.pudding(pudding.spec().loose(), blob.velocity().length() > 40);
            sheets.computeIfAbsent(pudding, first -> new BlobSheet())
                    .draw(brush.g(), density, new BlobSheet.Dressed(blob, skin), brush.blend());
        }
    }

    private static void draw(Brush brush, Thorns thorns) {
        Vec offset = thorns.offset(brush.runSeconds());
        Vec from = thorns.spec().from().plus(offset);
        Vec to = thorns.spec().to().plus(offset);
        if (from.equals(to)) {
            brush.put("burr-spikes", from, brush.seconds() * 2.5, 1, 1);
            brush.put("burr", from);
            return;
        }
        int count = (int) Math.max(1, Math.round(from.distance(to) / BRAMBLE_STEP));
        for (int i = 0; i <= count; i++) {
            brush.put(i % 2 == 0 ? "bramble-1" : "bramble-2", from.towards(to, (double) i / count));
        }
    }
}
