package snapjaw.games.runner.model;

import org.jspecify.annotations.Nullable;
import snapjaw.core.Require;

/** Who runs, and with which pet. */
public record Team(Hero hero, @Nullable Pet pet) {
    public static final Team STARTER = new Team(Hero.MONKEY, null);

    public Team {
        Require.present("hero", hero);
    }
}
