package snapjaw.games.slide.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.Test;
import snapjaw.core.Outcome;
import snapjaw.files.Pictures;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Mode;
import snapjaw.store.Result;
import snapjaw.ui.scores.ResultWords;

class GalleryTest extends SlideWindowTest {
    @Test
    void aPictureStartsAtTheChosenSizeAndMode() {
        show(GalleryScreen::new);
        click("#size-3");
        click("#mode-" + Mode.GENTLE.ordinal());
        click("#slide-picture-reef");
        SlideScreen screen = awaitScreen(SlideScreen.class);
        assertThat(screen.attempt().level()).isEqualTo("3x3-gentle");
        assertThat(screen.attempt().puzzle().picture()).isEqualTo("reef");
    }

    @Test
    void thePaintingsShowAgainOnASecondVisit() {
        for (int visit = 0; visit < 2; visit++) {
            show(GalleryScreen::new);
            await(() -> node("#slide-picture-picnic .gallery-canvas") instanceof Pane canvas
                    && canvas.getChildren().getFirst() instanceof ImageView painting
                    && painting.getOpacity() == 1);
        }
    }

    @Test
    void anyOtherSizeIsPickedWithTheKeys() {
        show(GalleryScreen::new);
        click("#slide-otherSize");
        await(() -> node("#columns") != null && node("#columns").isFocused());
        robot.type(KeyCode.RIGHT, KeyCode.ENTER);
        awaitText("#slide-otherSize", "6×5");
        assertThat(new Preferences(store.settings()).grid()).isEqualTo(new Grid(6, 5));
    }

    @Test
    void aDroppedPhotoOutlivesItsFileAndItsBlankTilesAreNumbered() throws IOException {
        BufferedImage sky = new BufferedImage(300, 300, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = sky.createGraphics();
        graphics.setColor(Color.YELLOW);
        graphics.fillOval(10, 10, 80, 80);
        graphics.dispose();
        Path file = Files.write(home.resolve("Night.PNG"), Pictures.png(sky));
        show(GalleryScreen::new);
        fx(() -> arcade.drop(file));
        click("#slide-photo-play");
        assertThat(awaitScreen(SlideScreen.class).attempt().puzzle().picture()).isEqualTo(Album.PHOTO);
        Files.delete(file);
        play(Mode.CLASSIC, TWO_FROM_HOME, Album.PHOTO);
        await(() -> node("#tray .picture-tile") != null);
        assertThat(read(() -> node("#tray #tile-1 .tile-number").getOpacity())).isZero();
        assertThat(read(() -> node("#tray #tile-2 .tile-number").getOpacity())).isOne();
    }

    @Test
    void aPhotoIsKeptAsItWasTurned() throws IOException {
        BufferedImage wide = new BufferedImage(61, 40, BufferedImage.TYPE_INT_RGB);
        wide.setRGB(0, 0, Color.RED.getRGB());
        Path file = Files.write(home.resolve("sideways.png"), Pictures.png(wide));
        show(GalleryScreen::new);
        fx(() -> arcade.drop(file));
        click("#slide-photo-turn");
        await(() -> node("#crop").getLayoutBounds().getWidth()
                < node("#crop").getLayoutBounds().getHeight());
        robot.type(KeyCode.ENTER);
        awaitScreen(SlideScreen.class);
        BufferedImage kept =
                Pictures.parse(store.saves().loadBytes("slide", "photo").orElseThrow(), 2000);
        assertThat(List.of(kept.getWidth(), kept.getHeight())).containsExactly(40, 61);
        assertThat(new Color(kept.getRGB(39, 0))).isEqualTo(Color.RED);
    }

    @Test
    void theGalleryShowsTheBestTimeOfTheChosenSize() {
        store.results().add(Result.of("slide", "3x3", Outcome.WON).taking(8_250, 40));
        show(GalleryScreen::new);
        click("#size-3");
        awaitText("#best", "8.25");
        click("#size-4");
        await(() -> !node("#best").isVisible());
    }

    @Test
    void aLargePhotoIsKeptSmallAndItsFrameIsInTheGalleryFromTheStart() throws IOException {
        BufferedImage noise = new BufferedImage(1100, 1000, BufferedImage.TYPE_INT_ARGB);
        noise.setRGB(0, 0, 1100, 500, new Random(1).ints(1100 * 500).toArray(), 0, 1100);
        byte[] png = Pictures.png(noise);
        Photo.read(Files.write(home.resolve("noise.png"), png)).keepIn(store);
        byte[] kept = store.saves().loadBytes("slide", "photo").orElseThrow();
        assertThat(kept.length).isLessThan(png.length / 2);
        Color transparentHalf = new Color(Pictures.parse(kept, 2000).getRGB(500, 900));
        assertThat(transparentHalf.getRed()).as("shows the paper").isGreaterThan(240);

        show(GalleryScreen::new);
        assertThat(read(() -> node("#slide-picture-photo"))).isNotNull();
    }

    @Test
    void finishingASmallPuzzleLeavesALargeOneOnTheShelf() {
        Shelf shelf = new Shelf(store);
        for (int side = 12; side <= 16; side++) {
            shelf.keep(SlideScreen.deal(Mode.CLASSIC, Grid.square(side), Album.PLAIN)
                    .save(1000));
        }
        play(TWO_FROM_HOME);
        robot.type(KeyCode.LEFT, KeyCode.ESCAPE, KeyCode.ESCAPE, KeyCode.LEFT);
        awaitResult("3x3");
        assertThat(shelf.all()).extracting(saved -> saved.level()).containsExactly("16x16", "15x15", "14x14");
    }

    @Test
    void aFileThatIsNoPictureGetsAdvice() throws IOException {
        Path file = Files.writeString(home.resolve("IMG_1.heic"), "ftypheic");
        show(GalleryScreen::new);
        fx(() -> arcade.drop(file));
        awaitText(".card-text", "export it as a JPEG");
        assertThat(read(() -> node("#slide-cancel")))
                .as("the waiting card has gone")
                .isNull();
    }

    @Test
    void theScoreTableNamesEveryModeAtEverySize() {
        assertThat(ResultWords.level("slide", "12x7-blind-practice")).isEqualTo("12×7 Blindfold Practice");
    }

    @Test
    void aCropStaysInsideThePhotoAndTakesTheBoardsShape() {
        var window = new Crop(Crop.FORMAT, 1, 0, 2).window(400, 300, new Grid(4, 2));
        assertThat(window).isEqualTo(new Rectangle2D(200, 0, 200, 100));
    }

    @Test
    void statisticsLeaveOutAssistedSolves() {
        IntStream.of(9, 5, 7, 6, 30, 1)
                .forEach(seconds -> store.results()
                        .add(Result.of("slide", "3x3", Outcome.WON)
                                .taking(seconds * 1000L, 40)
                                .assistedIf(seconds == 1)));
        play(TWO_FROM_HOME);
        awaitText("#best", "5.00");
        awaitText("#average5", "7.33");
        robot.type(KeyCode.T);
        await(() -> node("#plot") != null);
        assertThat(read(() -> node("#plot").lookupAll(".plot-solve"))).hasSize(5);
        awaitText("#latest .solve-time", "30.00");
    }
}
