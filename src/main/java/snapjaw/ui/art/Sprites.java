package snapjaw.ui.art;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;

/** The sprites that one screen draws. After a resize they are rasterised again in the background. */
public final class Sprites {
    private record Key(String name, double size) {}

    private final Art art;
    private final Map<Key, Sprite> inUse = new ConcurrentHashMap<>();
    private final InvalidationListener resized;
    private volatile double density;

    /** The callback runs when sharper sprites have arrived. */
    public Sprites(Art art, Runnable refreshed) {
        this.art = art;
        density = art.density().get();
        resized = observable -> {
            density = art.density().get();
            art.painter().execute(() -> {
                inUse.keySet().forEach(key -> inUse.put(key, rasterise(key)));
                Platform.runLater(refreshed);
            });
        };
        art.density().addListener(new WeakInvalidationListener(resized));
    }

    /** The first call rasterises, so ask for the large ones while the screen loads. */
    public Sprite get(String name) {
        return get(name, 1);
    }

    /** A picture at a multiple of its drawn size. Each distinct size is kept, so don't animate it. */
    public Sprite get(String name, double size) {
        return inUse.computeIfAbsent(new Key(name, size), this::rasterise);
    }

    /** Lets go of sprites that won't be drawn again soon, such as the scenery of a place left behind. */
    public void forget(String namePrefix) {
        inUse.keySet().removeIf(key -> key.name().startsWith(namePrefix));
    }

    private Sprite rasterise(Key key) {
        return art.sprite(key.name(), key.size(), density);
    }
}
