package snapjaw.games.slide.view;

import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.scene.Node;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.view.board.Faces;
import snapjaw.ui.Arcade;

/** Everything that can go on the tiles, by the names that puzzles are saved with. */
public final class Album {
    public static final List<String> PAINTINGS =
            List.of("picnic", "toucan", "reef", "balloons", "tiger", "market", "owls", "rocket");

    public static final String PLAIN = "numbers";
    public static final String FRINGE = "fringe";
    public static final String PHOTO = "photo";

    private Album() {}

    static boolean isPicture(String picture) {
        return PAINTINGS.contains(picture) || picture.equals(PHOTO);
    }

    /** Slow unless the picture is cached. A name that is unknown, or a photo that is gone, gives numbers. */
    static Faces faces(Arcade arcade, String picture, Grid grid, int pixels) {
        boolean numbered = new Preferences(arcade.store().settings()).isOn(Preferences.NUMBERED);
        if (PAINTINGS.contains(picture)) {
            return new Faces.Picture(arcade.art().image(art(picture), pixels, pixels, true), numbered);
        }
        if (picture.equals(PHOTO)) {
            return Photo.stored(arcade.store())
                    .<Faces>map(photo -> new Faces.Picture(photo.framed(grid, pixels), numbered))
                    .orElseGet(Faces.Fringe::new);
        }
        return picture.equals(PLAIN) ? new Faces.Plain() : new Faces.Fringe();
    }

    static int pixels(Arcade arcade, double stageUnits) {
        return (int) Math.round(stageUnits * arcade.art().density().get());
    }

    static String art(String painting) {
        return "slide/pictures/" + painting;
    }

    /** Paints in the background now, and again at each new window size for as long as {@code owner} lives. */
    static void keepPainting(
            Arcade arcade, Node owner, String picture, Grid grid, double side, Consumer<Faces> painter) {
        InvalidationListener repaint = observable -> {
            int pixels = pixels(arcade, side);
            arcade.art().painter().execute(() -> {
                Faces faces = faces(arcade, picture, grid, pixels);
                Platform.runLater(() -> painter.accept(faces));
            });
        };
        owner.getProperties().put(Album.class, repaint);
        arcade.art().density().addListener(new WeakInvalidationListener(repaint));
        repaint.invalidated(arcade.art().density());
    }
}
