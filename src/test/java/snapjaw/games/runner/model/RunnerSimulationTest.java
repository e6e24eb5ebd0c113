package snapjaw.games.runner.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snapjaw.core.BadInputException;
import snapjaw.core.Outcome;
import snapjaw.games.runner.model.RunnerEvent.Moment;

class RunnerSimulationTest {
    private static final String THORN = "'hazards': [{'kind': 'low', 'x': 3400}]";
    private static final String TWO_THORNS = "'hazards': [{'kind': 'low', 'x': 3400}, {'kind': 'low', 'x': 4400}]";
    private static final String TWO_PITS = "'pits': [{'x': 3600, 'width': 300}, {'x': 7000, 'width': 300}]";

    @Test
    void energyDrainsAndTheLastOfItEndsTheRun() {
        String thorns = IntStream.rangeClosed(1, 7)
                .mapToObj(i -> "{'kind': 'low', 'x': " + i * 1000 + "}")
                .collect(Collectors.joining(","));
        Track track = new Track("'hazards': [" + thorns + "]");
        assertThat(track.runTo(100).energy()).isCloseTo(97, within(0.1));
        assertThat(track.toTheEnd().events).endsWith(Moment.EXHAUSTED);
        assertThat(track.simulation.stars()).isZero();
    }

    @Test
    void aHitCostsEnergyAndGivesAMomentOfSafety() {
        Track hit = new Track(
                "'hazards': [{'kind': 'low', 'x': 500}, {'kind': 'tall', 'x': 900}, {'kind': 'low', 'x': 1400}]");
        Track clear = new Track("'pits': []");
        assertThat(clear.runTo(1000).energy() - hit.runTo(1000).energy()).isCloseTo(20, within(1e-6));
        assertThat(hit.toTheEnd().times(Moment.HIT)).isEqualTo(2);
        assertThat(hit.simulation.stars()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"small_potion, 12", "large_potion, 35"})
    void potionsRestoreEnergy(String potion, double amount) {
        Chunk rough = Track.stage(TWO_THORNS, 1).chunks().getFirst();
        Chunk stocked = Track.stage("'gifts': ['" + potion + "']", 1).chunks().getFirst();
        Track track = new Track(new RunnerLevel(1, "Test", RunnerLevel.Mode.STAGE, 1, List.of(rough, stocked), null));
        double before = track.runTo(7900).energy();
        assertThat(track.runTo(8100).energy() - before).isCloseTo(amount, within(1.0));
    }

    @ParameterizedTest
    @CsvSource({
        "low, true, true, false", "falling, true, true, false", "low_flier, true, true, false",
        "tall, false, true, false", "hanging, false, false, true", "high_flier, true, true, true"
    })
    void eachObstacleAsksForItsOwnMove(String kind, boolean byJump, boolean byDoubleJump, boolean bySlide) {
        String hazard = "'hazards': [{'kind': '" + kind + "', 'x': 1000}]";
        Predicate<Track> unhurt = track -> track.toTheEnd().simulation.isUnhurt();
        assertThat(unhurt.test(new Track(hazard))).isFalse();
        assertThat(unhurt.test(new Track(hazard).runTo(820).jump())).isEqualTo(byJump);
        assertThat(unhurt.test(new Track(hazard).runTo(680).jump().runTo(830).jump()))
                .isEqualTo(byDoubleJump);
        assertThat(unhurt.test(new Track(hazard).holdUntil(RunnerInput.of(false, true), body -> false)))
                .isEqualTo(bySlide);
    }

