package snapjaw.games.runner.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snapjaw.core.Outcome;
import snapjaw.games.runner.model.Body.Stance;
import snapjaw.games.runner.model.RunnerEvent.Moment;

class MotionTest {
    private static final String FLAT = "'pits': []";
    private static final String PIT = "'pits': [{'x': 1000, 'width': 300}]";
    private static final RunnerInput SLIDE = RunnerInput.of(false, true);

    @Test
    void fallingAccelerates() {
        Track track = new Track(FLAT).jump().until(body -> body.slope() < 0);
        List<Double> drops = new ArrayList<>();
        for (int tick = 0; tick < 15; tick++) {
            double before = track.body().y();
            drops.add(before - track.step(RunnerInput.IDLE).body().y());
        }
        assertThat(drops).isSorted().doesNotHaveDuplicates();
    }

    @Property(tries = 200, seed = "1")
    void aLandingStopsExactlyOnThePlatformAtAnySpeed(
            @ForAll @IntRange(min = 0, max = 260) int height,
            @ForAll @DoubleRange(min = 0, max = 500) double steepness,
            @ForAll @DoubleRange(min = 1, max = 3) double pace) {
        String platform = "'platforms': [{'kind': 'firm', 'x': 300, 'y': " + height + ", 'width': 2000}]";
        Stretch stretch = new Stretch(Track.stage(platform, 1).chunks().getFirst(), 0, pace);
        Body body = new Body(400, 700, -steepness, Stance.AIRBORNE, 2, 0, 0, null);
        while (body.stance() == Stance.AIRBORNE) {
            body = Motion.plain(pace).next(body, RunnerInput.IDLE, stretch);
        }
        assertThat(body.y()).isEqualTo(height);
        assertThat(body.stance()).isEqualTo(Stance.RUNNING);
    }

    @Test
    void oneMoreJumpInterruptsAFallAndLandingRestoresBoth() {
        Track track = new Track(FLAT);
        for (int round = 1; round <= 2; round++) {
            track.jump().until(body -> body.slope() < -0.5).jump();
            assertThat(track.body().slope()).isPositive();
            track.until(body -> body.slope() < -0.5).jump();
            assertThat(track.body().slope()).as("there is no third jump").isNegative();
            track.until(Body::grounded);
            assertThat(track.times(Moment.JUMPED)).isEqualTo(round);
            assertThat(track.times(Moment.AIR_JUMPED)).isEqualTo(round);
        }
    }

    @Test
    void holdingSlideWhileLandingGoesStraightIntoASlide() {
        Track track = new Track(FLAT).jump().holdUntil(SLIDE, Body::grounded);
        assertThat(track.body().stance()).isEqualTo(Stance.SLIDING);
        assertThat(track.step(RunnerInput.IDLE).body().stance()).isEqualTo(Stance.RUNNING);
    }

    @ParameterizedTest
    @CsvSource({"0, JUMPED", "5, JUMPED", "6, AIR_JUMPED"})
    void aJumpJustPastALedgeStillStartsFromTheGround(int ticksLate, Moment expected) {
        Track track = new Track("'platforms': [{'kind': 'firm', 'x': 500, 'y': 100, 'width': 400}]");
        track.runTo(300).jump().until(Body::grounded).until(body -> !body.grounded());
        IntStream.range(0, ticksLate).forEach(tick -> track.step(RunnerInput.IDLE));
        assertThat(track.simulation.step(RunnerInput.of(true, false))).contains(expected);
    }

    @Test
    void aJumpJustBeforeLandingIsRemembered() {
        Track track = new Track(FLAT).jump().jump().until(body -> body.slope() < 0 && body.y() < 50);
        track.jump().until(Body::grounded).step(RunnerInput.IDLE);
        assertThat(track.times(Moment.JUMPED)).isEqualTo(2);
    }

    @Test
    void aPitEndsTheRunUnlessItIsJumped() {
        assertThat(new Track(PIT).toTheEnd().events).endsWith(Moment.FELL);
        assertThat(new Track(PIT).runTo(980).jump().toTheEnd().simulation.outcome())
                .isEqualTo(Outcome.WON);
    }

    @Test
    void aCrumblingPlatformGivesWayWhereAFirmOneHolds() {
        String bridge = PIT + ", 'platforms': [{'kind': '%s', 'x': 700, 'y': 0, 'width': 700}]";
        assertThat(new Track(bridge.formatted("firm")).toTheEnd().simulation.outcome())
                .isEqualTo(Outcome.WON);
        assertThat(new Track(bridge.formatted("crumbling")).toTheEnd().events)
                .containsSubsequence(Moment.CRACKED, Moment.FELL);
    }

    @Test
    void feetStayOnAMovingPlatform() {
        Track track = new Track("'platforms': [{'kind': 'moving', 'x': 500, 'y': 80, 'width': 1200}]");
        track.runTo(300).jump().until(Body::grounded);
        List<Double> heights = new ArrayList<>();
        while (track.step(RunnerInput.IDLE).body().grounded()) {
            heights.add(track.body().y());
        }
        assertThat(track.body().x()).isGreaterThan(Course.RUN_UP + 1700);
        assertThat(Collections.max(heights) - Collections.min(heights)).isCloseTo(90, within(1.0));
    }

    @Test
    void aSpringThrowsTheRunnerOverATallObstacle() {
        Track track = new Track("'springs': [500], 'hazards': [{'kind': 'tall', 'x': 740}]").toTheEnd();
        assertThat(track.events).contains(Moment.SPRUNG).doesNotContain(Moment.HIT);
    }
}
