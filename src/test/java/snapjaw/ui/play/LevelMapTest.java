package snapjaw.ui.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import snapjaw.core.Outcome;
import snapjaw.store.Result;
import snapjaw.ui.Look;
import snapjaw.ui.WindowTest;
import snapjaw.ui.play.LevelMap.Stop;
import snapjaw.ui.play.LevelMap.World;

class LevelMapTest extends WindowTest {
    private static final List<World> WORLDS = List.of(
            new World("Near", "lobby/river", 0, List.of(new Stop("a", "A"), new Stop("b", "B"))),
            new World("Far", "lobby/river", 2, List.of(new Stop("c", "C"))));

    private final List<String> played = new CopyOnWriteArrayList<>();

    @Test
    void aFinishedWorldOffersTheFirstMissingStarAndItsRecord() {
        store.results().add(Result.of("lobby", "a", Outcome.WON).scoring(900, 3));
        store.results().add(Result.of("lobby", "b", Outcome.WON).scoring(400, 1));
        openMap();
        assertThat(read(() -> shows("400 points"))).isTrue();
        robot.type(KeyCode.LEFT);
        await(() -> shows("900 points"));
    }

    @Test
    void theTravellerFollowsTheChoiceAndHelpKeepsIt() {
        LevelMap map = openMap();
        double start = read(this::travellerX);
        robot.type(KeyCode.RIGHT);
        await(() -> travellerX() > start + 200);
        robot.type(KeyCode.F1);
        await(map::isCovered);
        robot.type(KeyCode.ESCAPE, KeyCode.ENTER);
        await(() -> !played.isEmpty());
        assertThat(played).containsExactly("b");
    }

    @Test
    void aPipLeadsToAWorldThatIsStillShut() {
        openMap();
        click("#world-1");
        await(() -> shows("2 more stars open this world"));
        assertThat(read(() -> robot.lookup("#level-c").query().isDisabled())).isTrue();
    }

    @Test
    void aWorldThatHasOpenedSinceTheLastVisitIsAnnounced() {
        openMap();
        store.results().add(Result.of("lobby", "a", Outcome.WON).scoring(1, 2));
        openMap();
        assertThat(read(() -> shows("A new world is open!\nFar"))).isTrue();
    }

    @Test
    void buttonsUnderACardStayOpaque() {
        LevelMap map = openMap();
        robot.type(KeyCode.F1);
        await(map::isCovered);
        fx(() -> arcade.window().getScene().getRoot().applyCss());
        assertThat(read(() -> robot.lookup("#ui-lobby").query().getOpacity())).isEqualTo(1);
    }

    @Test
    void aLongNameIsWholeAtTheLargestTextSize() {
        String name = "Spring in Your Step";
        List<World> worlds = List.of(new World("Near", "lobby/river", 0, List.of(new Stop("a", name))));
        fx(new Look("", Look.TEXT_PERCENTS.getLast(), false)::apply);
        show(host -> new LevelMap(host, "lobby", worlds, played::add, List.of()));
        assertThat(read(() ->
                        robot.lookup("#level-a .stop-name .text").queryText().getText()))
                .isEqualTo(name);
    }

    private LevelMap openMap() {
        return show(host -> new LevelMap(host, "lobby", WORLDS, played::add, List.of()));
    }

    private double travellerX() {
        return robot.lookup("#traveller").query().getTranslateX();
    }
}
