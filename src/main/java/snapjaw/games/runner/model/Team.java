package snapjaw.games.runner.model;

import org.jspecify.annotations.Nullable;
import snapjaw.core.Require;

/**
 * Who runs, and with what.
 *
 * @param kit left out when there is nothing in it
 */
public record Team(
        Hero hero,
        @Nullable Pet pet,
        @Nullable Hat hat,
        @Nullable Kit kit) {
    public static final Team STARTER = of(Hero.MONKEY, null);

    public Team {
        Require.present("hero", hero);
    }

    /** Untrained and bare-headed. */
    public static Team of(Hero hero, @Nullable Pet pet) {
        return new Team(hero, pet, null, null);
    }

    public Team carrying(Kit packed) {
        return new Team(hero, pet, hat, packed.equals(Kit.NONE) ? null : packed);
    }
}
