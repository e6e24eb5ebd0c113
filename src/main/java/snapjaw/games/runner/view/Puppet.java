package snapjaw.games.runner.view;

import java.util.Arrays;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Ids;
import snapjaw.core.Vec;
import snapjaw.games.runner.model.Hat;
import snapjaw.games.runner.model.Hero;
import snapjaw.games.runner.model.Team;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Sprites;

/** Draws a runner from its parts. All four share one skeleton. */
record Puppet(Sprites sprites, Hero hero, @Nullable Hat hat) {
    /** Each is a picture that goes over the head. */
    enum Face {
        HAPPY,
        BLINK,
        JOY,
        KEEN,
        HURT,
        ALARM,
        TIRED;

        /** Happy, with a blink now and then. */
        static Face atEase(double seconds) {
            return seconds % 2.8 > 2.67 ? BLINK : HAPPY;
        }
    }

    /** Parts are rasterised larger than they are drawn, so that they stay sharp when turned and on a giant. */
    private static final double DETAIL = 2;

    /** The height of the point that a somersault turns about. */
    private static final double BALANCE = 52;

    /** Where a hat sits, from the neck, and how far it is tipped back, in radians. */
    private static final Vec CROWN = new Vec(1, -50);

    private static final double HAT_TILT = -0.16;

    static Puppet of(Sprites sprites, Team team) {
        return new Puppet(sprites, team.hero(), team.hat());
    }

    void load() {
        List.of("scarf", "tail", "arm", "leg", "body", "head").forEach(this::part);
        Arrays.stream(Face.values()).map(Ids::of).forEach(this::part);
    }

    /** Draws with the feet at the origin. The flutter, from -1 to 1, moves the scarf and the tail. */
    void draw(GraphicsContext g, Pose pose, Face face, double somersault, double flutter) {
        g.save();
        g.translate(0, -BALANCE);
        g.rotate(somersault);
        g.translate(0, BALANCE);
        g.scale(1 + (1 - pose.stretch()) * 0.6, pose.stretch());
        g.translate(pose.hipX(), -pose.hipY());
        g.rotate(pose.lean());
        draw(g, "scarf", -8, -27, 14 - pose.lean() * 0.6 + 13 * flutter);
        draw(g, "tail", -11, -6, -12 * flutter - pose.lean() * 0.9);
        draw(g, "arm", 9, -22, pose.farArm());
        draw(g, "leg", 4, 0, pose.farLeg());
        draw(g, "body", 0, 0, 0);
        draw(g, "leg", -2, 0, pose.nearLeg());
        drawHead(g, face, pose.head());
        draw(g, "arm", -5, -20, pose.nearArm());
        g.restore();
    }

    /** Draws the head alone, by its neck. */
    void drawHead(GraphicsContext g, double x, double y, double size) {
        sprites.get(Names.hero(hero, "head"), size).draw(g, x, y);
        sprites.get(Names.hero(hero, Ids.of(Face.HAPPY)), size).draw(g, x, y);
    }

    private void drawHead(GraphicsContext g, Face face, double degrees) {
        g.save();
        g.translate(1, -29);
        g.rotate(degrees);
        draw(g, "head", 0, 0, 0);
        draw(g, Ids.of(face), 0, 0, 0);
        if (hat != null) {
            sprites.get(Names.hat(hat), DETAIL).draw(g, CROWN.x(), CROWN.y(), HAT_TILT, 1 / DETAIL, 1 / DETAIL);
        }
        g.restore();
    }

    private void draw(GraphicsContext g, String part, double x, double y, double degrees) {
        part(part).draw(g, x, y, Math.toRadians(degrees), 1 / DETAIL, 1 / DETAIL);
    }

    private Sprite part(String name) {
        return sprites.get(Names.hero(hero, name), DETAIL);
    }
}
