package snapjaw.games.rope.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import snapjaw.core.Outcome;
import snapjaw.core.Vec;

/** Each rule by itself. Toy 0 is the crocodile, toy 1 a fruit at (400, 200), and the rest follow. */
class ToysTest {
    private static final Vec START = new Vec(400, 200);
    private static final Vec BELOW = new Vec(400, 400);
    private static final Vec ANCHOR = new Vec(400, 100);
    private static final Crocodile AWAY = Crocodile.eager(new Vec(1200, 560));
    private static final Rope ROPE = new Rope(ANCHOR, "a", 100);

    private static RopeWorld world(Crocodile crocodile, Toy... others) {
        List<Toy> toys = new ArrayList<>(List.of(crocodile, new Fruit("a", START)));
        toys.addAll(List.of(others));
        return new RopeWorld(RopeLevel.of("Test", Scenery.MORNING, toys), 0);
    }

    private static List<RopeEvent> play(RopeWorld world, int ticks, Action... first) {
        List<RopeEvent> events = new ArrayList<>(world.step(RopeInput.of(first)));
        for (int i = 1; i < ticks; i++) {
            events.addAll(world.step(RopeInput.IDLE));
        }
        return events;
    }

    private static Scene.FruitState fruit(RopeWorld world) {
        return world.fruits().getFirst();
    }

    private static Scene.FruitState after(int ticks, Toy... toys) {
        RopeWorld world = world(AWAY, toys);
        play(world, ticks);
        return fruit(world);
    }

    @Test
    void aFruitPassesAShutMouthAndSinksForThreeSeconds() {
        RopeWorld world = world(new Crocodile(BELOW, Crocodile.Jaw.TIMED, 1, 5));
        assertThat(play(world, 200)).hasAtLeastOneElementOfType(RopeEvent.Splashed.class);
        assertThat(world.outcome()).isEqualTo(Outcome.LOST);
        assertThat(world.scene().poses().get(1).active()).isTrue();
        play(world, 50);
        assertThat(world.scene().poses().get(1).active()).isFalse();
    }

    @Test
    void anOpenMouthEatsAFruitWithItsRopeAndShutsAtOnce() {
        RopeWorld world = world(Crocodile.eager(BELOW), new Rope(ANCHOR, "a", 400));
        play(world, 60);
        assertThat(world.outcome()).isEqualTo(Outcome.WON);
        assertThat(world.scene().lines().getFirst().status()).isEqualTo(Scene.Status.GONE);
        assertThat(world.scene().poses().getFirst().active()).isFalse();
    }

    @Test
    void aRandomJawStartsShutAndChangesEveryThreeToFiveSeconds() {
        RopeWorld world = world(new Crocodile(BELOW, Crocodile.Jaw.RANDOM, 0, 0), ROPE);
        List<Integer> waits = new ArrayList<>();
        for (int change = 0; change < 8; change++) {
            int from = world.tick();
            RopeEvent moved = new RopeEvent.JawMoved(BELOW, change % 2 == 0);
            List<RopeEvent> events = List.of();
            while (!events.contains(moved) && world.tick() < from + 400) {
                events = world.step(RopeInput.IDLE);
            }
            waits.add(world.tick() - from);
        }
        assertThat(waits).allMatch(wait -> wait >= 180 && wait <= 300);
        assertThat(waits.stream().distinct()).hasSizeGreaterThan(4);
    }

    @Test
    void aBubbleLiftsUntilItIsPopped() {
        RopeWorld world = world(AWAY, new Bubble(START));
        play(world, 40);
        assertThat(fruit(world).velocity().y()).isNegative();
        play(world, 20, new Action.Tap(2));
        assertThat(fruit(world).velocity().y()).isPositive();
    }

    @Test
    void thornsBurstAFruitUnlessTheyAreDrawnInOrElsewhere() {
        assertThat(after(50, new Thorns(BELOW, 100, 0)).fate()).isEqualTo(Fate.BURST);
        assertThat(after(50, new TimedThorns(BELOW, 100, 0, 2, 2, 0)).fate()).isEqualTo(Fate.BURST);
        assertThat(after(50, new TimedThorns(BELOW, 100, 0, 2, 2, 2)).fate()).isEqualTo(Fate.IN_PLAY);
        assertThat(after(50, new MovingThorns(BELOW, new Vec(900, 400), 2, 100, 0, 0))
                        .fate())
                .isEqualTo(Fate.IN_PLAY);
    }

