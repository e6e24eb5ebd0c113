package snapjaw.games.jelly;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import snapjaw.core.BadInputException;
import snapjaw.core.Daily;
import snapjaw.core.FixedStep;
import snapjaw.core.Outcome;
import snapjaw.core.Replay;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.games.jelly.model.course.Course;
import snapjaw.games.jelly.model.gadgets.Checkpoint;
import snapjaw.games.jelly.model.hero.Controls;
import snapjaw.games.jelly.model.hero.Form;
import snapjaw.games.jelly.model.hero.Hero;
import snapjaw.games.jelly.view.adventure.Outing;
import snapjaw.store.Store;
import snapjaw.ui.Text;

class LevelsTest {
    @TempDir
    Path folder;

    static List<String> ids() {
        return Journey.CAMPAIGN.ids();
    }

    @Test
    void threeWorldsHoldEightLevelsEach() {
        assertThat(ids().stream().map(id -> Journey.CAMPAIGN.level(id).theme()))
                .containsExactlyElementsOf(Stream.of(Course.Theme.values())
                        .flatMap(theme -> Collections.nCopies(8, theme).stream())
                        .toList());
        assertThat(ids())
                .allSatisfy(id -> assertThat(Journey.level(id).title())
                        .isEqualTo(Journey.CAMPAIGN.level(id).name()));
    }

    @ParameterizedTest
    @MethodSource("ids")
    @Tag("proof")
    void theSolutionCollectsEverythingWithinParAtAHumanPace(String id) {
        Adventure end = (Adventure) Journey.CAMPAIGN.prove(id).simulation();
        assertThat(end.fruitCount()).isEqualTo(Course.FRUITS);
        assertThat(end.berryCount()).isEqualTo(end.course().berries().size());
        assertThat(end.pops()).isZero();
        assertThat(end.isWithinPar()).isTrue();
        Replay<Course, Controls> solution = Journey.CAMPAIGN.solution(id).orElseThrow();
        int[] changes = IntStream.range(1, solution.ticks())
                .filter(tick ->
                        !solution.inputAt(tick, Controls.IDLE).equals(solution.inputAt(tick - 1, Controls.IDLE)))
                .toArray();
        assertThat(IntStream.range(1, changes.length)
                        .map(i -> changes[i] - changes[i - 1])
                        .min()
                        .orElseThrow())
                .isGreaterThanOrEqualTo(6);
    }

    @ParameterizedTest
    @MethodSource("ids")
    @Tag("proof")
    void holdingRightDoesNotWinInAnyForm(String id) {
        Course course = Journey.CAMPAIGN.level(id);
        for (Form form :
                Stream.concat(Stream.of(Form.PLAIN), course.forms().stream()).toList()) {
            Adventure adventure = new Adventure(course);
            double furthest = 0;
            for (int ticksStuck = 0; ticksStuck < 15 * FixedStep.TICKS_PER_SECOND; ticksStuck++) {
                adventure.step(new Controls(1, 0, false, form, false));
                if (adventure.hero().centre().x() > furthest + 10) {
                    furthest = adventure.hero().centre().x();
                    ticksStuck = 0;
                }
            }
            assertThat(adventure.outcome()).as(form.name()).isEqualTo(Outcome.PLAYING);
        }
    }

    @ParameterizedTest
    @MethodSource("ids")
    @Tag("proof")
    void everyFlowerIsASafePlaceToReturnTo(String id) {
        Course level = Journey.CAMPAIGN.level(id);
        List<Vec> flowers = level.gadgets().stream()
                .filter(Checkpoint.Spec.class::isInstance)
                .map(flower -> ((Checkpoint.Spec) flower).at())
                .toList();
        assertThat(flowers).hasSizeGreaterThanOrEqualTo(3);
        for (Vec flower : flowers) {
            Vec beside = flower.plus(new Vec(30, -Hero.RADIUS));
            Adventure back = new Adventure(new Course(
                    level.format(),
                    level.name(),
                    level.theme(),
                    level.par(),
                    level.forms(),
                    beside,
                    level.goal(),
                    level.abyss(),
                    level.fruits(),
                    level.berries(),
                    level.ground(),
                    level.gadgets(),
                    level.route()));
            IntStream.range(0, 240).forEach(tick -> back.step(new Controls(0, 0, false, Form.PLAIN, true)));
            assertThat(back.pops()).isEqualTo(1);
            assertThat(back.hero().stands()).isTrue();
            assertThat(back.hero().centre().x()).isCloseTo(flower.x(), within(10.0));
        }
    }

    @Test
    void theEndOfAWorldSaysWhatComesNext() {
        try (Store store = new Store(folder, System.err::println)) {
            assertThat(Journey.milestone(store, "first-wobble")).isEmpty();
            assertThat(Journey.milestone(store, "own:Mine")).isEmpty();
            assertThat(Journey.milestone(store, "the-old-mill")).contains("Stars still needed for Glowcap Grotto: 12");
            assertThat(Journey.milestone(store, "jam-summit")).contains(Text.of("jelly.end"));
        }
    }

    @Test
    void theDailyCourseHidesItsFruitAfreshAndCanBeWon() {
        Outing today = Journey.daily(new Daily(LocalDate.of(2027, 1, 5)));
        assertThat(Journey.daily(new Daily(LocalDate.of(2027, 1, 5))).course()).isEqualTo(today.course());
        assertThat(ids())
                .noneMatch(id -> Journey.CAMPAIGN
                        .level(id)
                        .fruits()
                        .equals(today.course().fruits()));
        Adventure end = Adventure.ENGINE.verify(today.solution().get()).simulation();
        assertThat(end.outcome()).isEqualTo(Outcome.WON);
        assertThat(end.fruitCount()).isEqualTo(Course.FRUITS);
    }

    private static String manualsExample() throws IOException {
        return Files.readString(Path.of("docs/jelly-levels.md"))
                .split("```(json)?")[1]
                .strip();
    }

    private Outing open(String json) throws IOException {
        return new JellyGame().open(Files.writeString(folder.resolve("mine.json"), json));
    }

    @Test
    void theManualsExampleOpensAndTheBotWinsIt() throws IOException {
        assertThat(open(manualsExample()).solution().get().outcome()).isEqualTo(Outcome.WON);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"par\": 20 | \"par\": -1 | par must be from 1",
                "\"meadow\" | \"moon\" | theme",
                "\"checkpoint\" | \"cannon\" | cannon",
                "\"format\": 1 | \"format\": 2 | newer release",
                "[-400, 0, 30] | [-1e9, 0, 30] | must be from -30000"
            })
    void aWrongFileIsRefusedWithItsFieldAndLine(String good, String bad, String message) {
        assertThatThrownBy(() -> open(manualsExample().replace(good, bad)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message)
                .hasMessageContaining("line ");
    }
}
