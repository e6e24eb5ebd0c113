package snapjaw.games.rope.view;

import javafx.scene.Group;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.ui.Card;
import snapjaw.ui.Viewport;

/** Snapjaw's place beside the result card, whose shade would otherwise hide his best moment. */
final class Cameo {
    private static final double WIDTH = 300;
    private static final double HEIGHT = 380;

    /** From the middle of the card. */
    private static final double LEFT = 385;

    private static final double DOWN = 80;

    private final Canvas canvas = new Canvas();

    void standBeside(Card card) {
        Group place = new Group(canvas);
        place.setId("cameo");
        place.setMouseTransparent(true);
        place.setTranslateX(-LEFT);
        place.setTranslateY(DOWN);
        card.layer().getChildren().addFirst(place);
    }

    boolean showing() {
        return canvas.getScene() != null;
    }

    /** The canvas is sized in pixels and scaled back to units, which keeps him sharp in a large window. */
    void draw(RopeView view, Viewport viewport, double blend) {
        double scale = viewport.scale();
        canvas.setWidth(Math.ceil(WIDTH * scale));
        canvas.setHeight(Math.ceil(HEIGHT * scale));
        canvas.setScaleX(1 / scale);
        canvas.setScaleY(1 / scale);
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        g.save();
        g.scale(scale, scale);
        g.translate(0.62 * WIDTH, 0.4 * HEIGHT);
        view.drawCrocodileApart(g, blend);
        g.restore();
    }
}
