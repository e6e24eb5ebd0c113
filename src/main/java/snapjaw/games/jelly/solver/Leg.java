package snapjaw.games.jelly.solver;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.games.jelly.model.course.Waypoint;
import snapjaw.games.jelly.model.hero.Controls;
import snapjaw.games.jelly.model.hero.Form;
import snapjaw.games.jelly.model.hero.Hero;

/**
 * One way of trying for the next waypoint.
 *
 * @param waits decisions spent keeping still first
 * @param runUp decisions spent rolling before the jump
 * @param aim how far to the right of the waypoint to steer for
 */
record Leg(Waypoint target, int waits, int runUp, double aim) {
    /** The bot may change its keys only this often, which is ten times a second. */
    static final int TICKS_PER_DECISION = 6;

    private static final int SQUASH_DECISIONS = 4;
    private static final double NEAR = 46;

    static Leg direct(Waypoint target) {
        return new Leg(target, 0, 0, 0);
    }

    /** A variation, which waits longer the more often this part of the route has failed. */
    static Leg varied(Waypoint target, Random random, int failures) {
        int waits = random.nextInt(3) == 0 ? 0 : random.nextInt(Math.min(4 + 6 * failures, 70));
        return new Leg(target, waits, random.nextInt(4), random.nextInt(61) - 30);
    }

    private Form form() {
        return Objects.requireNonNullElse(target.form(), Form.PLAIN);
    }

    private boolean jumps() {
        return target.move() == Waypoint.Move.JUMP || target.move() == Waypoint.Move.LEAP;
    }

    /** The keys for the decision with this number, counted from the start of the leg. */
    Controls decide(int decision, Hero hero) {
        int clock = decision - waits;
        if (clock < 0) {
            return Controls.IDLE.withForm(hero.form());
        }
        if (target.move() == Waypoint.Move.RIDE) {
            return Controls.IDLE.withForm(form());
        }
        if (jumps()) {
            boolean leap = target.move() == Waypoint.Move.LEAP;
            int takeOff =
                    (leap ? SQUASH_DECISIONS : 0) + runUp + (hero.controls().jump() && clock == 0 ? 1 : 0);
            if (clock < takeOff) {
                return leap
                        ? new Controls(0, 1, false, Form.PLAIN, false)
                        : new Controls(steer(hero), 0, false, hero.form(), false);
            }
            boolean rising = clock <= takeOff + 1
                    || (hero.controls().jump() && hero.blob().velocity().y() < 0);
            if (rising) {
                // The puffed form jumps low, so it is taken at the top.
                return new Controls(steer(hero), 0, true, form() == Form.PUFFED ? Form.PLAIN : form(), false);
            }
        }
        Vec offset = target.at().minus(hero.centre());
        if (hero.isClinging() && form() == Form.STICKY) {
            return crawl(offset, hero.stands());
        }
        int climb = form() == Form.PUFFED && Math.abs(offset.y()) > 25 ? (int) Math.signum(offset.y()) : 0;
        return new Controls(steer(hero), climb, false, form(), false);
    }

    private Controls crawl(Vec offset, boolean onFloor) {
        Vec way = offset.unit();
        int x = onFloor || Math.abs(way.x()) > 0.5 ? (int) Math.signum(way.x()) : 0;
        int y = Math.abs(way.y()) > 0.5 ? (int) Math.signum(way.y()) : 0;
        return new Controls(x, y, false, Form.STICKY, false);
    }

    private int steer(Hero hero) {
        double distance = target.x() + aim - hero.centre().x();
        double speed = hero.blob().velocity().x();
        boolean brakes = jumps() || target.move() == Waypoint.Move.STOP || !hero.isSupported();
        double lead = brakes ? speed * 0.13 : 0;
        return Math.abs(distance - lead) < 12 ? 0 : (int) Math.signum(distance - lead);
    }

    boolean isDone(Adventure adventure) {
        List<Vec> fruits = adventure.course().fruits();
        int fruit = fruits.indexOf(target.at());
        if (fruit >= 0) {
            return adventure.isEaten(fruit);
        }
        Hero hero = adventure.hero();
        boolean settled =
                target.move() != Waypoint.Move.STOP || hero.blob().velocity().length() < 150;
        boolean landed = jumps() ? hero.stands() || hero.isClinging() : hero.isSupported();
        double near = target.move() == Waypoint.Move.RIDE ? 1.5 * NEAR : NEAR;
        return hero.centre().distance(target.at()) < near && settled && (target.passing() || landed);
    }

    /** How many decisions the leg may take from here before it counts as failed. */
    int patience(Vec from) {
        return waits + (target.move() == Waypoint.Move.RIDE ? 110 : 40) + (int) (from.distance(target.at()) / 14);
    }
}
