package snapjaw.games.runner.career;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Require;
import snapjaw.games.runner.model.Feat;
import snapjaw.games.runner.model.Hero;
import snapjaw.games.runner.model.Pet;
import snapjaw.games.runner.model.Tally;
import snapjaw.games.runner.model.Team;

/**
 * A player's coins, friends and three missions. Each change gives a new career, which is saved whole.
 *
 * @param gear none, if a save leaves it out
 */
public record Career(
        int format, int coins, List<Hero> heroes, List<Pet> pets, Team team, List<Mission> missions, Gear gear) {
    public static final int FORMAT = 1;
    public static final Career NEW = new Career(
            FORMAT,
            0,
            List.of(Team.STARTER.hero()),
            List.of(),
            Team.STARTER,
            List.of(new Mission(0, 0), new Mission(1, 0), new Mission(2, 0)),
            Gear.NONE);

    public Career {
        Require.format(format, FORMAT);
        Require.range("coins", coins, 0, Integer.MAX_VALUE);
        heroes = Require.list("heroes", heroes, Hero.values().length);
        pets = Require.list("pets", pets, Pet.values().length);
        Require.present("team", team);
        missions = Require.list("missions", missions, 3);
        gear = Objects.requireNonNullElse(gear, Gear.NONE);
    }

    /** Buys or picks a ware. Nothing changes when the coins are too few. */
    public Career choosing(Ware ware) {
        int left = coins - ware.price(this);
        if (left < 0) {
            return this;
        }
        Career next = ware.given(this);
        return new Career(format, left, next.heroes, next.pets, next.team, missions, next.gear);
    }

    /** Whoever is on the team, and whatever it wears, is owned from now on. */
    Career fielding(Team chosen) {
        Gear dressed = gear.owning(including(gear.hats(), chosen.hat()));
        return new Career(
                format,
                coins,
                including(heroes, chosen.hero()),
                including(pets, chosen.pet()),
                chosen,
                missions,
                dressed);
    }

    Career with(Gear other) {
        return new Career(format, coins, heroes, pets, team, missions, other);
    }

    /** How many runners and pets have joined. */
    public int friends() {
        return heroes.size() + pets.size();
    }

    /** Whether the coins are enough for someone who hasn't joined yet. */
    public boolean canHire() {
        return Stream.concat(Shelf.RUNNERS.wares().stream(), Shelf.PETS.wares().stream())
                .mapToInt(friend -> friend.price(this))
                .anyMatch(price -> price > 0 && price <= coins);
    }

    /** The missions with a run's progress added. */
    public List<Mission> missionsAfter(Tally run) {
        return missions.stream().map(mission -> mission.after(run)).toList();
    }

    public List<Mission> completedBy(Tally run) {
        return missionsAfter(run).stream().filter(Mission::isDone).toList();
    }

    /** The coins picked up on a run, and the rewards for the missions that it completed. */
    public int earnings(Tally run) {
        return run.count(Feat.COINS)
                + completedBy(run).stream().mapToInt(Mission::reward).sum();
    }

    /** Banks a run's earnings, uses up its supplies, and replaces each completed mission with one unlike the others. */
    public Career after(Tally run) {
        List<Mission> next = new ArrayList<>(missionsAfter(run));
        for (int i = 0; i < next.size(); i++) {
            if (next.get(i).isDone()) {
                next.set(i, following(next));
            }
        }
        return new Career(format, coins + earnings(run), heroes, pets, team, next, gear.after(run));
    }

    private static Mission following(List<Mission> current) {
        int latest = current.stream().mapToInt(Mission::number).max().orElseThrow();
        return Stream.iterate(new Mission(latest + 1, 0), mission -> new Mission(mission.number() + 1, 0))
                .filter(mission -> current.stream().noneMatch(other -> other.feat() == mission.feat()))
                .findFirst()
                .orElseThrow();
    }

    private static <T> List<T> including(List<T> owned, @Nullable T one) {
        return Stream.concat(owned.stream(), Stream.ofNullable(one)).distinct().toList();
    }
}
