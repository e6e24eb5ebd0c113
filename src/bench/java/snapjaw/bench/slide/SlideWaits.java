package snapjaw.bench.slide;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.TexturePaint;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.Slider;
import snapjaw.bench.Frames;
import snapjaw.bench.Row;
import snapjaw.bench.Waits;
import snapjaw.files.Pictures;
import snapjaw.games.slide.model.Attempt;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.Direction;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Mode;
import snapjaw.games.slide.model.Move;
import snapjaw.games.slide.solver.Solver;
import snapjaw.games.slide.view.ReviewScreen;
import snapjaw.games.slide.view.SlideScreen;
import snapjaw.ui.Arcade;
import snapjaw.ui.Text;
import snapjaw.ui.art.Svg;

/** How long a player waits in the window: on the largest board against a 5x5, and for a huge photo against a phone's. */
public final class SlideWaits {
    private static final int PHONE_PHOTO_SIDE = 3500;
    private static final int HUGE_PHOTO_SIDE = 9000;
    private static final int PAINTING_SIDE = 1000;

    /** With the way home, about the length of a casual 4x4 solve. */
    private static final int USUAL_DETOUR = 150;

    private record Reviewing(double open, double scrub) {}

    private record Times(double open, double hint, double retry) {}

    private final Arcade arcade = Frames.WINDOW.open();

    private SlideWaits() {}

    public static List<Row> measure() {
        SlideWaits waits = new SlideWaits();
        Times usual = waits.time(Grid.CLASSIC, "toucan");
        Times largest = waits.time(Grid.square(Grid.MAX_SIDE), "tiger");
        double phone = waits.importing(PHONE_PHOTO_SIDE);
        double huge = waits.importing(HUGE_PHOTO_SIDE);
        Reviewing ordinary = waits.reviewing(USUAL_DETOUR);
        Reviewing wandering = waits.reviewing(10 * USUAL_DETOUR);
        return List.of(
                Row.cost("slide.review", wandering.open(), ordinary.open(), "ms"),
                Row.cost("slide.scrub", wandering.scrub(), ordinary.scrub(), "ms"),
                Row.cost("slide.open", largest.open(), usual.open(), "ms"),
                Row.cost("slide.hint", largest.hint(), usual.hint(), "ms"),
                Row.cost("slide.retry", largest.retry(), usual.retry(), "ms"),
                Row.cost("slide.photo", huge, phone, "ms"));
    }

    /** The hint follows a stray move, so that it can't come from the plan that par was found with. */
    private Times time(Grid grid, String picture) {
        Attempt attempt = Attempt.fresh(Mode.CLASSIC, grid, 1, picture);
        attempt.play(stray(attempt.board()), 0);
        double open = Waits.untilDrawn(
                () -> arcade.show(new SlideScreen(arcade, attempt)),
                () -> arcade.screen().isPresent());
        Waits.untilDrawn(() -> {}, () -> !text("#par").equals("…"));
        double hint = press("#slide-hint", () -> !text("#speech").equals(Text.of("slide.coach.thinking")));
        return new Times(open, hint, press("#ui-retry", () -> true));
    }

    /** A 4x4 solve that wanders at random for a while, which keeps every board on the way hard to judge. */
    private Reviewing reviewing(int detour) {
        Attempt attempt = Attempt.fresh(Mode.CLASSIC, Grid.square(4), detour, "owls");
        Random random = new Random(detour);
        while (attempt.slides() < detour) {
            Move move = new Move(Direction.values()[random.nextInt(Direction.values().length)], 1);
            if (attempt.board().allows(move)) {
                attempt.play(move, 0);
            }
        }
        new Solver().quick(attempt.board()).moves().forEach(move -> attempt.play(move, 0));
        double open = Waits.untilDrawn(
                () -> arcade.show(new ReviewScreen(arcade, attempt)),
                () -> arcade.screen().isPresent() && !text("#summary").isEmpty());
        return new Reviewing(open, Waits.untilDrawn(() -> ((Slider) find("#timeline")).setValue(detour), () -> true));
    }

    /** A move that the coach would not make. */
    private static Move stray(Board board) {
        Direction advised = new Solver().quick(board).steps().getFirst();
        return Stream.of(Direction.values())
                .filter(way -> way != advised)
                .map(way -> new Move(way, 1))
                .filter(board::allows)
                .findFirst()
                .orElseThrow();
    }

    /** From the drop until the photo can be framed. */
    private double importing(int side) {
        try {
            Path file = Files.write(Files.createTempFile("snapjaw-bench", ".jpg"), Pictures.jpeg(photo(side)));
            double millis = Waits.untilDrawn(() -> arcade.drop(file), () -> find("#crop") != null);
            press("#slide-cancel", () -> true);
            Files.delete(file);
            return millis;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A painting, repeated, so that there is detail to decode everywhere. */
    private static BufferedImage photo(int side) {
        BufferedImage painting = Svg.fitted("slide/pictures/market", PAINTING_SIDE, PAINTING_SIDE, true);
        BufferedImage photo = new BufferedImage(side, side, BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D graphics = photo.createGraphics();
        graphics.setPaint(new TexturePaint(painting, new Rectangle(PAINTING_SIDE, PAINTING_SIDE)));
        graphics.fillRect(0, 0, side, side);
        graphics.dispose();
        return photo;
    }

    private double press(String button, BooleanSupplier answered) {
        return Waits.untilDrawn(() -> ((ButtonBase) find(button)).fire(), answered);
    }

    private String text(String label) {
        return ((Labeled) find(label)).getText();
    }

    private Node find(String selector) {
        return arcade.window().getScene().lookup(selector);
    }
}
