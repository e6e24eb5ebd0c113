package snapjaw.games.rope.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.ui.Text;
import snapjaw.ui.play.LevelMap;

class CourseTest {
    @Test
    void everyLessonIsGivenOnceAndHasItsWords() {
        List<Lesson> given =
                Course.stops().stream().flatMap(stop -> stop.lesson().stream()).toList();

        assertThat(given).containsExactlyInAnyOrder(Lesson.values());
        assertThat(given)
                .allSatisfy(lesson -> assertThat(Text.of(lesson.textKey())).isNotBlank());
    }

    @Test
    void theEnglishNamesAreThoseInTheLevelFiles() {
        assertThat(Course.stops())
                .allSatisfy(
                        stop -> assertThat(stop.name()).isEqualTo(stop.level().name()));
    }

    @Test
    void oneStarALevelOpensTheNextWorld() {
        assertThat(Course.worlds()).extracting(LevelMap.World::starsNeeded).containsExactly(0, 12, 24, 36, 48, 60);
    }

    @Test
    void eachLessonIsGivenInTheFirstLevelThatHasItsToy() {
        List<RopeLevel> levels = Course.stops().stream().map(Course.Stop::level).toList();
        assertThat(Lesson.values())
                .allSatisfy(lesson -> assertThat(levels.stream()
                                .filter(level -> lesson.toyIn(level).isPresent())
                                .findFirst())
                        .contains(Course.stop(lesson.levelId()).level()));
    }
}
