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

/** The player's own photo. The store keeps a copy, so the original may move. All of this is too slow for the UI thread. */
public final class Photo {
    private static final int KEPT_SIDE = 2000;
    private static final String PIXELS_SLOT = "photo";
    private static final String CROP_SLOT = "photo-crop";

    /** Shows through wherever the photo is transparent. */
    private static final Color PAPER = new Color(0xfff6dd);

    private final BufferedImage pixels;
    private final byte[] png;
    private final Crop crop;

    private Photo(BufferedImage pixels, byte[] png, Crop crop) {
        this.pixels = pixels;
        this.png = png;
        this.crop = crop;
    }

    public static Photo read(Path file) {
        BufferedImage pixels = Pictures.read(file, KEPT_SIDE);
        return new Photo(pixels, Pictures.png(pixels), Crop.WHOLE);
    }

    static Optional<Photo> stored(Store store) {
        Crop crop = store.saves().load(GAME, CROP_SLOT, Crop.class).orElse(Crop.WHOLE);
        return store.saves()
                .loadBytes(GAME, PIXELS_SLOT)
                .map(png -> new Photo(Pictures.parse(png, KEPT_SIDE), png, crop));
    }

    /** Returns at once. */
    public void keepIn(Store store) {
        store.saves().saveBytes(GAME, PIXELS_SLOT, png);
        store.saves().save(GAME, CROP_SLOT, crop);
    }

    Photo cropped(Crop newCrop) {
        return new Photo(pixels, png, newCrop);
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
        BufferedImage cut =
                pixels.getSubimage((int) part.getMinX(), (int) part.getMinY(), (int) Math.max(1, part.getWidth()), (int)
                        Math.max(1, part.getHeight()));
        BufferedImage print = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D graphics = print.createGraphics();
        graphics.drawImage(new FixedSizeThumbnailMaker(width, height, false, true).make(cut), 0, 0, PAPER, null);
        graphics.dispose();
        return Svg.toImage(print);
    }
}
