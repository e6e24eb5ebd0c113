package snapjaw.shell.daily;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import snapjaw.core.Outcome;
import snapjaw.shell.SampleGame;
import snapjaw.store.Result;
import snapjaw.ui.WindowTest;

class DailyScreenTest extends WindowTest {
    private volatile Instant now = Instant.parse("2026-07-01T21:30:30Z");
    private final Clock clock = ((InstantSource) () -> now).withZone(ZoneOffset.UTC);

    @BeforeEach
    void openOnTheFirstOfAMonth() {
        store.results().add(Result.of("alpha", "daily-2026-06-29", Outcome.LOST));
        store.results().add(Result.of("beta", "daily-2026-06-30", Outcome.WON).taking(67_000, 84));
        store.results().add(Result.of("alpha", "daily-2026-07-01", Outcome.WON).scoring(1200, 2));
        store.results().add(Result.of("alpha", "daily-special", Outcome.WON));
        show(host -> new DailyScreen(host, SampleGame.BOTH, clock));
    }

    @Test
    void aWinTellsHowTheStreakAndTheDayStand() {
        fx(() -> {
            StreakNews.watch(arcade, SampleGame.BOTH);
            arcade.record(Result.of("beta", "daily-2026-07-01", Outcome.WON), SampleGame.BETA.win());
        });
        await(() -> shows("2-day streak!\n2 of 2 won today"));
    }

    @Test
    void enterPlaysTheFirstChallengeThatIsLeftAndLeavingItComesBack() {
        robot.type(KeyCode.ENTER);
        assertThat(awaitScreen(SampleGame.Table.class).opened).isEqualTo("beta daily-2026-07-01");
        store.results().add(Result.of("beta", "daily-2026-07-01", Outcome.WON).scoring(77, 0));
        fx(arcade::showDailies);
        await(() -> shows("77 points"));
    }

    @Test
    void theResultLineGoesToTheClipboard() {
        click("#lobby-daily-copy");
        assertThat(read(() -> Clipboard.getSystemClipboard().getString()))
                .isEqualTo("Snapjaw daily 2026-07-01: 1/2 | Alpha: ★★ · 1,200 points | 2-day streak");
    }

    @Test
    void anEarlierDayCanBeLookedAtButNotPlayed() {
        click("#lobby-daily-earlier");
        click("#day-2026-06-30");
        await(() -> shows("1:07 · 84 moves") && shows("Not won"));
        assertThat(read(() -> robot.lookup("#daily-alpha").tryQuery())).isEmpty();
    }

    @Test
    void aChallengeThatIsLeftAfterMidnightLeadsToTheNewDay() {
        assertThat(read(() -> shows("New challenges in 2 h 30 min"))).isTrue();
        robot.type(KeyCode.ENTER);
        awaitScreen(SampleGame.Table.class);
        now = Instant.parse("2026-07-02T00:00:01Z");
        fx(arcade::showDailies);
        await(() -> shows("Today, 2 July 2026"));
    }
}