    @Test
    void aPegCatchesAndABouncerThrowsBack() {
        assertThat(after(200, new Peg(BELOW, 100)).at().distance(BELOW)).isCloseTo(100, within(2.0));
        assertThat(after(45, new Bouncer(BELOW, 100, 0)).velocity().y()).isLessThan(-400);
    }

    @Test
    void aPortalKeepsSpeedAndTurnsIt() {
        Scene.FruitState sent = after(38, new Portal(BELOW, -90, new Vec(800, 200), 0));
        assertThat(sent.at().x()).isGreaterThan(800);
        assertThat(sent.velocity().x()).isCloseTo(Math.sqrt(2 * Field.GRAVITY * 152), within(20.0));
    }

    @Test
    void anAntStealsTheFruitUnlessItsRopeIsCut() {
        assertThat(after(120, ROPE, new Ant(ANCHOR, 0, 50)).fate()).isEqualTo(Fate.STOLEN);
        RopeWorld world = world(AWAY, ROPE, new Ant(ANCHOR, 0, 50));
        play(world, 30);
        assertThat(play(world, 5, Action.Cut.middleOf(0))).hasAtLeastOneElementOfType(RopeEvent.AntDropped.class);
    }

    @Test
    void aTimedStarExpires() {
        RopeWorld world = world(AWAY, new Star(BELOW, 0.2), new Star(new Vec(400, 500), 2));
        assertThat(play(world, 60)).contains(new RopeEvent.StarExpired(BELOW));
        assertThat(world.stars()).isOne();
    }

    @Test
    void slidersAndWinchesTakeTheFruitAlong() {
        RopeWorld sliding = world(AWAY, new Slider(ANCHOR, new Vec(800, 100), 0, "a", 100));
        play(sliding, 400, new Action.Move(2, 500));
        assertThat(fruit(sliding).at().distance(new Vec(600, 200))).isLessThan(5);
        RopeWorld winding = world(AWAY, new Winch(ANCHOR, "a", 100, 50, 300));
        play(winding, 120, new Action.Move(2, Action.FULL));
        assertThat(fruit(winding).at().distance(BELOW)).isLessThan(2);
    }

    @Test
    void aHeavierCounterweightHoistsTheFruit() {
        Toy pulley = new Pulley(ANCHOR, "a", new Vec(600, 100), "box");
        assertThat(after(20, new Crate("box", new Vec(600, 200), 50, 50, 3), pulley)
                        .at()
                        .y())
                .isLessThan(190);
    }

    @Test
    void aLevelThatCannotBeWonEndsPromptly() {
        assertThat(after(120, new Ramp(BELOW, 200, 0)).fate()).isEqualTo(Fate.STUCK);
        RopeWorld world = world(AWAY, new GravitySwitch(BELOW));
        play(world, 60, new Action.Tap(2));
        assertThat(fruit(world).fate()).isEqualTo(Fate.STRAYED);
    }

    @Test
    void aFruitCanLieOnItsOwnAnchor() {
        assertThat(after(300, new Rope(START, "a", 100), new Ramp(new Vec(400, 235), 200, 0))
                        .at()
                        .distance(START))
                .isLessThan(1);
    }

    @Property(tries = 50, seed = "7")
    void anyActionPlaysOutTheSameFromASnapshot(
            @ForAll @IntRange(min = -1, max = 6) int target, @ForAll @IntRange(max = 1000) int amount) {
        RopeWorld world = world(
                AWAY, new Winch(ANCHOR, "a", 100, 50, 300), new Puffer(new Vec(300, 200), 0), new GravitySwitch(BELOW));
        Action[] actions = {new Action.Tap(target), new Action.Move(target, amount), new Action.Cut(target, amount)};
        RopeWorld.Snapshot start = world.save();
        play(world, 60, actions);
        long first = world.checksum();
        world.restore(start);
        play(world, 60, actions);
        assertThat(world.checksum()).isEqualTo(first);
    }

    @Test
    void aLevelFullOfRopesWhoseEndsMeetStillPlays() {
        Toy[] heap = Collections.nCopies(Field.MAX_TOYS - 2, new Rope(START, "a", 100))
                .toArray(Toy[]::new);
        assertThat(after(60, heap).at().y()).isCloseTo(START.y() + 100, within(2.0));
    }
}
