package snapjaw.games.runner.view;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.core.Vec;
import snapjaw.games.runner.model.Biome;
import snapjaw.games.runner.model.Pickup;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Sprites;

/** Jellies, coins and gifts, bobbing where they lie. */
record Treats(Sprites sprites) {
    void draw(GraphicsContext g, Camera camera, List<Pickup> pickups, Biome biome, int lettersHeld) {
        for (Pickup pickup : pickups) {
            Vec at = pickup.position();
            if (!camera.sees(at.x(), at.x())) {
                continue;
            }
            Sprite sprite = sprites.get(Names.treat(pickup.treat(), biome, lettersHeld));
            double x = camera.stageX(at.x());
            double y = Camera.stageY(at.y());
            double ripple = camera.wave(1.2, -at.x() / 90);
            switch (pickup.treat()) {
                case JELLY -> sprite.draw(g, x, y + 3 * ripple);
                case COIN -> sprite.draw(g, x, y, 0, 0.35 + 0.65 * Math.abs(ripple), 1);
                default -> sprite.draw(g, x, y + 4 * ripple, 0.1 * ripple, 1 + 0.05 * ripple, 1 + 0.05 * ripple);
            }
        }
    }
}
