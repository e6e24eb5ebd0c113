package snapjaw.games.tictactoe.view.arena;

import snapjaw.games.tictactoe.bout.Animal;
import snapjaw.games.tictactoe.bout.Contender;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.ui.Text;

/** What contenders and boards are called on screen. */
public final class Titles {
    private Titles() {}

    /** An opponent's strength, or a person's animal. */
    public static String of(Animal animal, Variant variant) {
        String title = Text.of("tictactoe." + animal.id() + ".title");
        return variant.equals(Variant.CLASSIC) ? Text.orElse("tictactoe." + animal.id() + ".classic", title) : title;
    }

    /** A person's name as they typed it, or an opponent's in the player's language. */
    public static String name(Contender contender) {
        return contender.computer()
                ? Text.of("tictactoe." + contender.animal().id() + ".name")
                : Text.player(contender.name());
    }

    public static String of(Variant variant) {
        return Text.orElse(
                "tictactoe.variant." + variant.id(),
                Text.of("tictactoe.custom", variant.width(), variant.height(), variant.line()));
    }

    public static String portrait(Animal animal) {
        return "tictactoe/cast/" + animal.id() + "/portrait";
    }
}
