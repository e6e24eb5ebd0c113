package snapjaw.shell.feats;

import static org.assertj.core.api.Assertions.assertThat;
import static snapjaw.shell.SampleGame.ALPHA;
import static snapjaw.shell.SampleGame.BOTH;

import java.time.LocalDate;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;
import snapjaw.Games;
import snapjaw.core.Daily;
import snapjaw.core.Outcome;
import snapjaw.files.Resources;
import snapjaw.store.Result;
import snapjaw.ui.Achievement;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.WindowTest;

class FeatsTest extends WindowTest {
    @Test
    void aFeatIsAnnouncedWithoutTakingTheInput() {
        Screen playing = show(ALPHA::home);
        Node focused = read(() -> arcade.window().getScene().getFocusOwner());
        fx(() -> {
            Announcer.watch(arcade, BOTH);
            arcade.record(Result.of("alpha", "one", Outcome.WON), ALPHA.win());
            arcade.record(Result.of("alpha", "two", Outcome.WON), ALPHA.win());
        });
        await(() -> shows("Achievement earned!\nTwo of alpha"));
        assertThat(read(playing::isCovered)).isFalse();
        assertThat(read(() -> arcade.window().getScene().getFocusOwner())).isSameAs(focused);
        assertThat(store.awards().earned()).containsOnlyKeys("alpha.feat");
    }

    @Test
    void eachArcadeWideFeatIsAwardedOnceAndNotEarly() {
        Feats feats = new Feats(BOTH);
        LocalDate first = LocalDate.of(2026, 7, 1);
        for (int day = 0; day < 6; day++) {
            win("alpha", new Daily(first.plusDays(day)).level(), 0);
        }
        assertThat(feats.award(store)).extracting(Achievement::key).containsExactly("lobby.feat.daily", "alpha.feat");
        win("beta", new Daily(first.plusDays(6)).level(), 0);
        assertThat(feats.award(store))
                .extracting(Achievement::key)
                .containsExactly("lobby.feat.tour", "lobby.feat.week");
        win("alpha", new Daily(first.plusDays(6)).level(), 0);
        assertThat(feats.award(store)).extracting(Achievement::key).containsExactly("lobby.feat.sweep");
        for (int level = 0; level < 91; level++) {
            win("alpha", "level-" + level, level < 66 ? 3 : 0);
        }
        assertThat(feats.award(store)).isEmpty();
        win("alpha", "last", 2);
        assertThat(feats.award(store))
                .extracting(Achievement::key)
                .containsExactly("lobby.feat.regular", "lobby.feat.stars");
    }

    @Test
    void theScreenShowsHowNearEachFeatIs() {
        win("alpha", "one", 3);
        show(host -> new FeatsScreen(host, BOTH));
        await(() -> shows("0 / 8") && shows("3 / 200"));
        click("#feats-1");
        await(() -> shows("Two of alpha") && shows("1 / 2"));
    }

    @Test
    void everyShippedFeatHasItsWordsAndPictureAndMustBeEarned() {
        Feats feats = new Feats(Games.all());
        assertThat(feats.award(store)).isEmpty();
        feats.groups()
                .values()
                .forEach(group -> assertThat(group).isNotEmpty().allSatisfy(feat -> {
                    assertThat(Text.of(feat.key() + ".name")).isNotBlank();
                    assertThat(Text.of(feat.key() + ".how")).isNotBlank();
                    assertThat(Resources.exists("art/" + feat.picture() + ".svg"))
                            .as(feat.picture())
                            .isTrue();
                }));
    }

    private void win(String game, String level, int stars) {
        store.results().add(Result.of(game, level, Outcome.WON).scoring(0, stars));
    }
}
