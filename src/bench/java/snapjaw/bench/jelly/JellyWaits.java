package snapjaw.bench.jelly;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.scene.control.ButtonBase;
import javax.imageio.ImageIO;
import org.apache.commons.io.FileUtils;
import snapjaw.bench.Frames;
import snapjaw.bench.Row;
import snapjaw.bench.Waits;
import snapjaw.files.Campaign;
import snapjaw.files.Json;
import snapjaw.games.jelly.JellyGame;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.games.jelly.model.course.Course;
import snapjaw.games.jelly.model.course.Ground;
import snapjaw.games.jelly.model.hero.Controls;
import snapjaw.games.jelly.view.blob.Rgb;
import snapjaw.games.jelly.view.playground.PlaygroundScreen;
import snapjaw.ui.Arcade;
import snapjaw.ui.PlayRequest;
import snapjaw.ui.replay.ReplayScreen;

/** What a jelly player waits for. Each row sets an input seven to ten times the usual size against the usual one. */
public final class JellyWaits {
    /** As many copies of a level as the limit on the length of its edge allows. */
    private static final int COPIES = 7;

    /** Each copy of a level's ground lies this far above the last. */
    private static final int STOREY = 2600;

    private final JellyGame game = new JellyGame();
    private final Arcade arcade = Frames.WINDOW.open();
    private final Path folder;

    private JellyWaits(Path folder) {
        this.folder = folder;
    }

    public static List<Row> measure() {
        try {
            Path folder = Files.createTempDirectory("snapjaw-jelly");
            try {
                return new JellyWaits(folder).rows();
            } finally {
                FileUtils.deleteQuietly(folder.toFile());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<Row> rows() throws IOException {
        Campaign<Course, Controls> levels = new Campaign<>(Adventure.ENGINE);
        // The first level of a run also pays for loading the classes, which enter.jelly.level measures.
        open("the-old-mill");
        double open = open("first-wobble");
        double retry = press("#ui-retry", () -> true);
        double showMe = press("#jelly-showMe", () -> arcade.screen().orElse(null) instanceof ReplayScreen);
        Path large = folder.resolve("large.json");
        Json.write(large, stacked(levels.level("first-wobble")));
        double openLarge = open(large.toString());
        double retryLarge = press("#ui-retry", () -> true);
        double showMeLarge = press("#jelly-showMe", () -> arcade.screen().orElse(null) instanceof ReplayScreen);

        open(Campaign.CLASSIC);
        double picture = wear(1600, 1200);
        double pictureLarge = wear(5060, 3800);
        double scenes = press("#jelly-scenes", () -> true);
        return List.of(
                Row.cost("jelly.open", openLarge, open, "ms"),
                Row.cost("jelly.retry", retryLarge, retry, "ms"),
                Row.cost("jelly.showMe", showMeLarge, showMe, "ms"),
                Row.cost("jelly.picture", pictureLarge, picture, "ms"),
                Row.cost("jelly.scenes", scenesWithFullBoxes(), scenes, "ms"));
    }

    private double open(String level) {
        return Waits.untilDrawn(
                () -> arcade.show(game.prepare(PlayRequest.of(level, 0)).apply(arcade)),
                () -> arcade.screen().isPresent());
    }

    private double press(String button, BooleanSupplier ready) {
        return Waits.untilDrawn(() -> button(button).fire(), ready);
    }

    private ButtonBase button(String id) {
        return (ButtonBase) arcade.window().getScene().lookup(id);
    }

    private double wear(int width, int height) throws IOException {
        Path photo = folder.resolve(width + ".jpg");
        BufferedImage pixels = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Arrays.setAll(Rgb.pixelsOf(pixels), i -> i % width * (i / width) / 64);
        ImageIO.write(pixels, "jpg", photo.toFile());
        PlaygroundScreen screen = (PlaygroundScreen) arcade.screen().orElseThrow();
        int before = screen.box().toys().size();
        return Waits.untilDrawn(
                () -> arcade.drop(photo), () -> screen.box().toys().size() > before);
    }

    /** Fills the shelf with the scene of a hundred blobs, and opens it again. */
    private double scenesWithFullBoxes() {
        PlaygroundScreen screen = (PlaygroundScreen) arcade.screen().orElseThrow();
        press("#open-hundred", () -> screen.box().toys().size() >= 100);
        press("#jelly-scenes", () -> true);
        Waits.untilDrawn(
                () -> {
                    while (button("#jelly-scene-save") != null) {
                        button("#jelly-scene-save").fire();
                    }
                    screen.closeCards();
                },
                () -> true);
        return press("#jelly-scenes", () -> true);
    }

    /** The level with copies of its ground overhead. */
    private static Course stacked(Course level) {
        List<Ground> ground = new ArrayList<>();
        for (int storey = 0; storey < COPIES; storey++) {
            double rise = storey * STOREY;
            level.ground()
                    .forEach(piece -> ground.add(new Ground(
                            piece.corners().stream()
                                    .map(at -> new Ground.Corner(at.x(), at.y() - rise, at.round()))
                                    .toList(),
                            piece.smooth())));
        }
        return new Course(
                level.format(),
                "Stacked",
                level.theme(),
                level.par(),
                level.forms(),
                level.start(),
                level.goal(),
                level.abyss(),
                level.fruits(),
                level.berries(),
                ground,
                level.gadgets(),
                level.route());
    }
}
