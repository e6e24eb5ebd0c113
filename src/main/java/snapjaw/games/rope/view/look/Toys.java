package snapjaw.games.rope.view.look;

import snapjaw.core.Vec;
import snapjaw.games.rope.model.Ant;
import snapjaw.games.rope.model.Bouncer;
import snapjaw.games.rope.model.Bubble;
import snapjaw.games.rope.model.Carrier;
import snapjaw.games.rope.model.Crate;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Elastic;
import snapjaw.games.rope.model.Fruit;
import snapjaw.games.rope.model.GravitySwitch;
import snapjaw.games.rope.model.MovingThorns;
import snapjaw.games.rope.model.Peg;
import snapjaw.games.rope.model.Portal;
import snapjaw.games.rope.model.Pose;
import snapjaw.games.rope.model.Puffer;
import snapjaw.games.rope.model.Pulley;
import snapjaw.games.rope.model.Ramp;
import snapjaw.games.rope.model.Rope;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.Seesaw;
import snapjaw.games.rope.model.Slider;
import snapjaw.games.rope.model.Star;
import snapjaw.games.rope.model.Thorns;
import snapjaw.games.rope.model.TimedThorns;
import snapjaw.games.rope.model.Toy;
import snapjaw.games.rope.model.Winch;

/** Sends each toy to its drawing, in the layer where it belongs. */
final class Toys {
    enum Layer {
        UNDER_CORDS,
        OVER_CORDS,
        OVER_FRUIT
    }

    private Toys() {}

    /** Tracks and reaches, under everything else. */
    static void drawMarks(Easel easel, Toy toy, Pose pose) {
        switch (toy) {
            case Peg peg -> PegLook.drawReach(easel, pose, peg);
            case Slider slider -> SliderLook.drawTrack(easel, slider);
            case Carrier carrier -> CarrierLook.drawPath(easel, carrier);
            case MovingThorns thorns -> easel.dots(thorns.at(), thorns.end());
            default -> {}
        }
    }

    static Layer layerOf(Toy toy) {
        if (toy instanceof Ant) {
            return Layer.OVER_FRUIT;
        }
        boolean holdsRope = toy instanceof Toy.Tied || toy instanceof Peg || toy instanceof Crate;
        return holdsRope ? Layer.OVER_CORDS : Layer.UNDER_CORDS;
    }

    static void draw(Easel easel, RopeLevel level, Moment moment, int index, Entrance entrance) {
        Pose pose = moment.pose(index);
        switch (level.toys().get(index)) {
            case Crocodile drawnApart -> {}
            case Fruit drawnApart -> {}
            case Crate crate -> CrateLook.draw(easel, pose, crate);
            case Star star ->
                StarLook.draw(
                        easel,
                        pose,
                        entrance.starSize(easel, level.all(Star.class).indexOf(star)));
            case Rope rope -> easel.put("anchor", pose.at());
            case Elastic elastic -> easel.put("elastic-anchor", pose.at());
            case Peg peg -> PegLook.draw(easel, pose);
            case Slider slider -> SliderLook.draw(easel, pose, slider);
            case Carrier carrier -> CarrierLook.draw(easel, pose);
            case Winch winch -> easel.put("winch", pose.at(), pose.angle());
            case Pulley pulley -> PulleyLook.draw(easel, pose, pulley);
            case Ant ant -> AntLook.draw(easel, moment, ant, index);
            case Bubble bubble -> {
                if (pose.active()) {
                    BubbleLook.draw(easel, pose.at(), 1);
                }
            }
            case Puffer puffer -> PufferLook.draw(easel, pose);
            case Bouncer bouncer -> BouncerLook.draw(easel, pose, bouncer);
            case Portal portal ->
                PortalLook.draw(easel, portal, level.all(Portal.class).indexOf(portal));
            case GravitySwitch gravity -> {
                easel.put("gravity", pose.at());
                easel.put("gravity-arrow", pose.at().plus(new Vec(0, 2 * easel.wave(1, 0))), pose.active() ? 180 : 0);
            }
            case Thorns thorns -> ThornsLook.draw(easel, pose, thorns.length());
            case MovingThorns thorns -> ThornsLook.drawMoving(easel, pose, thorns);
            case TimedThorns thorns -> ThornsLook.drawTimed(easel, pose, thorns.length());
            case Ramp ramp -> PlankLook.drawRamp(easel, pose, ramp.length());
            case Seesaw seesaw -> PlankLook.drawSeesaw(easel, pose, seesaw.length());
        }
    }
}
