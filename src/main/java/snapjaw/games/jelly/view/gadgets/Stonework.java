package snapjaw.games.jelly.view.gadgets;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.ArcType;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.gadgets.Breakable;
import snapjaw.games.jelly.model.gadgets.Crumbler;
import snapjaw.games.jelly.model.gadgets.Door;
import snapjaw.games.jelly.model.gadgets.Switch;

/** Draws the rocks that give way, and the doors and switches. */
final class Stonework {
    private static final double BLOCK = 60;
    private static final double DIAL = 25;

    private Stonework() {}

    static void draw(Brush brush, Breakable rock) {
        if (rock.isWhole()) {
            brush.tile("cracked", BLOCK, rock.area().centre(), rock.area());
        }
    }

    static void draw(Brush brush, Crumbler ledge) {
        double wear = ledge.wear();
        // A ledge that has gone leaves a faint copy, to show that it will be back.
        brush.g().setGlobalAlpha(wear < 1 ? 1 : 0.16);
        Vec tremble = wear < 1 ? new Vec(3 * Math.sin(brush.seconds() * 70), 4).times(wear) : Vec.ZERO;
        brush.tile("biscuit", BLOCK, ledge.area().centre().plus(tremble), ledge.area());
        brush.g().setGlobalAlpha(1);
    }

    static void draw(Brush brush, Door door) {
        Vec at = door.slab().position(brush.blend());
        brush.tile("gate", BLOCK, at, door.spec().area());
        brush.mark(door.spec().channel(), at);
    }

    static void draw(Brush brush, Switch button) {
        Switch.Spec spec = button.spec();
        double angle = Math.toRadians(spec.angle());
        brush.put(spec.heavy() ? "button-heavy" : "button", spec.at(), angle, 1, button.isOn() ? 0.35 : 1);
        brush.put("button-base", spec.at(), angle, 1, 1);
        Vec mark = spec.at().plus(new Vec(0, -88 + 3 * Math.sin(brush.seconds() * 3)).rotated(angle));
        brush.mark(spec.channel(), mark);
        if (button.isOn() && brush.sees(mark, DIAL)) {
            GraphicsContext g = brush.g();
            g.setStroke(Color.WHITE);
            g.setLineWidth(6);
            g.strokeArc(mark.x() - DIAL, mark.y() - DIAL, 2 * DIAL, 2 * DIAL, 90, 360 * button.charge(), ArcType.OPEN);
        }
    }
}
