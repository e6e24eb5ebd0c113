package snapjaw.games.jelly.model.course;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import snapjaw.core.Checksum;
import snapjaw.core.Engine;
import snapjaw.core.FixedStep;
import snapjaw.core.Outcome;
import snapjaw.core.Simulation;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.gadgets.Checkpoint;
import snapjaw.games.jelly.model.gadgets.Happening;
import snapjaw.games.jelly.model.gadgets.Site;
import snapjaw.games.jelly.model.hero.Controls;
import snapjaw.games.jelly.model.hero.Form;
import snapjaw.games.jelly.model.hero.Hero;

/** One attempt at a course. It can't be lost: a popped hero returns to the last checkpoint. */
public final class Adventure implements Simulation<Controls, Happening> {
    public static final Engine<Course, Controls, Happening, Adventure> ENGINE = new Engine<>(
            "jelly", 1, Course.class, Controls.class, Controls.IDLE, (course, seed) -> new Adventure(course));

    /** How long a popped hero is gone. */
    public static final int RESPAWN_TICKS = 36;

    private static final double FRUIT_REACH = 64;
    private static final double GOAL_REACH = 100;

    private static final int HOP_TICKS = 44;

    /** The hero pops when pressed to less than this area; the slick form has twice as much. */
    private static final double CRUSHED_AREA = 550;

    /** A hard landing flattens it that much too, but not for this long. */
    private static final int CRUSH_TICKS = 10;

    /** A landing is heard from this speed on, in units a second. */
    private static final double LANDING_SPEED = 260;

    private final Course course;
    private final Site site;
    private final BitSet eaten = new BitSet();
    private final BitSet picked = new BitSet();
    private boolean backHeld;
    private int poppedTicks;
    private int crushedTicks;
    private int pops;
    private int wonAt;

    public Adventure(Course course) {
        this.course = course;
        site = new Site(course.start(), course.abyss(), course.gadgets());
        course.ground().forEach(piece -> piece.build(site.world().rigid()));
    }

    @Override
    public List<Happening> step(Controls input) {
        Controls controls = allowed(input);
        Hero hero = site.hero();
        boolean airborne = !hero.isSupported();
        double speed = hero.blob().velocity().y();
        if (controls.form() != hero.form()) {
            site.report(Happening.Kind.CHANGED_FORM, hero.centre(), 1);
        }
        site.tick(controls);
        crushedTicks = hero.blob().signedArea() < CRUSHED_AREA && !site.isPopped() ? crushedTicks + 1 : 0;
        if ((controls.back() && !backHeld) || crushedTicks > CRUSH_TICKS) {
            site.pop();
        }
        backHeld = input.back();
        if (!site.isPopped()) {
            if (hero.jumped() >= 0) {
                site.report(Happening.Kind.JUMPED, hero.centre(), hero.jumped());
            } else if (airborne && hero.isSupported() && speed > LANDING_SPEED) {
                site.report(Happening.Kind.LANDED, hero.centre(), Math.min(1, speed / 1100));
            }
            collect(hero.centre());
        } else if (++poppedTicks == RESPAWN_TICKS) {
            poppedTicks = 0;
            pops++;
            site.respawn();
        }
        return site.takeHappenings();
    }

    private Controls allowed(Controls input) {
        if (wonAt > 0 || site.isPopped()) {
            // Home at last, it hops for joy.
            return new Controls(
                    0, 0, wonAt > 0 && (site.ticks() - wonAt) % HOP_TICKS > HOP_TICKS * 3 / 4, Form.PLAIN, false);
        }
        return course.forms().contains(input.form()) ? input : input.withForm(Form.PLAIN);
    }

    private void collect(Vec hero) {
        take(course.fruits(), eaten, Happening.Kind.FRUIT);
        take(course.berries(), picked, Happening.Kind.BERRY);
        if (wonAt == 0 && hero.distance(course.goal().plus(new Vec(0, -50))) < GOAL_REACH) {
            wonAt = site.ticks();
            site.report(Happening.Kind.WON, course.goal(), 1);
        }
    }

    private void take(List<Vec> prizes, BitSet taken, Happening.Kind kind) {
        Vec hero = hero().centre();
        for (int i = 0; i < prizes.size() && wonAt == 0; i++) {
            if (!taken.get(i) && prizes.get(i).distance(hero) < FRUIT_REACH) {
                taken.set(i);
                site.report(kind, prizes.get(i), 1);
            }
        }
    }

    @Override
    public Outcome outcome() {
        return wonAt > 0 ? Outcome.WON : Outcome.PLAYING;
    }

    @Override
    public long checksum() {
        Checksum sum =
                new Checksum().add((long) fruitCount()).add((long) berryCount()).add((long) wonAt);
        site.addTo(sum);
        return sum.value();
    }

    public Course course() {
        return course;
    }

    public Site site() {
        return site;
    }

    public Hero hero() {
        return site.hero();
    }

    /** The flower that a pop would return to; none until one is reached. */
    public Optional<Checkpoint> lastFlower() {
        return site.all(Checkpoint.class).stream().filter(Checkpoint::isCurrent).findFirst();
    }

    /** The tick in which the hero first reached the flower that grows at a point. */
    public OptionalInt arrivalAt(Vec flower) {
        return site.all(Checkpoint.class).stream()
                .filter(each -> each.at().equals(flower))
                .flatMapToInt(each -> each.reachedAt().stream())
                .findFirst();
    }

    public int flowersReached() {
        return (int) site.all(Checkpoint.class).stream()
                .filter(flower -> flower.reachedAt().isPresent())
                .count();
    }

    public boolean isEaten(int fruit) {
        return eaten.get(fruit);
    }

    public boolean isPicked(int berry) {
        return picked.get(berry);
    }

    public int berryCount() {
        return picked.cardinality();
    }

    public int fruitCount() {
        return eaten.cardinality();
    }

    /** How often the hero has returned to a checkpoint. */
    public int pops() {
        return pops;
    }

    /** The ticks played, which stop counting at the goal. */
    public int ticks() {
        return wonAt > 0 ? wonAt : site.ticks();
    }

    public boolean isWithinPar() {
        return ticks() <= course.par() * FixedStep.TICKS_PER_SECOND;
    }

    /** 1,000 for each fruit, 20 for each berry, up to 3,000 for speed, and 1,000 more within par. */
    public int score() {
        double pace = (double) course.par() * FixedStep.TICKS_PER_SECOND / Math.max(1, ticks());
        return 1000 * fruitCount() + 20 * berryCount() + (int) Math.min(3000, 1500 * pace) + (isWithinPar() ? 1000 : 0);
    }
}
