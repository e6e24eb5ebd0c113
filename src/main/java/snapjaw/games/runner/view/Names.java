package snapjaw.games.runner.view;

import snapjaw.core.Ids;
import snapjaw.games.runner.model.Biome;
import snapjaw.games.runner.model.Flight;
import snapjaw.games.runner.model.Hat;
import snapjaw.games.runner.model.Hero;
import snapjaw.games.runner.model.Pet;
import snapjaw.games.runner.model.Supply;
import snapjaw.games.runner.model.Treat;
import snapjaw.ui.Text;

/** Where the pictures and the words for the game's things are found. */
final class Names {
    private Names() {}

    static String land(Biome biome, String part) {
        return "runner/lands/" + Ids.of(biome) + "/" + part;
    }

    static String hero(Hero hero, String part) {
        return "runner/heroes/" + Ids.of(hero) + "/" + part;
    }

    static String pet(Pet pet, String part) {
        return "runner/pets/" + Ids.of(pet) + "/" + part;
    }

    /** Jellies take the colour of their land, and a letter is the one that the runner needs next. */
    static String treat(Treat treat, Biome biome, int lettersHeld) {
        return switch (treat) {
            case JELLY -> land(biome, "jelly");
            case LETTER -> letter(lettersHeld % Flight.LETTERS);
            default -> treat(treat);
        };
    }

    static String treat(Treat treat) {
        return "runner/treats/" + Ids.of(treat);
    }

    static String hat(Hat hat) {
        return "runner/hats/" + Ids.of(hat);
    }

    static String supply(Supply supply) {
        return "runner/supplies/" + Ids.of(supply);
    }

    static String letter(int index) {
        return "runner/treats/letter-" + index;
    }

    /** The text {@code runner.KIND.THING}. */
    static String words(String kind, Enum<?> thing, Object... values) {
        return Text.of("runner." + kind + "." + Ids.of(thing), values);
    }
}
