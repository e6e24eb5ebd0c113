package snapjaw.games.runner.model;

import java.util.List;
import java.util.Objects;
import snapjaw.core.Checksum;

/** What the runner has gathered: energy, letters, power-ups, supplies and score. */
public final class Satchel {
    private final Hero hero;
    private final Kit kit;
    private final Powers powers;
    private final Tally tally = new Tally();
    private double energy = Tuning.FULL_ENERGY;
    private int letters;

    Satchel(Team team) {
        hero = team.hero();
        kit = Objects.requireNonNullElse(team.kit(), Kit.NONE);
        powers = new Powers(kit);
    }

    public Powers powers() {
        return powers;
    }

    public Tally tally() {
        return tally;
    }

    public double energy() {
        return energy;
    }

    public int letters() {
        return letters;
    }

    /** The supplies that are still to be used. */
    public List<Supply> supplies() {
        return kit.supplies().stream().filter(supply -> !tally.hasSpent(supply)).toList();
    }

    /** Returns whether there was one to use. */
    boolean use(Supply supply, List<RunnerEvent> events) {
        if (!supplies().contains(supply)) {
            return false;
        }
        tally.note(supply);
        events.add(new RunnerEvent.Used(supply));
        return true;
    }

    void collect(Pickup pickup, List<RunnerEvent> events) {
        Treat treat = pickup.treat();
        events.add(new RunnerEvent.Collected(treat, pickup.position()));
        tally.award(treat == Treat.JELLY ? kit.raised(Skill.APPETITE, treat.points()) : treat.points());
        changeEnergy(treat == Treat.BIG_JELLY && hero == Hero.MONKEY ? Hero.BIG_JELLY_ENERGY : treat.energy());
        switch (treat) {
            case JELLY -> tally.note(Feat.JELLIES);
            case BIG_JELLY -> tally.note(Feat.BIG_JELLIES);
            case COIN -> tally.note(Feat.COINS);
            case SMALL_POTION, LARGE_POTION -> tally.note(Feat.POTIONS);
            case LETTER -> letters++;
            case MAGNET, GIANT, BLAST, SHIELD, GOLD_RUSH -> {
                tally.note(Feat.POWERS);
                empower(Power.from(treat).orElseThrow(), events);
            }
        }
    }

    void empower(Power power, List<RunnerEvent> events) {
        powers.start(power);
        events.add(new RunnerEvent.Empowered(power));
    }

    void tire(double unitsRun) {
        changeEnergy(-kit.lessened(Skill.STAMINA, unitsRun * Tuning.DRAIN));
    }

    void takeHit() {
        changeEnergy(-kit.lessened(Skill.GRIT, Tuning.HIT_COST));
        tally.note(Feat.MISHAPS);
    }

    private void changeEnergy(double amount) {
        energy = Math.clamp(energy + amount, 0, Tuning.FULL_ENERGY);
    }

    void spendLetters() {
        letters = 0;
    }

    void addTo(Checksum checksum) {
        checksum.add(energy).add(letters);
        powers.addTo(checksum);
        tally.addTo(checksum);
    }
}
