package snapjaw.ui.art;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.beans.value.ObservableDoubleValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;

/** The pictures in {@code resources/art}, named by their path without {@code .svg}: {@code rope/pineapple}. */
public final class Art {
    /** Enough for the screens that a player moves between; a picture in use stays alive regardless. */
    private static final long CACHED_PIXELS = 8_000_000;

    private record Sized(String name, double size, double density) {}

    private record Fitted(String name, int width, int height, boolean cover) {}

    private final ObservableDoubleValue density;
    private final Map<Record, Sprite> recent = new LinkedHashMap<>(64, 0.75f, true);
    private final Executor painter = new ThreadPoolExecutor(
            0,
            1,
            10,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform().daemon().name("art").factory());
    private long cachedPixels;
    private volatile boolean drafting;
    private final List<Runnable> sharpenings = new ArrayList<>();

    /** The density is the number of device pixels to one stage unit. */
    public Art(ObservableDoubleValue density) {
        this.density = density;
    }

    /** A node that shows a picture, fitted into a box given in stage units. */
    public ArtView view(String name, double width, double height) {
        return new ArtView(this, name, width, height);
    }

    /** A node that shows a picture at a multiple of its own size, and has the picture's origin as its own. */
    public ArtView part(String name, double scale) {
        Rectangle2D box = ViewBoxes.of(name, scale);
        ArtView view = view(name, box.getWidth(), box.getHeight());
        view.setX(box.getMinX());
        view.setY(box.getMinY());
        return view;
    }

    /** The thread that rasterises. Its jobs run in order, so one queued now runs once all earlier art is ready. */
    public Executor painter() {
        return painter;
    }

    /** Shows {@link Drafts} in place of the pictures that have one, until {@link #sharpen}. */
    public void beginDrafting() {
        drafting = true;
    }

    /** Rasterises the pictures whose draft had another size than the one wanted. Call this on the UI thread. */
    public void sharpen() {
        drafting = false;
        sharpenings.forEach(Runnable::run);
        sharpenings.clear();
    }

    Optional<Image> draft(String name) {
        return drafting ? Drafts.read(name) : Optional.empty();
    }

    void afterDrafting(Runnable sharpening) {
        sharpenings.add(sharpening);
        if (!drafting) {
            sharpen();
        }
    }

    public ObservableDoubleValue density() {
        return density;
    }

    /** A picture centred in a box of pixels. Rasterises on the calling thread unless it is cached. */
    public Image image(String name, int width, int height, boolean cover) {
        return cached(
                        new Fitted(name, width, height, cover),
                        () -> new Sprite(Svg.toImage(Svg.fitted(name, width, height, cover)), 0, 0, 1))
                .image();
    }

    Sprite sprite(String name, double size, double pixelsPerUnit) {
        return cached(new Sized(name, size, pixelsPerUnit), () -> Svg.rasterise(name, size, pixelsPerUnit));
    }

    private Sprite cached(Record key, Supplier<Sprite> rasterise) {
        synchronized (recent) {
            Sprite known = recent.get(key);
            if (known != null) {
                return known;
            }
        }
        Sprite sprite = rasterise.get();
        synchronized (recent) {
            if (recent.put(key, sprite) == null) {
                cachedPixels += sprite.pixelCount();
            }
            for (Iterator<Sprite> oldest = recent.values().iterator(); cachedPixels > CACHED_PIXELS; oldest.remove()) {
                cachedPixels -= oldest.next().pixelCount();
            }
        }
        return sprite;
    }
}
