package snapjaw.games.runner.career;

import java.util.List;
import snapjaw.games.runner.model.Hat;
import snapjaw.games.runner.model.Hero;
import snapjaw.games.runner.model.Pet;
import snapjaw.games.runner.model.Skill;
import snapjaw.games.runner.model.Supply;
import snapjaw.games.runner.model.Team;

/** Something at the camp that a player can buy and, if it joins the team, pick. */
public sealed interface Ware {
    Enum<?> thing();

    /** In coins: nothing once it is owned, or when there is no more of it to have. */
    int price(Career career);

    /** Whether it goes on the next run. */
    default boolean isPicked(Career career) {
        return false;
    }

    /** The career once the ware is chosen, before it is paid for. */
    Career given(Career career);

    /** One is always picked. */
    record Runner(Hero thing) implements Ware {
        @Override
        public int price(Career career) {
            int price =
                    switch (thing) {
                        case MONKEY -> 0;
                        case ARMADILLO -> 400;
                        case FROG -> 900;
                        case JAGUAR -> 1600;
                    };
            return career.heroes().contains(thing) ? 0 : price;
        }

        @Override
        public boolean isPicked(Career career) {
            return career.team().hero() == thing;
        }

        @Override
        public Career given(Career career) {
            return career.fielding(
                    new Team(thing, career.team().pet(), career.team().hat(), null));
        }
    }

    /** A pet that is chosen again stays at home. */
    record Helper(Pet thing) implements Ware {
        @Override
        public int price(Career career) {
            int price =
                    switch (thing) {
                        case FIREFLY -> 200;
                        case TOUCAN -> 600;
                        case HUMMINGBIRD -> 1200;
                    };
            return career.pets().contains(thing) ? 0 : price;
        }

        @Override
        public boolean isPicked(Career career) {
            return career.team().pet() == thing;
        }

        @Override
        public Career given(Career career) {
            Team team = career.team();
            return career.fielding(new Team(team.hero(), isPicked(career) ? null : thing, team.hat(), null));
        }
    }

    /** A hat that is chosen again comes off. */
    record Headwear(Hat thing) implements Ware {
        @Override
        public int price(Career career) {
            int price =
                    switch (thing) {
                        case PARTY -> 150;
                        case FLOWERS -> 300;
                        case EXPLORER -> 500;
                        case PIRATE -> 800;
                        case PINEAPPLE -> 1200;
                        case CROWN -> 2500;
                    };
            return career.gear().hats().contains(thing) ? 0 : price;
        }

        @Override
        public boolean isPicked(Career career) {
            return career.team().hat() == thing;
        }

        @Override
        public Career given(Career career) {
            Team team = career.team();
            return career.fielding(new Team(team.hero(), team.pet(), isPicked(career) ? null : thing, null));
        }
    }

    /** The next rank of a skill. */
    record Training(Skill thing) implements Ware {
        private static final List<Integer> PRICES = List.of(100, 250, 500, 800, 1200);

        @Override
        public int price(Career career) {
            int rank = career.gear().rank(thing);
            return rank < Skill.TOP_RANK ? PRICES.get(rank) : 0;
        }

        @Override
        public Career given(Career career) {
            return price(career) == 0 ? career : career.with(career.gear().trained(thing));
        }
    }

    /** One more of a supply. These are used up, so coins never lose their worth. */
    record Provision(Supply thing) implements Ware {
        @Override
        public int price(Career career) {
            int price =
                    switch (thing) {
                        case FLASK -> 80;
                        case BALLOON -> 120;
                    };
            return career.gear().stockOf(thing) < Gear.FULL_STOCK ? price : 0;
        }

        @Override
        public Career given(Career career) {
            return price(career) == 0 ? career : career.with(career.gear().stocked(thing));
        }
    }
}
