package snapjaw.games.runner.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Checksum;
import snapjaw.core.Engine;
import snapjaw.core.Outcome;
import snapjaw.core.Simulation;
import snapjaw.games.runner.model.Body.Crack;
import snapjaw.games.runner.model.Body.Stance;
import snapjaw.games.runner.model.RunnerEvent.Moment;

/** One run, from the starting line to the finish, a pit or the last of the energy. */
public final class RunnerSimulation implements Simulation<RunnerInput, RunnerEvent> {
    public static final Engine<RunnerLevel, RunnerInput, RunnerEvent, RunnerSimulation> ENGINE =
            new Engine<>("runner", 1, RunnerLevel.class, RunnerInput.class, RunnerInput.IDLE, RunnerSimulation::new);

    /** The share of a stage's jellies that earns a star. */
    private static final double JELLY_GOAL = 0.8;

    private static final double BLAST_BOOST = 2;
    /** Lifts the runner from the bottom of a pit to about 250 units above the ground. */
    private static final double RESCUE_SLOPE = 3;
    /** Points for each unit of energy left at the finish. */
    private static final int ENERGY_POINTS = 20;

    private final Team team;
    private final Course course;
    private final Satchel satchel;
    private final Encounters encounters;
    private Body body = Body.standingAt(0);
    private @Nullable Flight flight;
    private Outcome outcome = Outcome.PLAYING;
    private boolean rescueLeft;
    private int ticksRun;

    private RunnerSimulation(RunnerLevel level, long seed) {
        team = Objects.requireNonNullElse(level.team(), Team.STARTER);
        course = new Course(level, seed);
        satchel = new Satchel(team);
        encounters = new Encounters(satchel, team.pet());
        rescueLeft = team.pet() == Pet.TOUCAN;
    }

    @Override
    public List<RunnerEvent> step(RunnerInput input) {
        List<RunnerEvent> events = new ArrayList<>();
        if (outcome != Outcome.PLAYING) {
            return events;
        }
        if (flight != null) {
            fly(flight, input, events);
            return events;
        }
        ticksRun++;
        boolean pastFinish = body.x() >= course.finish();
        double step = motion().step();
        move(pastFinish ? RunnerInput.IDLE : input, events);
        course.follow(body.x());
        satchel.tally().reach(body.x());
        satchel.powers().tick(stretch().isCalmAt(body.x()));
        if (!pastFinish) {
            // A blast is a free ride.
            satchel.tire(satchel.powers().has(Power.BLAST) ? 0 : step);
            useAbilities(events);
        }
        encounters.meet(course, body, step, events);
        settle(pastFinish, events);
        return events;
    }

    private void move(RunnerInput input, List<RunnerEvent> events) {
        Body before = body;
        body = motion().next(before, input, stretch());
        if (body.slope() == Tuning.SPRING_SLOPE) {
            note(Feat.SPRINGS, Moment.SPRUNG, events);
        } else if (body.stance() == Stance.AIRBORNE && body.jumps() > Math.max(1, before.jumps())) {
            note(Feat.DOUBLE_JUMPS, Moment.AIR_JUMPED, events);
        } else if (body.stance() == Stance.AIRBORNE && body.jumps() > before.jumps()) {
            events.add(Moment.JUMPED);
        } else if (body.grounded() && !before.grounded()) {
            events.add(Moment.LANDED);
        }
        if (body.stance() == Stance.SLIDING && before.stance() != Stance.SLIDING) {
            note(Feat.SLIDES, Moment.SLID, events);
        }
        Crack crack = body.crack();
        if (crack != null && !crack.equals(before.crack())) {
            course.at(before.x()).add(crack);
            events.add(Moment.CRACKED);
        }
    }

    private void note(Feat feat, Moment moment, List<RunnerEvent> events) {
        satchel.tally().note(feat);
        events.add(moment);
    }

