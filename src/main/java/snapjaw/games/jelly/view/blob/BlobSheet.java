package snapjaw.games.jelly.view.blob;

import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.soft.Blob;
import snapjaw.ui.art.Sprite;

/** A clear sheet that blobs are painted on afresh for each frame, and that is then laid on the canvas whole. */
public final class BlobSheet {
    /** Past this many pixels a sheet is painted coarser and stretched, so that a huge window stays quick. */
    private static final double MAX_PIXELS = 3_200_000;

    /** How far a blob can reach from its centre, in radii. */
    private static final double REACH = 2.1;

    /** Two pages take turns, since the render thread may still be reading the last one. */
    private final Deque<Page> pages = new ArrayDeque<>();

    /** A blob, and what it wears. */
    public record Dressed(Blob blob, Skin skin) {}

    private record Page(PixelBuffer<IntBuffer> buffer, Image image, FanPainter painter) {
        static Page of(int width, int height) {
            int[] pixels = new int[width * height];
            PixelBuffer<IntBuffer> buffer =
                    new PixelBuffer<>(width, height, IntBuffer.wrap(pixels), PixelFormat.getIntArgbPreInstance());
            return new Page(buffer, new WritableImage(buffer), new FanPainter(pixels, width, height));
        }
    }

    /** Draws one blob on a sheet just large enough for it. */
    public void draw(GraphicsContext g, double density, Dressed one, double blend) {
        double reach = one.blob().radius() * REACH;
        Vec centre = one.blob().node(Blob.RING, blend);
        draw(
                g,
                density,
                new Rectangle2D(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach),
                List.of(one),
                blend);
    }

    /** Draws whatever of the blobs lies in the area. The density is in pixels to a stage unit. */
    public void draw(GraphicsContext g, double density, Rectangle2D area, List<Dressed> blobs, double blend) {
        double used = Math.min(density, Math.sqrt(MAX_PIXELS / (area.getWidth() * area.getHeight())));
        Page page = nextPage((int) Math.ceil(area.getWidth() * used), (int) Math.ceil(area.getHeight() * used));
        Vec origin = new Vec(Math.rint(area.getMinX() * used) / used, Math.rint(area.getMinY() * used) / used);
        page.buffer().updateBuffer(buffer -> {
            Arrays.fill(buffer.getBuffer().array(), 0);
            blobs.forEach(each -> page.painter().paint(each.blob(), blend, each.skin(), origin, used));
            return null;
        });
        new Sprite(page.image(), 0, 0, used).draw(g, origin.x(), origin.y());
    }

    private Page nextPage(int width, int height) {
        pages.removeIf(
                page -> page.buffer().getWidth() != width || page.buffer().getHeight() != height);
        pages.addLast(pages.size() < 2 ? Page.of(width, height) : pages.removeFirst());
        return pages.getLast();
    }
}
