package snapjaw.games.runner.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Vec;
import snapjaw.games.runner.model.RunnerEvent.Moment;

/** What happens when the runner meets a treat or an obstacle. */
final class Encounters {

    /** The magnet's pull, in units. */
    private static final double MAGNET_PULL = 380;
    /** How far ahead a gold rush turns obstacles into coins, in units. */
    private static final double GOLDEN_TOUCH = 560;

    /** Where a gilded obstacle's coins go, from the middle of its floor, in multiples of their spacing. */
    private static final List<Vec> HOARD =
            List.of(new Vec(-0.5, 1.6), new Vec(0.5, 1.6), new Vec(-0.5, 2.6), new Vec(0.5, 2.6));

    private static final double COIN_SPACING = 44;
    private static final int SMASH_POINTS = 100;

    private final Satchel satchel;
    private final double petPull;
    private int blink;

    Encounters(Satchel satchel, @Nullable Pet pet) {
        this.satchel = satchel;
        this.petPull = pet == Pet.FIREFLY ? Pet.GLOW : 0;
    }

    int blink() {
        return blink;
    }

    void meet(Course course, Body body, double step, List<RunnerEvent> events) {
        blink = Math.max(0, blink - 1);
        Powers powers = satchel.powers();
        double size = powers.has(Power.GIANT) ? Tuning.GIANT_SIZE : 1;
        Vec middle = new Vec(body.x(), body.y() + body.height() * size / 2);
        double pull = powers.has(Power.MAGNET) || powers.has(Power.BLAST) ? MAGNET_PULL : petPull;
        for (Section section : course.sections()) {
            section.removePickups(pickup -> {
                boolean caught = pickup.isCaught(middle, Pickup.REACH * size, pull, step);
                if (caught) {
                    satchel.collect(pickup, events);
                }
                return caught;
            });
            section.removeHazards(hazard -> gild(section, hazard, body, events)
                    || (hazard.touches(body.x() - section.stretch().origin(), body, size)
                            && collide(section, hazard, body, events)));
            for (Hazard hazard : section.hazards()) {
                if (hazard.landsWithin(body.x() - section.stretch().origin(), step)) {
                    events.add(new RunnerEvent.Thudded(new Vec(section.stretch().origin() + hazard.x(), hazard.y())));
                }
            }
        }
    }

    private boolean gild(Section section, Hazard hazard, Body body, List<RunnerEvent> events) {
        if (!satchel.powers().has(Power.GOLD_RUSH)) {
            return false;
        }
        Vec heart = section.heartOf(hazard, body.x());
        if (heart.x() < body.x() || heart.x() > body.x() + GOLDEN_TOUCH) {
            return false;
        }
        Vec floor = new Vec(heart.x(), hazard.y());
        HOARD.forEach(place -> section.add(new Pickup(Treat.COIN, floor.plus(place.times(COIN_SPACING)))));
        events.add(new RunnerEvent.Gilded(heart));
        return true;
    }

    /** Returns whether the obstacle breaks. */
    private boolean collide(Section section, Hazard hazard, Body body, List<RunnerEvent> events) {
        Powers powers = satchel.powers();
        if (!powers.smashes()) {
            if (blink > 0 || powers.safePassage()) {
                return false;
            }
            blink = Tuning.BLINK;
            if (!powers.has(Power.SHIELD)) {
                satchel.takeHit();
                events.add(Moment.HIT);
                return false;
            }
            powers.stop(Power.SHIELD);
            events.add(Moment.SHIELD_BROKE);
        }
        satchel.tally().note(Feat.SMASHES);
        satchel.tally().award(SMASH_POINTS);
        events.add(
                new RunnerEvent.Smashed(hazard, section.stretch().chunk().biome(), section.heartOf(hazard, body.x())));
        return true;
    }
}
