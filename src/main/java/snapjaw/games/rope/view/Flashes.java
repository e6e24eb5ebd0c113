package snapjaw.games.rope.view;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snapjaw.core.Vec;
import snapjaw.games.rope.view.look.Easel;
import snapjaw.ui.Theme;
import snapjaw.ui.art.Ease;

/** The marks of a blow, which swell and fade on the spot, and the jolt that it gives the stage. */
final class Flashes {
    private static final double JOLT_TICKS = 14;

    /** How a flash looks, and for how many ticks. */
    enum Kind {
        GOLD_RING(22),
        WHITE_RING(22),
        SLASH(10),
        POW(12),
        SPLASH(34);

        private final double ticks;

        Kind(double ticks) {
            this.ticks = ticks;
        }
    }

    private record Flash(Kind kind, Vec at, int born) {}

    private final List<Flash> alive = new ArrayList<>();
    private int now;
    private int joltedAt;
    private double joltDepth;

    void add(Kind kind, Vec at) {
        alive.add(new Flash(kind, at, now));
    }

    void jolt(double depth) {
        joltedAt = now;
        joltDepth = depth;
    }

    void tick() {
        now++;
        alive.removeIf(flash -> now - flash.born() >= flash.kind().ticks);
    }

    /** How far down the stage stands now, in units. It never goes up, which would show the river's lower edge. */
    double dip(double blend) {
        double age = Math.min(1, (now + blend - joltedAt) / JOLT_TICKS);
        return joltDepth * (1 - age) * Math.abs(Math.sin(2 * Math.PI * age));
    }

    void draw(Easel easel, double blend) {
        for (Flash flash : alive) {
            double age = Math.min(1, (now + blend - flash.born()) / flash.kind().ticks);
            double size = 0.5 + 0.7 * Ease.OUT.at(age);
            Vec at = flash.at();
            switch (flash.kind()) {
                case GOLD_RING -> ring(easel.g(), at, age, Theme.GOLD);
                case WHITE_RING -> ring(easel.g(), at, age, Color.WHITE);
                case SLASH -> easel.faded(1 - age * age, () -> easel.put("bits/slash", at, 0, size, size));
                case POW -> easel.faded(1 - age, () -> easel.put("bits/pow", at, 30 * age, size, size));
                case SPLASH ->
                    easel.faded(
                            1 - age * age,
                            () -> easel.put("bits/splash", at, 0, size, Math.sin(Math.PI * Math.sqrt(age))));
            }
        }
    }

    private static void ring(GraphicsContext g, Vec at, double age, Color colour) {
        double radius = 24 + 50 * Ease.OUT.at(age);
        g.setStroke(colour);
        g.setLineWidth(9 * (1 - age) * (1 - age));
        g.strokeOval(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
    }
}
