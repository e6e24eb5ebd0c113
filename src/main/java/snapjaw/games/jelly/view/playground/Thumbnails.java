package snapjaw.games.jelly.view.playground;

import java.util.List;
import java.util.Map;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snapjaw.games.jelly.model.playground.Box;
import snapjaw.games.jelly.model.playground.Playground;
import snapjaw.games.jelly.view.blob.BlobSheet;
import snapjaw.games.jelly.view.blob.Skin;
import snapjaw.ui.Viewport;

/** Small pictures of scenes, painted with the blobs' own skins. */
final class Thumbnails {
    private static final double SCALE = 0.15;
    private static final Color SKY = Color.web("#b4e9e6");
    private static final double CORNER = 110;

    private final Wardrobe wardrobe;
    private final double density;

    Thumbnails(Wardrobe wardrobe, double density) {
        this.wardrobe = wardrobe;
        this.density = density;
    }

    Canvas of(Scene scene) {
        Rectangle2D area = new Rectangle2D(0, 0, Viewport.WIDTH, Box.BOTTOM);
        Canvas canvas = new Canvas(area.getWidth() * SCALE, area.getHeight() * SCALE);
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.scale(SCALE, SCALE);
        g.setFill(SKY);
        g.fillRoundRect(0, 0, area.getWidth(), area.getHeight(), CORNER, CORNER);
        scene.layout().obstacles().forEach(obstacle -> BoxView.drawLog(g, obstacle));
        Map<Integer, Skin> pictures = scene.skins();
        List<BlobSheet.Dressed> blobs = new Playground(scene.layout())
                .toys().stream()
                        .map(toy -> new BlobSheet.Dressed(
                                toy.blob(),
                                pictures.getOrDefault(
                                        toy.mould().skin(),
                                        wardrobe.calm(toy.mould().skin()))))
                        .toList();
        // Painted at twice the size and halved, so that faces a few pixels wide are smooth.
        new BlobSheet().draw(g, 2 * SCALE * density, area, blobs, 1);
        return canvas;
    }
}
