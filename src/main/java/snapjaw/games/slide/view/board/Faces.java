package snapjaw.games.slide.view.board;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import snapjaw.games.slide.model.Grid;

/** What is on the tiles. */
public sealed interface Faces {
    /** Plain numbers on wood. */
    record Plain() implements Faces {}

    /** Numbers, with one colour for each row and column that is solved together: the top and left edge first. */
    record Fringe() implements Faces {
        private static final int COLOURS = 8;

        /** The style class of the colour for a line, counted from the outside. */
        public static String colour(int line) {
            return "fringe-" + line % COLOURS;
        }

        String styleOf(Grid grid, int cell) {
            return colour(Math.min(grid.row(cell), grid.column(cell)));
        }
    }

    /** A picture. Tiles that look alike show their numbers even when the others don't. */
    record Picture(Image image, boolean numbered) implements Faces {
        /** The largest part of the picture that has the board's shape. */
        Rectangle2D window(Grid grid) {
            double side = Math.min(image.getWidth() / grid.width(), image.getHeight() / grid.height());
            double width = side * grid.width();
            double height = side * grid.height();
            return new Rectangle2D((image.getWidth() - width) / 2, (image.getHeight() - height) / 2, width, height);
        }

        List<Rectangle2D> slices(Grid grid) {
            Rectangle2D window = window(grid);
            double side = window.getWidth() / grid.width();
            return IntStream.range(0, grid.cells())
                    .mapToObj(cell -> new Rectangle2D(
                            window.getMinX() + grid.column(cell) * side,
                            window.getMinY() + grid.row(cell) * side,
                            side,
                            side))
                    .toList();
        }

        BitSet lookalikes(Grid grid) {
            return Lookalikes.among(slices(grid).subList(0, grid.cells() - 1), image.getPixelReader());
        }
    }
}
