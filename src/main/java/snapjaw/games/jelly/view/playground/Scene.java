package snapjaw.games.jelly.view.playground;

import java.util.Map;
import java.util.TreeMap;
import snapjaw.core.Require;
import snapjaw.files.Json;
import snapjaw.files.Pictures;
import snapjaw.games.jelly.model.playground.Layout;
import snapjaw.games.jelly.view.blob.Skin;

/**
 * A playground as it is kept.
 *
 * @param pictures as PNG, by skin number
 */
record Scene(int format, Layout layout, Map<Integer, byte[]> pictures) {
    static final int FORMAT = 1;

    Scene {
        Require.format(format, FORMAT);
        Require.present("layout", layout);
        pictures = pictures == null ? Map.of() : Map.copyOf(pictures);
    }

    /** One of those in {@code resources/levels/jelly/scenes}. */
    static Scene shipped(String name) {
        return Json.resource("levels/jelly/scenes/" + name + ".json", Scene.class);
    }

    static Scene of(Layout layout, Map<Integer, Skin> skins) {
        Map<Integer, byte[]> pictures = new TreeMap<>();
        skins.forEach((number, skin) -> pictures.put(number, Pictures.png(skin.picture())));
        return new Scene(FORMAT, layout, pictures);
    }

    Map<Integer, Skin> skins() {
        Map<Integer, Skin> skins = new TreeMap<>();
        pictures.forEach((number, png) -> skins.put(number, new Skin(Pictures.parse(png, Skin.SIDE))));
        return skins;
    }
}
