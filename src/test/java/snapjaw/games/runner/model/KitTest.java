package snapjaw.games.runner.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import snapjaw.core.FixedStep;
import snapjaw.games.runner.model.RunnerEvent.Moment;

class KitTest {
    private static final String FLAT = "'pits': []";

    @Test
    void staminaSlowsTheDrain() {
        double untrained = Tuning.FULL_ENERGY - new Track(FLAT).runTo(5000).energy();
        double trained = Tuning.FULL_ENERGY
                - new Track(FLAT, master(Skill.STAMINA)).runTo(5000).energy();

        assertThat(trained).isCloseTo(0.8 * untrained, within(1e-6));
    }

    @Test
    void gritSoftensAHit() {
        String thorn = "'hazards': [{'kind': 'low', 'x': 500}]";
        double saved = new Track(thorn, master(Skill.GRIT)).runTo(900).energy()
                - new Track(thorn).runTo(900).energy();

        assertThat(saved).isCloseTo(5, within(1e-6));
    }

    @Test
    void focusLengthensAPowerUp() {
        Track track = new Track("'gifts': ['magnet']", master(Skill.FOCUS));
        Powers powers = track.simulation.satchel().powers();
        track.until(body -> powers.has(Power.MAGNET));

        assertThat(powers.ticksLeft(Power.MAGNET)).isEqualTo(12 * FixedStep.TICKS_PER_SECOND);
    }

    @Test
    void appetiteRaisesAJellysScore() {
        Track track = new Track(FLAT, master(Skill.APPETITE)).runTo(2000);

        assertThat(track.simulation.satchel().tally().score()).isPositive().isEqualTo(15L * track.count(Feat.JELLIES));
    }

    @Test
    void theToucanRescuesBeforeTheBalloonAndEachOnlyOnce() {
        String pits = "'pits': [{'x': 600, 'width': 400}, {'x': 3000, 'width': 400}, {'x': 6000, 'width': 400}]";
        Track track = new Track(pits, carrying(Supply.BALLOON)).toTheEnd();

        assertThat(track.events)
                .filteredOn(
                        event -> event instanceof RunnerEvent.Used || event == Moment.RESCUED || event == Moment.FELL)
                .containsExactly(Moment.RESCUED, new RunnerEvent.Used(Supply.BALLOON), Moment.FELL);
    }

    @Test
    void theFlaskIsDrunkOnceWhenTheEnergyRunsOut() {
        List<Chunk> desert = Collections.nCopies(9, Chunk.clearing(Biome.RUINS, Chunk.MAX_LENGTH));
        Track track = new Track(new RunnerLevel(1, "Test", RunnerLevel.Mode.STAGE, 1, desert, carrying(Supply.FLASK)))
                .toTheEnd();

        assertThat(track.times(Moment.EXHAUSTED)).isOne();
        assertThat(track.body().x() * Tuning.DRAIN).isCloseTo(135, within(0.1));
    }

    @Test
    void aRankBeyondTheTopIsRefused() {
        assertThatThrownBy(() -> new Kit(Map.of(Skill.GRIT, 6), List.of()))
                .hasMessage("ranks must be from 0 to 5, not 6");
    }

    private static Team master(Skill skill) {
        return Team.STARTER.carrying(new Kit(Map.of(skill, Skill.TOP_RANK), List.of()));
    }

    private static Team carrying(Supply supply) {
        return Team.of(Hero.MONKEY, Pet.TOUCAN).carrying(new Kit(Map.of(), List.of(supply)));
    }
}
