package snapjaw.games.runner.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snapjaw.core.Outcome;
import snapjaw.files.Resources;
import snapjaw.games.runner.career.Career;
import snapjaw.games.runner.career.Logbook;
import snapjaw.games.runner.career.Stages;
import snapjaw.games.runner.model.Feat;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Track;
import snapjaw.games.runner.solver.Guide;
import snapjaw.store.Result;
import snapjaw.store.Store;

/** The words and the music that go with a run. */
class CommentaryTest {
    @Test
    void aPowerUpIsExplainedOnceAndOnlyToANovice() {
        Logbook veteran = new Logbook(1, Map.of(Feat.POWERS, 20L), 0, List.of());

        assertThat(newsOfTwoMagnets(Logbook.NEW)).containsExactly("The magnet draws in every treat nearby");
        assertThat(newsOfTwoMagnets(veteran)).isEmpty();
    }

    @Test
    void anEndlessRunTellsEachMissionOnceAndPlaysEveryTune() {
        RunnerSimulation run = RunnerSimulation.ENGINE
                .start(Stages.CAMPAIGN.level(Stages.ENDLESS), 7)
                .simulation();
        News news = new News(run, Career.NEW, Logbook.NEW);
        List<String> told = new ArrayList<>();
        Set<String> tunes = new TreeSet<>();
        for (int tick = 0; tick < 20_000; tick++) {
            news.after(run.step(Guide.input(run))).ifPresent(item -> told.add(item.words()));
            tunes.add(Soundtrack.of(run));
        }

        assertThat(told)
                .containsOnlyOnce("Mission done: Eat 400 jellies. +60 coins")
                .contains("Glimmer Cave: faster!");
        assertThat(tunes).hasSize(4).allMatch(tune -> Resources.exists("sound/" + tune + "/music.json"));
    }

    @Test
    void aWinThatLeadsNowhereSaysWhy(@TempDir Path home) {
        RunnerSimulation won = Guide.run(Track.stage("'pits': []", 1)).simulation();
        try (Store store = new Store(home, trouble -> {})) {
            store.results().add(Result.of(Stages.GAME, "high-road", Outcome.WON).scoring(1, 3));

            assertThat(Advice.after("high-road", won, store))
                    .contains("2 more stars open Misty Mangroves. Run an earlier stage again.");
            assertThat(Advice.after("eruption", won, store).orElseThrow()).contains("all five lands");
            assertThat(Advice.after("first-steps", won, store)).isEmpty();
        }
    }

    private static List<String> newsOfTwoMagnets(Logbook logbook) {
        RunnerSimulation run = new Track("'gifts': ['magnet', 'magnet']").simulation;
        News news = new News(run, Career.NEW, logbook);
        List<String> told = new ArrayList<>();
        while (!run.outcome().isOver()) {
            news.after(run.step(RunnerInput.IDLE)).ifPresent(item -> told.add(item.words()));
        }
        assertThat(run.satchel().tally().count(Feat.POWERS)).isEqualTo(2);
        return told;
    }
}
