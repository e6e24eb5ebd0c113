package snapjaw;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import snapjaw.core.Daily;
import snapjaw.files.Campaign;
import snapjaw.files.Resources;
import snapjaw.shell.Lobby;
import snapjaw.ui.Achievement;
import snapjaw.ui.Game;
import snapjaw.ui.PlayRequest;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.WindowTest;

/** What the arcade asks of each game. A sixth game gets these tests by joining the list. */
class EveryGameTest extends WindowTest {
    static Stream<Named<Game>> games() {
        return Games.all().stream().map(game -> Named.of(game.id(), game));
    }

    @ParameterizedTest
    @MethodSource("games")
    void itsScreensOpen(Game game) {
        assertThat(show(game::home).name()).isEqualTo(game.id());
        assertThat(show(host -> game.daily(host, new Daily(LocalDate.of(2027, 1, 5))))
                        .name())
                .isEqualTo(game.id());
        assertThat(show(game.prepare(PlayRequest.of(Campaign.CLASSIC, 1))).name())
                .isEqualTo(game.id());
    }

    @ParameterizedTest
    @MethodSource("games")
    void itDescribesItself(Game game) {
        assertThat(game.levels()).containsKey(Campaign.CLASSIC);
        assertThat(game.progress(store)).isNotBlank();
        assertThat(Resources.exists("art/" + game.id() + "/cabinet.svg")).isTrue();
        assertThat(game.achievements()).isNotEmpty();
        for (Achievement feat : game.achievements()) {
            assertThat(Text.of(feat.key() + ".name") + Text.of(feat.key() + ".how"))
                    .isNotBlank();
            assertThat(Resources.exists("art/" + feat.picture() + ".svg"))
                    .as(feat.picture())
                    .isTrue();
            assertThat(feat.progress().applyAsLong(store)).as(feat.key()).isLessThan(feat.goal());
        }
    }

    /** A timer or a listener that outlived its screen would keep that screen in memory. */
    @Test
    void fiftyScreensLeaveNothingBehind() {
        List<WeakReference<Screen>> left = new ArrayList<>();
        while (left.size() < 50) {
            for (Game game : Games.all()) {
                left.add(new WeakReference<>(show(game::home)));
                left.add(new WeakReference<>(show(game.prepare(PlayRequest.of(Campaign.CLASSIC, left.size())))));
            }
        }
        show(host -> new Lobby(host, Games.all()));
        await(() -> {
            System.gc();
            return left.stream().allMatch(screen -> screen.refersTo(null));
        });
    }
}
