package snapjaw.games.rope.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import snapjaw.core.Vec;
import snapjaw.files.Json;
import snapjaw.games.rope.model.Bubble;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.Star;
import snapjaw.games.rope.model.Thorns;
import snapjaw.games.rope.model.Toy;
import snapjaw.games.rope.view.Course;
import snapjaw.games.rope.view.RopeScreen;
import snapjaw.ui.Text;
import snapjaw.ui.WindowTest;

class EditorScreenTest extends WindowTest {
    private EditorScreen editor;

    @BeforeEach
    void openEditor() {
        editor = show(host -> new EditorScreen(host, () -> {}));
    }

    private Toy last() {
        return editor.level().toys().getLast();
    }

    private void dragTo(double x, double y) {
        robot.press(MouseButton.PRIMARY)
                .moveTo(onScreen(x, y), org.testfx.robot.Motion.DIRECT)
                .release(MouseButton.PRIMARY);
    }

    @Test
    void aToyIsPlacedTurnedDeletedAndBroughtBack() {
        robot.moveTo("#stock-thorns");
        dragTo(303, 396);
        await(() -> last().equals(new Thorns(new Vec(300, 400), 160, 0)));

        robot.moveTo(onScreen(406, 400));
        dragTo(302, 520);
        Toy turned = new Thorns(new Vec(300, 400), 160, 90);
        await(() -> last().equals(turned));

        robot.type(KeyCode.DELETE);
        await(() -> last() instanceof Star);
        click("#rope-editor-undo");
        await(() -> last().equals(turned));
        click("#rope-editor-redo");
        await(() -> last() instanceof Star);
    }

    @Test
    void everyToyCanBePlacedAndInspected() {
        for (Stock stock : Stock.values()) {
            fx(robot.lookup("#stock-" + stock.name().toLowerCase(Locale.ROOT)).queryButton()::fire);
            await(() -> shows(stock.title()));
        }

        assertThat(read(editor::level).toys()).hasSize(4 + Stock.values().length);
    }

    @Test
    void unsavedWorkSurvivesAndIsNotReplacedUnasked() {
        click("#stock-bubble");
        await(() -> last() instanceof Bubble);
        RopeLevel worked = read(editor::level);
        assertThat(new Workbench(store.saves(), problem -> {}).level()).isEqualTo(worked);

        Path file = home.resolve("other.json");
        Json.write(file, Edits.starter("Other"));
        fx(() -> arcade.drop(file));
        click("#rope-editor-keep");
        assertThat(read(editor::level)).isEqualTo(worked);

        fx(() -> arcade.drop(file));
        click("#rope-editor-discard");
        await(() -> editor.level().name().equals("Other"));
    }

    @Test
    void aSavedLevelOpensAgainAndAWrongOneIsExplained() throws IOException {
        Path file = home.resolve("level.json");
        Workbench bench = new Workbench(store.saves(), problem -> {});
        bench.preview(Stock.PORTAL.addTo(bench.level(), new Vec(300, 300)));
        bench.save(file);
        assertThat(bench.unsaved()).isFalse();
        fx(() -> arcade.drop(file));
        await(() -> editor.level().equals(bench.level()));

        Files.writeString(file, Files.readString(file).replace("160", "-5"));
        fx(() -> arcade.drop(file));
        await(editor::isCovered);
        assertThat(robot.lookup(".card-text").queryLabeled().getText()).contains("line 8", "length");
        assertThat(read(editor::level)).isEqualTo(bench.level());
    }

    @Test
    void aLevelIsProvenTestedAndComesBackWithoutARecord() {
        click("#rope-editor-prove");
        await(() -> shows(Text.of("rope.editor.proven")));
        click("#rope-editor-test");
        awaitScreen(RopeScreen.class);
        robot.moveTo(onScreen(560, 200));
        dragTo(720, 200);
        click("#ui-menu");

        awaitScreen(EditorScreen.class);
        assertThat(store.results().levelsPlayed("rope")).isEmpty();
    }

    @Test
    void theJawButtonGoesThroughEveryKindOfJaw() {
        robot.type(KeyCode.N);
        await(() -> shows(Text.of("rope.editor.jaw.eager")));
        for (Crocodile.Jaw jaw : List.of(Crocodile.Jaw.TIMED, Crocodile.Jaw.RANDOM, Crocodile.Jaw.EAGER)) {
            click("#rope-editor-jaw");
            await(() -> editor.level().all(Crocodile.class).getFirst().jaw() == jaw);
        }
    }

    @Test
    void goingBackFromNoToySelectsTheLast() {
        robot.press(KeyCode.SHIFT).type(KeyCode.N).release(KeyCode.SHIFT).type(KeyCode.DELETE);
        await(() -> editor.level().toys().size() == 3);
        assertThat(read(this::last)).isNotInstanceOf(Star.class);
    }

    @Test
    void aCampaignLevelIsTakenUpAsAStart() {
        click("#rope-editor-example");
        click("#example-cave-4");
        await(() -> editor.level().equals(Course.stop("cave-4").level()));
    }
}
