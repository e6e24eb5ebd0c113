package snapjaw.games.runner.career;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import snapjaw.games.runner.model.Hat;
import snapjaw.games.runner.model.Hero;
import snapjaw.games.runner.model.Pet;
import snapjaw.games.runner.model.Skill;
import snapjaw.games.runner.model.Supply;

/** The camp's wares, by kind. */
public enum Shelf {
    RUNNERS,
    PETS,
    SKILLS,
    SUPPLIES,
    HATS;

    public List<Ware> wares() {
        return switch (this) {
            case RUNNERS -> all(Hero.values(), Ware.Runner::new);
            case PETS -> all(Pet.values(), Ware.Helper::new);
            case SKILLS -> all(Skill.values(), Ware.Training::new);
            case SUPPLIES -> all(Supply.values(), Ware.Provision::new);
            case HATS -> all(Hat.values(), Ware.Headwear::new);
        };
    }

    private static <T> List<Ware> all(T[] things, Function<T, Ware> ware) {
        return Arrays.stream(things).map(ware).toList();
    }
}
