package snapjaw.games.slide.view;

import static snapjaw.games.slide.model.SlideRules.GAME;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import net.coobird.thumbnailator.makers.FixedSizeThumbnailMaker;
import snapjaw.files.Pictures;
import snapjaw.games.slide.model.Grid;
import snapjaw.store.Store;
import snapjaw.ui.art.Svg;

/** The player's own photo. The store keeps a copy, so the original may move. Reading and scaling are too slow for the UI thread. */
public final class Photo {
    private static final int KEPT_SIDE = 2000;
    private static final int QUARTERS_IN_A_TURN = 4;
    private static final String PIXELS_SLOT = "photo";
    private static final String CROP_SLOT = "photo-crop";

    /** Up to here a picture may be a drawing with hard edges, and is cheap to keep exactly. */
    private static final int MOST_PIXELS_KEPT_EXACTLY = 1_000_000;

    /** Shows through wherever the photo is transparent. */
    private static final Color PAPER = new Color(0xfff6dd);

    private final BufferedImage pixels;
    private final byte[] encoded;
    private final Crop crop;

    private Photo(BufferedImage pixels, byte[] encoded, Crop crop) {
        this.pixels = pixels;
        this.encoded = encoded;
        this.crop = crop;
    }

    public static Photo read(Path file) {
        return of(Pictures.read(file, KEPT_SIDE));
    }

    private static Photo of(BufferedImage original) {
        BufferedImage pixels = new BufferedImage(original.getWidth(), original.getHeight(), BufferedImage.TYPE_INT_RGB);
        print(original, pixels);
        boolean small = pixels.getWidth() * pixels.getHeight() <= MOST_PIXELS_KEPT_EXACTLY;
        return new Photo(pixels, small ? Pictures.png(pixels) : Pictures.jpeg(pixels), Crop.WHOLE);
    }

    /** Quick: it reads only the crop, which is written after the pixels. */
    static boolean isKept(Store store) {
        return store.saves().loadBytes(GAME, CROP_SLOT).isPresent();
    }

    static Optional<Photo> stored(Store store) {
        Crop crop = store.saves().load(GAME, CROP_SLOT, Crop.class).orElse(Crop.WHOLE);
        return store.saves()
                .loadBytes(GAME, PIXELS_SLOT)
                .map(encoded -> new Photo(Pictures.parse(encoded, KEPT_SIDE), encoded, crop));
    }

    /** Returns at once. */
    public void keepIn(Store store) {
        store.saves().saveBytes(GAME, PIXELS_SLOT, encoded);
        store.saves().save(GAME, CROP_SLOT, crop);
    }

    Photo cropped(Crop newCrop) {
        return new Photo(pixels, encoded, newCrop);
    }

    /** Clockwise, and framed afresh unless it ends up as it was. */
    Photo turned(int quarters) {
        return quarters % QUARTERS_IN_A_TURN == 0 ? this : of(Pictures.turned(pixels, quarters));
    }

    Crop crop() {
        return crop;
    }

    Image whole(int longestSide) {
        return scaled(new Rectangle2D(0, 0, pixels.getWidth(), pixels.getHeight()), longestSide);
    }

    Image framed(Grid grid, int longestSide) {
        return scaled(crop.window(pixels.getWidth(), pixels.getHeight(), grid), longestSide);
    }

    private Image scaled(Rectangle2D part, int longestSide) {
        double scale = longestSide / Math.max(part.getWidth(), part.getHeight());
        int width = (int) Math.max(1, Math.round(part.getWidth() * scale));
        int height = (int) Math.max(1, Math.round(part.getHeight() * scale));
        int partWidth = (int) Math.max(1, part.getWidth());
        int partHeight = (int) Math.max(1, part.getHeight());
        BufferedImage cut = pixels.getSubimage((int) part.getMinX(), (int) part.getMinY(), partWidth, partHeight);
        BufferedImage sheet = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        print(new FixedSizeThumbnailMaker(width, height, false, true).make(cut), sheet);
        return Svg.toImage(sheet);
    }

    private static void print(BufferedImage picture, BufferedImage sheet) {
        Graphics2D graphics = sheet.createGraphics();
        graphics.drawImage(picture, 0, 0, PAPER, null);
        graphics.dispose();
    }
}
