package snapjaw.bench;

import java.util.SplittableRandom;
import javafx.animation.AnimationTimer;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import snapjaw.ui.Arcade;
import snapjaw.ui.Screen;
import snapjaw.ui.Viewport;

/** The yardstick for frame rates: 500 sprites scaled from 128 to 48 px on a plain canvas. */
final class ReferenceScene extends Screen {
    private static final int SPRITES = 500;
    private static final int DRAWN_PIXELS = 48;

    private final Canvas canvas = new Canvas(Viewport.WIDTH, Viewport.HEIGHT);
    private final Image sprite = arcade.art().image("icon", 128, 128, false);
    private final SplittableRandom random = new SplittableRandom(1);
    private final AnimationTimer loop = new AnimationTimer() {
        @Override
        public void handle(long now) {
            GraphicsContext g = canvas.getGraphicsContext2D();
            g.setFill(Color.SKYBLUE);
            g.fillRect(0, 0, Viewport.WIDTH, Viewport.HEIGHT);
            for (int i = 0; i < SPRITES; i++) {
                double x = random.nextDouble(Viewport.WIDTH - DRAWN_PIXELS);
                double y = random.nextDouble(Viewport.HEIGHT - DRAWN_PIXELS);
                g.drawImage(sprite, x, y, DRAWN_PIXELS, DRAWN_PIXELS);
            }
        }
    };

    ReferenceScene(Arcade arcade) {
        super(arcade, "lobby");
        underlay.getChildren().add(canvas);
    }

    @Override
    protected void shown() {
        loop.start();
    }

    @Override
    protected void hidden() {
        loop.stop();
    }
}
