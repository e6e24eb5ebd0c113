package snapjaw.shell.daily;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import snapjaw.store.Best;

class DailyLogProperties {
    /** So that streaks cross the end of February in a leap year. */
    private static final LocalDate FIRST = LocalDate.of(2028, 2, 20);

    /** A letter a day up to today: won or missed. */
    @Property(seed = "8", tries = 300)
    void streaksAreRunsOfWonDays(@ForAll @Chars({'w', '-'}) @StringLength(min = 1, max = 30) String days) {
        DailyLog log = new DailyLog(new TreeMap<>());
        for (int day = 0; day < days.length(); day++) {
            if (days.charAt(day) == 'w') {
                log.wins().put(FIRST.plusDays(day), Map.of("rope", Best.NONE));
            }
        }
        String[] runs = days.replaceFirst("-$", "").split("-", -1);
        assertThat(log.streakOn(FIRST.plusDays(days.length() - 1L))).isEqualTo(runs[runs.length - 1].length());
        assertThat(log.longestStreak())
                .isEqualTo(Arrays.stream(runs).mapToInt(String::length).max().orElseThrow());
    }
}
