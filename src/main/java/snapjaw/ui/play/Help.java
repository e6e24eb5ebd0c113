package snapjaw.ui.play;

import java.util.List;

/** What a game's help card says: up to four illustrated tips, and the keys, which the player can change there. */
public record Help(List<Tip> tips, List<Control> controls) {
    /** A picture from {@code resources/art}, and a sentence or two. */
    public record Tip(String picture, String textKey) {}
}