    private void useAbilities(List<RunnerEvent> events) {
        if (body.stance() == Stance.DROPPING) {
            return;
        }
        team.hero().powerAt(ticksRun).ifPresent(power -> satchel.empower(power, events));
        if (team.pet() == Pet.HUMMINGBIRD && ticksRun % Pet.POTION_TICKS == 0) {
            satchel.collect(new Pickup(Treat.SMALL_POTION, body.centre()), events);
        }
    }

    private void settle(boolean pastFinish, List<RunnerEvent> events) {
        if (body.y() < -Tuning.PIT_DEPTH) {
            fall(events);
        } else if (pastFinish) {
            if (body.grounded()) {
                outcome = Outcome.WON;
                satchel.tally().award(Math.round(satchel.energy()) * ENERGY_POINTS);
                note(Feat.FINISHES, Moment.FINISHED, events);
            }
        } else if (satchel.energy() == 0 && body.grounded()) {
            collapse(events);
        } else if (satchel.letters() >= Flight.LETTERS && body.y() >= 0) {
            flight = new Flight(checksum());
            note(Feat.FLIGHTS, Moment.TOOK_OFF, events);
        }
    }

    private void collapse(List<RunnerEvent> events) {
        if (satchel.use(Supply.FLASK, events)) {
            satchel.collect(new Pickup(Treat.LARGE_POTION, body.centre()), events);
        } else {
            outcome = Outcome.LOST;
            events.add(Moment.EXHAUSTED);
        }
    }

    /** The toucan goes first, because its help is free. */
    private void fall(List<RunnerEvent> events) {
        satchel.tally().note(Feat.MISHAPS);
        if (rescueLeft) {
            rescueLeft = false;
            events.add(Moment.RESCUED);
        } else if (!satchel.use(Supply.BALLOON, events)) {
            outcome = Outcome.LOST;
            events.add(Moment.FELL);
            return;
        }
        body = body.thrown(RESCUE_SLOPE);
        satchel.powers().grantPassage();
    }

    private void fly(Flight sky, RunnerInput input, List<RunnerEvent> events) {
        sky.step(input, pickup -> satchel.collect(pickup, events));
        if (sky.ticksLeft() == 0) {
            flight = null;
            satchel.spendLetters();
            satchel.powers().grantPassage();
            events.add(Moment.TOUCHED_DOWN);
        }
    }

    /** How the runner will move in the next tick. */
    public Motion motion() {
        double boost = satchel.powers().has(Power.BLAST) ? BLAST_BOOST : 1;
        return new Motion(
                Tuning.STEP * stretch().pace() * boost,
                team.hero().maxJumps(),
                satchel.powers().safePassage());
    }

    /** The stretch under the runner. */
    public Stretch stretch() {
        return course.at(body.x()).stretch();
    }

    public boolean hasJellyStar() {
        return satchel.tally().count(Feat.JELLIES) >= jellyGoal();
    }

    /** How many jellies earn the star. */
    public int jellyGoal() {
        return (int) Math.ceil(JELLY_GOAL * course.jellies());
    }

    public boolean isUnhurt() {
        return satchel.tally().count(Feat.MISHAPS) == 0;
    }

    /** One for finishing, one for the jellies and one for doing it unhurt. */
    public int stars() {
        if (outcome != Outcome.WON) {
            return 0;
        }
        return 1 + (hasJellyStar() ? 1 : 0) + (isUnhurt() ? 1 : 0);
    }

    public Team team() {
        return team;
    }

    public Course course() {
        return course;
    }

    public Body body() {
        return body;
    }

    public Satchel satchel() {
        return satchel;
    }

    /** Ticks of safety left after a hit. */
    public int blink() {
        return encounters.blink();
    }

    /** The bonus stage, while the runner is in it. */
    public @Nullable Flight flight() {
        return flight;
    }

    @Override
    public Outcome outcome() {
        return outcome;
    }

    @Override
    public long checksum() {
        Checksum checksum = new Checksum().add(body.centre()).add(body.slope()).add(body.jumps());
        satchel.addTo(checksum.add(blink())
                .add(rescueLeft)
                .add(flight == null ? 0 : flight.position().y()));
        return checksum.value();
    }
}
