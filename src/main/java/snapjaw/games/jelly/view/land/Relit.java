package snapjaw.games.jelly.view.land;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Sprites;

/** A world's pictures under one tint. Each is relit once, and again when a resize brings a sharper one. */
final class Relit {
    private record Copy(Sprite source, Sprite relit) {}

    private final Map<String, Copy> copies = new ConcurrentHashMap<>();
    private final String folder;
    private final Tint tint;

    Relit(String folder, Tint tint) {
        this.folder = folder;
        this.tint = tint;
    }

    Sprite get(Sprites sprites, String name) {
        Sprite source = sprites.get(folder + name);
        Copy copy = copies.get(name);
        if (copy == null || !copy.source().equals(source)) {
            copy = new Copy(source, tint.apply(source));
            copies.put(name, copy);
        }
        return copy.relit();
    }
}
