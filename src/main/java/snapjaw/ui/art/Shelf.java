package snapjaw.ui.art;

import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The pictures used most recently, up to a number of pixels. One in use stays alive regardless. For any thread. */
final class Shelf {
    private final SequencedMap<Record, Sprite> recent = new LinkedHashMap<>(64, 0.75f, true);
    private final LongSupplier mostPixels;
    private long pixels;

    Shelf(LongSupplier mostPixels) {
        this.mostPixels = mostPixels;
    }

    /** Rasterises without the lock, so that the UI thread never waits for another thread's picture. */
    Sprite get(Record key, Supplier<Sprite> rasterise) {
        Sprite sprite = find(key);
        if (sprite == null) {
            sprite = rasterise.get();
            put(key, sprite);
        }
        return sprite;
    }

    synchronized void put(Record key, Sprite sprite) {
        if (recent.put(key, sprite) == null) {
            pixels += sprite.pixelCount();
        }
        trim();
    }

    /** The limit falls when the window shrinks, and nothing new may be put after that. */
    synchronized void trim() {
        while (pixels > mostPixels.getAsLong()) {
            pixels -= recent.pollFirstEntry().getValue().pixelCount();
        }
    }

    synchronized void clear() {
        recent.clear();
        pixels = 0;
    }

    synchronized @Nullable Sprite find(Record key) {
        return recent.get(key);
    }
}
