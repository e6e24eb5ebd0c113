package snapjaw.games.jelly.model.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static snapjaw.games.jelly.model.course.Yard.JUMP;
import static snapjaw.games.jelly.model.course.Yard.RIGHT;
import static snapjaw.games.jelly.model.course.Yard.SQUASH;
import static snapjaw.games.jelly.model.course.Yard.block;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jbox2d.callbacks.ContactFilter;
import org.jbox2d.dynamics.Fixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.gadgets.Area;
import snapjaw.games.jelly.model.gadgets.Breakable;
import snapjaw.games.jelly.model.gadgets.Checkpoint;
import snapjaw.games.jelly.model.gadgets.Crate;
import snapjaw.games.jelly.model.gadgets.Door;
import snapjaw.games.jelly.model.gadgets.Fan;
import snapjaw.games.jelly.model.gadgets.Happening;
import snapjaw.games.jelly.model.gadgets.Plan;
import snapjaw.games.jelly.model.gadgets.Switch;
import snapjaw.games.jelly.model.gadgets.Thorns;
import snapjaw.games.jelly.model.gadgets.Water;
import snapjaw.games.jelly.model.hero.Controls;
import snapjaw.games.jelly.model.hero.Form;
import snapjaw.games.jelly.model.soft.Spot;

class HeroTest {
    /** JBox2D collides edges in static scratch vectors, so two steps at once would spoil each other. */
    @Test
    void aRunOnAnotherThreadWaitsForTheStepInProgress() throws InterruptedException {
        Yard other = new Yard();
        Thread thread = new Thread(() -> other.hold(Controls.IDLE, 1));
        List<Thread.State> seen = new ArrayList<>();
        Yard yard = new Yard();
        // The filter is asked in the middle of a step, when the hero nears the ground again.
        yard.hold(Yard.JUMP, 15).adventure.site().world().rigid().setContactFilter(new ContactFilter() {
            @Override
            public boolean shouldCollide(Fixture first, Fixture second) {
                if (seen.isEmpty()) {
                    thread.start();
                    while (thread.isAlive() && thread.getState() != Thread.State.WAITING) {
                        Thread.onSpinWait();
                    }
                    seen.add(thread.getState());
                }
                return super.shouldCollide(first, second);
            }
        });
        yard.hold(Controls.IDLE, 60);
        thread.join();
        assertThat(seen).containsExactly(Thread.State.WAITING);
    }

    @Test
    void aRayFindsTheNearestOfSeveralSurfacesAndChangesNothing() {
        List<Ground> shelves = IntStream.rangeClosed(1, 6)
                .mapToObj(i -> Yard.block(-300 + 40 * i, -150 * i, 500, 40, false))
                .toList();
        Yard watched = new Yard(shelves);
        for (int shelf = 0; shelf <= shelves.size(); shelf++) {
            Vec from = new Vec(0, -150 * shelf - 80);
            Spot spot = watched.adventure
                    .site()
                    .world()
                    .firstSolid(from, new Vec(5, 200))
                    .orElseThrow();
            assertThat(spot.at().y()).isCloseTo(-150.0 * shelf, within(0.1));
            assertThat(spot.normal().y()).isCloseTo(-1, within(0.01));
        }
        assertThat(watched.hold(Yard.JUMP, 60).adventure.checksum())
                .isEqualTo(new Yard(shelves).hold(Yard.JUMP, 60).adventure.checksum());
    }

    @Test
    void reachesFullSpeedAndStopsWithinAFifthOfASecond() {
        Yard yard = new Yard().hold(RIGHT, 12);
        assertThat(yard.velocity().x()).isCloseTo(390, within(10.0));
        assertThat(yard.hold(Controls.IDLE, 12).velocity().x()).isCloseTo(0, within(5.0));
    }

    @Test
    void jumpsHigherTheMoreItIsSquashed() {
        double tapped = new Yard().hold(JUMP, 2).hold(Controls.IDLE, 60).peak;
        double held = new Yard().hold(JUMP, 60).peak;
        double halfSquashed = new Yard().hold(SQUASH, 7).hold(JUMP, 60).peak;
        double squashed = new Yard().hold(SQUASH, 20).hold(JUMP, 60).peak;
        assertThat(tapped).isBetween(40.0, held - 30);
        assertThat(halfSquashed).isBetween(held + 10, squashed - 10);
        assertThat(squashed).isGreaterThan(1.5 * held);
    }

    @Test
    void aHeldKeyIsOneJump() {
        assertThat(new Yard().hold(JUMP, 200).count(Happening.Kind.JUMPED)).isEqualTo(1);
    }

