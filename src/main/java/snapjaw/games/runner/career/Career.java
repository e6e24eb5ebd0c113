package snapjaw.games.runner.career;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import snapjaw.core.Require;
import snapjaw.games.runner.model.Feat;
import snapjaw.games.runner.model.Hero;
import snapjaw.games.runner.model.Pet;
import snapjaw.games.runner.model.Tally;
import snapjaw.games.runner.model.Team;

/** A player's coins, friends and three missions. Each change gives a new career, which is saved whole. */
public record Career(int format, int coins, List<Hero> heroes, List<Pet> pets, Team team, List<Mission> missions) {
    public static final int FORMAT = 1;
    public static final Career NEW = new Career(
            FORMAT,
            0,
            List.of(Team.STARTER.hero()),
            List.of(),
            Team.STARTER,
            List.of(new Mission(0, 0), new Mission(1, 0), new Mission(2, 0)));

    public Career {
        Require.format(format, FORMAT);
        Require.range("coins", coins, 0, Integer.MAX_VALUE);
        heroes = Require.list("heroes", heroes, Hero.values().length);
        pets = Require.list("pets", pets, Pet.values().length);
        Require.present("team", team);
        missions = Require.list("missions", missions, 3);
    }

    /** What is still to pay: nothing for a runner who has joined. */
    public int priceOf(Hero hero) {
        return heroes.contains(hero)
                ? 0
                : switch (hero) {
                    case MONKEY -> 0;
                    case ARMADILLO -> 400;
                    case FROG -> 900;
                    case JAGUAR -> 1600;
                };
    }

    public int priceOf(Pet pet) {
        return pets.contains(pet)
                ? 0
                : switch (pet) {
                    case FIREFLY -> 200;
                    case TOUCAN -> 600;
                    case HUMMINGBIRD -> 1200;
                };
    }

    /** Picks a runner, paying if need be. Nothing changes when the coins are too few. */
    public Career choosing(Hero hero) {
        int left = coins - priceOf(hero);
        return left < 0
                ? this
                : new Career(format, left, with(heroes, hero), pets, new Team(hero, team.pet()), missions);
    }

    /** Picks a pet in the same way, or leaves it at home if it was picked already. */
    public Career choosing(Pet pet) {
        int left = coins - priceOf(pet);
        Team chosen = new Team(team.hero(), team.pet() == pet ? null : pet);
        return left < 0 ? this : new Career(format, left, heroes, with(pets, pet), chosen, missions);
    }

    /** How many runners and pets have joined. */
    public int friends() {
        return heroes.size() + pets.size();
    }

    /** Whether the coins are enough for someone who hasn't joined yet. */
    public boolean canHire() {
        return Stream.concat(
                        Arrays.stream(Hero.values()).map(this::priceOf),
                        Arrays.stream(Pet.values()).map(this::priceOf))
                .anyMatch(price -> price > 0 && price <= coins);
    }

    /** The missions with a run's progress added. */
    public List<Mission> missionsAfter(Tally run) {
        return missions.stream().map(mission -> mission.after(run)).toList();
    }

    public List<Mission> completedBy(Tally run) {
        return missionsAfter(run).stream().filter(Mission::isDone).toList();
    }

    /** Banks a run's coins and rewards, and replaces each completed mission with one unlike the others. */
    public Career after(Tally run) {
        List<Mission> next = new ArrayList<>(missionsAfter(run));
        for (int i = 0; i < next.size(); i++) {
            if (next.get(i).isDone()) {
                next.set(i, following(next));
            }
        }
        int earned = run.count(Feat.COINS)
                + completedBy(run).stream().mapToInt(Mission::reward).sum();
        return new Career(format, coins + earned, heroes, pets, team, next);
    }

    private static Mission following(List<Mission> current) {
        int latest = current.stream().mapToInt(Mission::number).max().orElseThrow();
        return Stream.iterate(new Mission(latest + 1, 0), mission -> new Mission(mission.number() + 1, 0))
                .filter(mission -> current.stream().noneMatch(other -> other.feat() == mission.feat()))
                .findFirst()
                .orElseThrow();
    }

    private static <T> List<T> with(List<T> owned, T one) {
        return Stream.concat(owned.stream(), Stream.of(one)).distinct().toList();
    }
}
