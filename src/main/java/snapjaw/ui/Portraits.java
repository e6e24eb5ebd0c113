package snapjaw.ui;

import javafx.scene.Node;
import snapjaw.core.Ids;
import snapjaw.store.Avatar;
import snapjaw.ui.art.Art;

/** The players' characters, in pictures and words. */
public final class Portraits {
    private Portraits() {}

    public static Node of(Art art, Avatar avatar, double size) {
        return art.view("lobby/players/" + id(avatar), size, size);
    }

    public static String name(Avatar avatar) {
        return Text.of("lobby.avatar." + id(avatar));
    }

    private static String id(Avatar avatar) {
        return Ids.of(avatar);
    }
}
