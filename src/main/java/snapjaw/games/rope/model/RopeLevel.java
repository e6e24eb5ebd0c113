package snapjaw.games.rope.model;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import snapjaw.core.Level;
import snapjaw.core.Require;

/** A level. Actions, events and poses refer to a toy by its index in {@code toys}. */
public record RopeLevel(int format, String name, Scenery scenery, List<Toy> toys) implements Level {
    public static final int FORMAT = 1;
    public static final int MAX_NAME = 40;

    public RopeLevel {
        Require.format(format, FORMAT);
        Require.present("name", name);
        Require.that("name", !name.isBlank() && name.length() <= MAX_NAME, "problem.name.length", MAX_NAME);
        Require.present("scenery", scenery);
        toys = Require.list("toys", toys, Field.MAX_TOYS);
        Require.that("toys", only(toys, Crocodile.class).size() == 1, "rope.problem.crocodiles");
        int fruits = only(toys, Fruit.class).size();
        Require.that("toys", fruits >= 1 && fruits <= Field.MAX_FRUITS, "rope.problem.fruits", Field.MAX_FRUITS);
        Require.that("toys", only(toys, Star.class).size() <= Field.MAX_STARS, "rope.problem.stars", Field.MAX_STARS);
        requireKnownLoads(toys);
    }

    public static RopeLevel of(String name, Scenery scenery, List<Toy> toys) {
        return new RopeLevel(FORMAT, name, scenery, toys);
    }

    /** The toys of one kind, in order. */
    public <T> List<T> all(Class<T> kind) {
        return only(toys, kind);
    }

    private static <T> List<T> only(List<Toy> toys, Class<T> kind) {
        return toys.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    private static void requireKnownLoads(List<Toy> toys) {
        Set<String> ids = new HashSet<>();
        for (int i = 0; i < toys.size(); i++) {
            if (toys.get(i) instanceof Toy.Hangable load) {
                Require.that("toys." + i + ".id", ids.add(load.id()), "rope.problem.idTaken", load.id());
            }
        }
        for (int i = 0; i < toys.size(); i++) {
            if (toys.get(i) instanceof Toy.Tied tied) {
                requireKnown(ids, "toys." + i + ".to", tied.to());
            }
            if (toys.get(i) instanceof Pulley pulley) {
                requireKnown(ids, "toys." + i + ".other", pulley.other());
            }
        }
    }

    private static void requireKnown(Set<String> ids, String field, String id) {
        Require.that(field, ids.contains(id), "rope.problem.idUnknown", id);
    }
}
