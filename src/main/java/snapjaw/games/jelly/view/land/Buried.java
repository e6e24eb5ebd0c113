package snapjaw.games.jelly.view.land;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import snapjaw.games.jelly.view.gadgets.Scatter;
import snapjaw.ui.art.Svg;

/** Stones, fossils and lost things deep in the soil, which keep its texture from reading as wallpaper. */
final class Buried {
    /** Stones are listed more than once, to be the commonest. */
    private static final List<String> FINDS =
            List.of("stones", "stones", "stones", "boulder", "boulder", "shell", "fish", "pot", "gems", "mole");

    /** Each square of this side holds one find at most. */
    private static final int PLOT = 290;

    private static final int SIZE = 104;

    /** How much soil lies round a find, at least. */
    private static final int COVER = 26;

    private final Map<String, BufferedImage> pictures = new ConcurrentHashMap<>();
    private final Terrain earth;
    private final int pixels;

    Buried(Terrain earth, double density) {
        this.earth = earth;
        pixels = (int) Math.ceil(SIZE * density);
    }

    void paint(Graphics2D g, Rectangle2D square) {
        for (int row = plot(square.getMinY()); row <= plot(square.getMaxY()); row++) {
            for (int column = plot(square.getMinX()); column <= plot(square.getMaxX()); column++) {
                long plot = 1000L * column + row;
                int x = column * PLOT + (int) (Scatter.of(plot, 0) * (PLOT - SIZE));
                int y = row * PLOT + (int) (Scatter.of(plot, 1) * (PLOT - SIZE));
                if (square.intersects(x, y, SIZE, SIZE)
                        && earth.shape.contains(x - COVER, y - COVER, SIZE + 2 * COVER, SIZE + 2 * COVER)) {
                    g.drawImage(picture(FINDS.get((int) (Scatter.of(plot, 2) * FINDS.size()))), x, y, SIZE, SIZE, null);
                }
            }
        }
    }

    private BufferedImage picture(String find) {
        return pictures.computeIfAbsent(find, name -> Svg.fitted("jelly/buried/" + name, pixels, pixels, false));
    }

    private static int plot(double coordinate) {
        return (int) Math.floor(coordinate / PLOT);
    }
}
