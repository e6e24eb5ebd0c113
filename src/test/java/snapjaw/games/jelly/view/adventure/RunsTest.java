package snapjaw.games.jelly.view.adventure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snapjaw.core.Replay;
import snapjaw.core.Run;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.games.jelly.model.course.Course;
import snapjaw.games.jelly.model.course.Ground;
import snapjaw.games.jelly.model.gadgets.Checkpoint;
import snapjaw.games.jelly.model.gadgets.Happening;
import snapjaw.games.jelly.model.hero.Controls;
import snapjaw.games.jelly.model.hero.Form;

/** What the views make of runs along a level floor with two flowers. */
class RunsTest {
    private static final Controls RIGHT = new Controls(1, 0, false, Form.PLAIN, false);
    private static final Vec FIRST = new Vec(200, 0);
    private static final Vec SECOND = new Vec(500, 0);
    private static final Vec AWAY = new Vec(-9000, -9000);
    private static final Course FLOOR = new Course(
            1,
            "Floor",
            Course.Theme.MEADOW,
            60,
            List.of(Form.values()),
            new Vec(0, -36),
            AWAY,
            900,
            List.of(AWAY, AWAY, AWAY),
            List.of(),
            List.of(new Ground(
                    List.of(
                            new Ground.Corner(-500, 0, 0),
                            new Ground.Corner(3000, 0, 0),
                            new Ground.Corner(3000, 300, 0),
                            new Ground.Corner(-500, 300, 0)),
                    false)),
            List.of(new Checkpoint.Spec(FIRST), new Checkpoint.Spec(SECOND)),
            List.of());

    private static Run<Course, Controls, Happening, Adventure> roll(int idleTicks, int untilTick) {
        Run<Course, Controls, Happening, Adventure> run = Adventure.ENGINE.start(FLOOR, 0);
        IntStream.range(0, untilTick).forEach(tick -> run.step(tick < idleTicks ? Controls.IDLE : RIGHT));
        return run;
    }

    @ParameterizedTest
    @CsvSource({"30, 30, Neck and neck", "120, 30, 1.5 s behind", "30, 240, In the lead!"})
    void aSplitSetsTheRunAgainstTheGhost(int playerIdles, int ghostIdles, String standing) {
        assertThat(Split.standing(
                        roll(playerIdles, 240).simulation(),
                        roll(ghostIdles, 240).simulation()))
                .contains(standing);
    }

    @Test
    void showMeStartsWhereTheSolutionPassesThePlayersFlower() {
        Replay<Course, Controls> solution = roll(0, 150).replay();
        int from = Showing.of(solution, Optional.of(SECOND)).fromTick();
        assertThat(roll(0, from).simulation().lastFlower().map(Checkpoint::at)).contains(FIRST);
        assertThat(roll(0, from + 1).simulation().lastFlower().map(Checkpoint::at))
                .contains(SECOND);
        assertThat(Showing.of(solution, Optional.empty()).fromTick()).isZero();
        assertThat(Showing.of(roll(150, 150).replay(), Optional.of(SECOND)).fromTick())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"PLAIN, jelly/roll", "STICKY, jelly/cling", "SLICK, jelly/slither", "HEAVY, jelly/rumble"})
    void eachFormIsHeardOnlyWhileItMoves(Form form, String effect) {
        Adventure adventure = new Adventure(FLOOR);
        Gait gait = new Gait();
        List<String> heard = new ArrayList<>();
        for (int x = 0; x <= 1; x++) {
            assertThat(heard).isEmpty();
            for (int tick = 0; tick < 90; tick++) {
                adventure.step(new Controls(x, 0, false, form, false));
                gait.tick(adventure.hero()).ifPresent(heard::add);
            }
        }
        assertThat(heard).hasSizeBetween(2, 12).containsOnly(effect);
    }
}
