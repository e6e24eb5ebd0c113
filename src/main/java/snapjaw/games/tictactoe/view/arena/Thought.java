package snapjaw.games.tictactoe.view.arena;

import javafx.scene.canvas.GraphicsContext;
import snapjaw.core.Vec;
import snapjaw.ui.Theme;
import snapjaw.ui.art.Ease;
import snapjaw.ui.art.Sprites;

/** A cloud of three bobbing dots by the head of a {@link Puppet}, so that a long think never looks like a hang. */
final class Thought {
    private static final Vec AT = new Vec(102, -214);

    /** The cloud waits this long, and so doesn't flash up for a quick reply. */
    private static final int DELAY_TICKS = 36;

    private static final int POP_TICKS = 10;
    private static final double DOT = 10;
    private static final double DOT_SPACING = 17;
    private static final double BOB = 5;
    private static final double RADIANS_A_TICK = 0.2;

    private boolean on;
    private int age;

    void setOn(boolean thinking) {
        on = thinking;
        age = 0;
    }

    void tick() {
        age += on ? 1 : 0;
    }

    void draw(GraphicsContext g, Sprites sprites) {
        if (age <= DELAY_TICKS) {
            return;
        }
        double size = Ease.POP.at((age - DELAY_TICKS) / (double) POP_TICKS);
        sprites.get("tictactoe/marks/thought").draw(g, AT.x(), AT.y(), 0, size, size);
        g.setFill(Theme.OUTLINE);
        for (int dot = -1; dot <= 1; dot++) {
            double rise = BOB * Math.max(0, Math.sin(age * RADIANS_A_TICK + dot));
            double width = DOT * size;
            g.fillOval(AT.x() + dot * DOT_SPACING * size - width / 2, AT.y() - rise - width / 2, width, width);
        }
    }
}
