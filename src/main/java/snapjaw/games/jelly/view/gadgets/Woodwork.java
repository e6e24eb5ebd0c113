package snapjaw.games.jelly.view.gadgets;

import javafx.scene.paint.Color;
import snapjaw.core.Ids;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.gadgets.Area;
import snapjaw.games.jelly.model.gadgets.Bridge;
import snapjaw.games.jelly.model.gadgets.Crate;
import snapjaw.games.jelly.model.gadgets.Lift;
import snapjaw.games.jelly.model.gadgets.Prop;
import snapjaw.games.jelly.model.gadgets.Seesaw;
import snapjaw.games.jelly.model.gadgets.Sign;
import snapjaw.games.jelly.model.gadgets.Trunk;
import snapjaw.games.jelly.model.gadgets.Wheel;
import snapjaw.games.jelly.view.blob.Ink;
import snapjaw.ui.Theme;
import snapjaw.ui.art.Sprite;

/** Draws the gadgets that are made of wood. */
final class Woodwork {
    private static final Color ROPE = Color.web("#f3e0b0");
    private static final Color TRACK = Color.web("#fff6dd", 0.55);
    private static final Color LEG = Color.web("#8a5430");
    private static final double RAIL_HEIGHT = 52;
    private static final double SIGN_PICTURE = 54;
    private static final Vec SIGN_MIDDLE = new Vec(0, -80);

    // The sizes at which the pictures are drawn.
    private static final double PLANK_LENGTH = 56;
    private static final double BEAM_LENGTH = 400;
    private static final double CRATE_SIDE = 80;
    private static final double WHEEL_RADIUS = 120;
    private static final double RAFT_LOG = 32;

    private Woodwork() {}

    static void draw(Brush brush, Bridge bridge) {
        Vec from = bridge.spec().from();
        Vec to = bridge.spec().to();
        if (!brush.sees(from.towards(to, 0.5), from.distance(to))) {
            return;
        }
        Vec up = new Vec(0, -RAIL_HEIGHT);
        Vec rail = from.plus(up);
        for (Prop plank : bridge.planks()) {
            Vec at = plank.position(brush.blend());
            Ink.line(brush.g(), at, at.plus(up), Theme.OUTLINE, 2.5);
            Ink.cord(brush.g(), rail, at.plus(up), ROPE, 2.5);
            rail = at.plus(up);
        }
        Ink.cord(brush.g(), rail, to.plus(up), ROPE, 2.5);
        double stretch = from.distance(to) / bridge.planks().size() / PLANK_LENGTH;
        bridge.planks().forEach(plank -> put(brush, "plank", plank, stretch, 1));
        brush.put("post", from);
        brush.put("post", to);
    }

    static void draw(Brush brush, Seesaw seesaw) {
        Vec pivot = seesaw.spec().at();
        brush.put("trestle", pivot);
        put(
                brush,
                seesaw.spec().stiff() ? "beam-iron" : "beam",
                seesaw.plank(),
                seesaw.spec().length() / BEAM_LENGTH,
                1);
        brush.put("bolt", pivot);
    }

    static void draw(Brush brush, Crate crate) {
        double scale = crate.spec().size() / CRATE_SIDE;
        put(brush, "crate-" + Ids.of(crate.spec().kind()), crate.prop(), scale, scale);
    }

    static void draw(Brush brush, Trunk trunk) {
        put(brush, "trunk", trunk.log(), 1, trunk.spec().height() / BEAM_LENGTH);
    }

    static void draw(Brush brush, Wheel wheel) {
        Vec hub = wheel.spec().at();
        double drop = brush.view().getMaxY() - hub.y();
        if (drop > 0 && brush.sees(hub, brush.view().getHeight())) {
            for (int side = -1; side <= 1; side += 2) {
                Ink.cord(brush.g(), hub, hub.plus(new Vec(side * drop / 7, drop)), LEG, 14);
            }
        }
        double scale = wheel.spec().radius() / WHEEL_RADIUS;
        put(brush, "wheel", wheel.drum(), scale, scale);
    }

    static void draw(Brush brush, Sign sign) {
        brush.put("sign", sign.at());
        Sprite picture = brush.sprites().get("jelly/" + pictureOf(sign.lesson()));
        double scale = SIGN_PICTURE / picture.width();
        Vec middle = new Vec(picture.left() + picture.width() / 2, picture.top() + picture.height() / 2);
        Vec at = sign.at().plus(SIGN_MIDDLE).minus(middle.times(scale));
        if (brush.sees(at, 2 * SIGN_PICTURE)) {
            picture.draw(brush.g(), at.x(), at.y(), 0, scale, scale);
        }
    }

    private static String pictureOf(Sign.Lesson lesson) {
        return switch (lesson) {
            case ROLL -> "tips/arrow";
            case JUMP, SQUASH -> "tips/hop";
            case PUSH, WEIGHT -> "gadgets/crate-wood";
            case BACK -> "gadgets/bloom";
            case SWITCH -> "gadgets/button";
            case STICKY, CEILING, SMOOTH, KICK -> "tips/sticky";
            case SLICK, SLIDE -> "tips/slick";
            case HEAVY, TOPPLE, SINK, SLAM, GALE, TIP -> "tips/heavy";
            case PUFFED, WIND, STEER, BREACH -> "tips/puffed";
        };
    }

    static void draw(Brush brush, Lift lift) {
        Area area = lift.spec().area();
        Vec shift = lift.spec().shift();
        int dots = (int) (shift.length() / 36) + 1;
        for (int i = 0; i <= dots; i++) {
            Vec dot = area.centre().plus(shift.times((double) i / dots));
            if (brush.sees(dot, 4)) {
                Ink.line(brush.g(), dot, dot, TRACK, 7);
            }
        }
        Vec at = lift.deck().position(brush.blend());
        for (int side = -1; side <= 1; side += 2) {
            Vec hub = at.plus(new Vec(side * area.width() * 0.3, area.height() / 2 + 9));
            brush.put("rotor", hub, 0, 0.25 + 0.75 * Math.abs(Math.sin(brush.seconds() * 14 + side)), 1);
        }
        brush.tile("raft", RAFT_LOG, at, area);
        brush.mark(lift.spec().channel(), at);
    }

    private static void put(Brush brush, String picture, Prop prop, double scaleX, double scaleY) {
        brush.put(picture, prop.position(brush.blend()), prop.angle(brush.blend()), scaleX, scaleY);
    }
}
