package snapjaw.ui.art;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javafx.beans.value.ObservableDoubleValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;

/** The pictures in {@code resources/art}, named by their path without {@code .svg}: {@code rope/pineapple}. */
public final class Art {
    /** What each cache holds at a density of 1. They grow with the window, as its pictures do. */
    private static final int LOBBY_PIXELS = 3_500_000;

    private static final int GAME_PIXELS = 8_000_000;
    /** 128 MB, and as much again in textures. */
    private static final int MOST_PIXELS = 32 << 20;

    private record Sized(String name, double size, double density) {}

    private record Fitted(String name, int width, int height, boolean cover) {}

    private final ObservableDoubleValue density;
    // Apart, so that no game pushes out the screen that players always come back to.
    private final Shelf lobby = new Shelf(() -> grown(LOBBY_PIXELS));
    private final Shelf games = new Shelf(() -> grown(GAME_PIXELS));
    private final Executor painter = new ThreadPoolExecutor(
            0,
            1,
            10,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform().daemon().name("art").factory());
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

    Optional<Image> draft(String name, boolean cover) {
        Optional<Image> draft = drafting ? Drafts.read(name) : Optional.empty();
        draft.ifPresent(image -> shelfOf(name)
                .put(new Fitted(name, (int) image.getWidth(), (int) image.getHeight(), cover), whole(image)));
        return draft;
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
        return shelfOf(name)
                .get(
                        new Fitted(name, width, height, cover),
                        () -> whole(Svg.toImage(Svg.fitted(name, width, height, cover))))
                .image();
    }

    /** The same as {@link #image}, if that needs no rasterising. */
    Optional<Image> ready(String name, int width, int height, boolean cover) {
        // A record's first hashCode is too slow for the way to the first frame.
        Sprite known = drafting ? null : shelfOf(name).find(new Fitted(name, width, height, cover));
        return known == null ? Optional.empty() : Optional.of(known.image());
    }

    Sprite sprite(String name, double size, double pixelsPerUnit) {
        return shelfOf(name).get(new Sized(name, size, pixelsPerUnit), () -> Svg.rasterise(name, size, pixelsPerUnit));
    }

    /** Lets go of every picture that is neither in use nor the lobby's at about this size. */
    public void forgetGames() {
        games.clear();
        lobby.trim();
    }

    private Shelf shelfOf(String name) {
        return name.startsWith("lobby/") || name.endsWith("/cabinet") ? lobby : games;
    }

    private long grown(int pixels) {
        return (long) Math.min(pixels * density.get() * density.get(), MOST_PIXELS);
    }

    private static Sprite whole(Image image) {
        return new Sprite(image, 0, 0, 1);
    }
}