    @Test
    void aJumpPressedJustBeforeLandingIsKept() {
        Yard yard = new Yard().hold(JUMP, 30);
        while (yard.height() > 30) {
            yard.hold(Controls.IDLE, 1);
        }
        assertThat(yard.hold(JUMP, 15).count(Happening.Kind.JUMPED)).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"3, 1", "14, 0"})
    void mayStillJumpJustAfterALedge(int ticksLate, int jumps) {
        Yard yard = new Yard();
        while (yard.adventure.hero().isSupported() || yard.x() < 1900) {
            yard.hold(RIGHT, 1);
        }
        assertThat(yard.hold(RIGHT, ticksLate).hold(JUMP, 5).count(Happening.Kind.JUMPED))
                .isEqualTo(jumps);
    }

    @Test
    void aHardLandingDoesNotBounceItOffTheGround() {
        Yard yard = new Yard().hold(SQUASH, 20).hold(JUMP, 30);
        while (yard.height() > 0) {
            yard.hold(Controls.IDLE, 1);
        }
        yard.peak = 0;
        assertThat(yard.hold(Controls.IDLE, 40).peak).isLessThan(10);
    }

    @ParameterizedTest
    @CsvSource({"STICKY, false, true", "STICKY, true, false", "PLAIN, false, false"})
    void onlyStickyClimbsAndNeverOnCrystal(Form form, boolean crystal, boolean climbs) {
        Yard yard = new Yard(List.of(block(100, -400, 600, 450, crystal))).hold(RIGHT.withForm(form), 150);
        assertThat(yard.height() > 380).isEqualTo(climbs);
    }

    @ParameterizedTest
    @EnumSource(Form.class)
    void onlySlickOozesThroughAGap(Form form) {
        Yard yard = new Yard(List.of(block(200, -442, 200, 400, true))).hold(RIGHT.withForm(form), 180);
        assertThat(yard.x() > 400).isEqualTo(form == Form.SLICK);
    }

    @Test
    void lettingGoInsideAGapTrapsNobody() {
        Yard yard = new Yard(List.of(block(200, -442, 500, 400, true))).hold(RIGHT.withForm(Form.SLICK), 60);
        yard.hold(Controls.IDLE, 90)
                .hold(Controls.IDLE.withForm(Form.PUFFED), 60)
                .hold(RIGHT.withForm(Form.SLICK), 120);
        assertThat(yard.adventure.pops()).isZero();
        assertThat(yard.x()).isGreaterThan(700);
    }

    @ParameterizedTest
    @EnumSource(Form.class)
    void onlyHeavySmashesAndSinks(Form form) {
        Yard wall = new Yard(new Breakable.Spec(new Area(150, -300, 60, 300))).hold(RIGHT.withForm(form), 60);
        Yard pool =
                new Yard(new Water.Spec(new Area(-500, -300, 1000, 320), 0, 0)).hold(Controls.IDLE.withForm(form), 240);
        assertThat(wall.count(Happening.Kind.SMASHED)).isEqualTo(form == Form.HEAVY ? 1 : 0);
        assertThat(pool.height() < 20).isEqualTo(form == Form.HEAVY);
    }

    @ParameterizedTest
    @EnumSource(Form.class)
    void onlyPuffedRidesAnUpdraught(Form form) {
        Yard yard = new Yard(new Fan.Spec(new Area(-100, -500, 200, 500), Fan.Heading.UP, 500, 0, 0));
        assertThat(yard.hold(Controls.IDLE.withForm(form), 150).height() > 380).isEqualTo(form == Form.PUFFED);
    }

    @Test
    void thornsSendItBackToTheLastFlower() {
        Vec bramble = new Vec(600, -10);
        Yard yard = new Yard(new Checkpoint.Spec(new Vec(300, 0)), new Thorns.Spec(bramble, bramble, null, 0, 0));
        yard.hold(RIGHT, 100).hold(Controls.IDLE, 60);
        assertThat(yard.adventure.pops()).isEqualTo(1);
        assertThat(yard.x()).isCloseTo(300, within(2.0));
    }

    @Test
    void aTimedDoorShutsAgain() {
        Plan[] puzzle = {
            new Switch.Spec(new Vec(150, 0), 1, 2, false, 0), new Door.Spec(new Area(600, -200, 60, 200), 1)
        };
        assertThat(new Yard(puzzle).hold(RIGHT, 150).x()).isGreaterThan(700);
        assertThat(new Yard(puzzle)
                        .hold(RIGHT, 50)
                        .hold(Controls.IDLE, 180)
                        .hold(RIGHT, 100)
                        .x())
                .isLessThan(600);
    }

    /** Mashes the keys in a corner full of things. */
    @Property(tries = 12, seed = "7")
    void noPlayTurnsItInsideOutOrSinksIt(@ForAll long seed) {
        Yard yard = new Yard(
                List.of(
                        block(300, -900, 300, 950, false),
                        block(-600, -900, 300, 950, false),
                        block(-350, -420, 700, 100, false),
                        block(120, -142, 200, 100, false)),
                new Crate.Spec(new Vec(-150, -45), 90, Crate.Kind.WOOD));
        Random random = new Random(seed);
        for (int i = 0; i < 80; i++) {
            yard.hold(
                    new Controls(
                            random.nextInt(-1, 2),
                            random.nextInt(-1, 2),
                            random.nextBoolean(),
                            Form.values()[random.nextInt(5)],
                            false),
                    random.nextInt(1, 25));
            assertThat(yard.adventure.hero().blob().signedArea()).isPositive();
            assertThat(yard.x()).isBetween(-300.0, 300.0);
            assertThat(yard.adventure.hero().centre().y()).isBetween(-320.0, 0.0);
        }
        assertThat(yard.adventure.pops()).isZero();
    }
}