    @Test
    void aShieldTakesOneHit() {
        Track track = new Track(TWO_THORNS + ", 'gifts': ['shield']").toTheEnd();
        assertThat(track.events).containsSubsequence(Moment.SHIELD_BROKE, Moment.HIT);
        assertThat(track.times(Moment.HIT)).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"giant", "blast"})
    void aGiantOrABlastSmashesObstaclesAndCrossesPitsForAWhile(String power) {
        Track track = new Track(THORN + ", " + TWO_PITS + ", 'gifts': ['" + power + "']").toTheEnd();
        assertThat(track.count(Feat.SMASHES)).isOne();
        assertThat(track.events).doesNotContain(Moment.HIT).endsWith(Moment.FELL);
        assertThat(track.body().x()).isGreaterThan(Course.RUN_UP + 7000);
    }

    @Test
    void aPowerUpNeverRunsOutOverAPit() {
        Track track = new Track("'pits': [{'x': 3000, 'width': 4500}], 'gifts': ['giant']").toTheEnd();
        assertThat(track.simulation.outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void aMagnetDrawsInCoinsThatAreOutOfReach() {
        String coins = "'detour': [3400]";
        assertThat(new Track(coins).toTheEnd().count(Feat.COINS)).isZero();
        assertThat(new Track(coins + ", 'gifts': ['magnet']").toTheEnd().count(Feat.COINS))
                .isPositive();
    }

    @Test
    void aGoldRushTurnsObstaclesIntoCoins() {
        Track track = new Track(THORN + ", 'gifts': ['gold_rush']").toTheEnd();
        assertThat(track.simulation.isUnhurt()).isTrue();
        assertThat(track.count(Feat.COINS)).isPositive();
    }

    @Test
    void fiveLettersStartAFlightWhileTheCourseWaits() {
        Chunk letter = Chunk.clearing(Biome.JUNGLE, 900).withGifts(List.of(Treat.LETTER));
        Track track = new Track(new RunnerLevel(
                1, "Test", RunnerLevel.Mode.STAGE, 1, Collections.nCopies(5, letter), Team.of(Hero.FROG, null)));
        track.until(body -> track.simulation.flight() != null);
        Body left = track.body();
        double energy = track.energy();
        Flight flight = Objects.requireNonNull(track.simulation.flight());
        track.holdUntil(
                new RunnerInput(false, true, false), body -> flight.position().y() > 250);
        track.until(body -> track.simulation.flight() == null);
        assertThat(track.body()).isEqualTo(left);
        assertThat(track.energy()).isEqualTo(energy);
        assertThat(track.count(Feat.COINS)).isPositive();
        assertThat(track.simulation.satchel().letters()).isZero();
    }

    @Test
    void theToucanRescuesOnce() {
        Track track = new Track(TWO_PITS, Team.of(Hero.MONKEY, Pet.TOUCAN)).toTheEnd();
        assertThat(track.events).containsSubsequence(Moment.RESCUED, Moment.LANDED, Moment.FELL);
        assertThat(track.body().x()).isGreaterThan(Course.RUN_UP + 7000);
    }

    @Test
    void theFireflyCatchesNearMisses() {
        String arc = "'line': [1000]";
        assertThat(new Track(arc, Team.of(Hero.MONKEY, Pet.FIREFLY)).toTheEnd().count(Feat.JELLIES))
                .isGreaterThan(new Track(arc).toTheEnd().count(Feat.JELLIES));
    }

    @Test
    void theHummingbirdBringsPotions() {
        Track track = new Track(longStage(Team.of(Hero.MONKEY, Pet.HUMMINGBIRD))).toTheEnd();
        assertThat(track.count(Feat.POTIONS)).isEqualTo(2);
    }

    @Test
    void theMonkeyLivesOnBigJellies() {
        Function<Hero, Double> energyAfterOne = hero -> new Track("'detour': [1000]", Team.of(hero, null))
                .runTo(1000)
                .jump()
                .runTo(2000)
                .energy();
        assertThat(energyAfterOne.apply(Hero.MONKEY) - energyAfterOne.apply(Hero.FROG))
                .isCloseTo(4, within(1e-6));
    }

    @Test
    void theFrogHasAThirdJump() {
        Track track = new Track("'pits': []", Team.of(Hero.FROG, null))
                .jump()
                .jump()
                .jump()
                .jump();
        assertThat(track.times(Moment.AIR_JUMPED)).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"ARMADILLO, SHIELD", "JAGUAR, BLAST"})
    void someRunnersPowerUpByThemselves(Hero hero, Power power) {
        assertThat(new Track(longStage(Team.of(hero, null))).toTheEnd().events)
                .contains(new RunnerEvent.Empowered(power));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'pits': [{'x': 50, 'width': 200}]                             | 200 units from both ends
            'pits': [{'x': 900, 'width': 200}, {'x': 500, 'width': 200}]  | in order
            'hazards': [{'kind': 'dragon', 'x': 500}]                     | kind must be one of
            'platforms': [{'kind': 'firm', 'x': 500, 'y': 900, 'width': 200}] | from 0 to 260
            """)
    void aBadLevelIsRefusedWithItsCause(String pieces, String cause) {
        assertThatThrownBy(() -> Track.stage(pieces, 1))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    private static RunnerLevel longStage(Team team) {
        return new RunnerLevel(
                1, "Test", RunnerLevel.Mode.STAGE, 1, Collections.nCopies(3, Chunk.clearing(Biome.JUNGLE, 8000)), team);
    }
}
