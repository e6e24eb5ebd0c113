package snapjaw.games.slide.view;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Pane;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.FillRule;
import javafx.scene.shape.HLineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.VLineTo;
import snapjaw.games.slide.model.Grid;

/** A photo under a frame that can be dragged, ruled as the board will cut it. */
final class CropFrame {
    private static final double MAX_WIDTH = 760;
    private static final double MAX_HEIGHT = 360;

    private final Grid grid;
    private final double width;
    private final double height;
    private final Path outside = path("crop-outside");
    private final Path cuts = path("crop-cuts");
    private final Path edge = path("crop-edge");
    private final Pane pane;
    private Crop crop;
    private Point2D grabbedAt = Point2D.ZERO;

    CropFrame(Image photo, Grid grid, Crop crop) {
        this.grid = grid;
        this.crop = crop;
        double scale = Math.min(MAX_WIDTH / photo.getWidth(), MAX_HEIGHT / photo.getHeight());
        width = Math.max(1, Math.rint(photo.getWidth() * scale));
        height = Math.max(1, Math.rint(photo.getHeight() * scale));
        ImageView view = new ImageView(photo);
        view.setFitWidth(width);
        view.setFitHeight(height);
        outside.setFillRule(FillRule.EVEN_ODD);
        pane = new Pane(view, outside, cuts, edge);
        pane.setOnMousePressed(event -> {
            Point2D at = new Point2D(event.getX(), event.getY());
            grabbedAt = window().contains(at) ? at.subtract(centre()) : Point2D.ZERO;
            place(at.subtract(grabbedAt), this.crop.zoom());
        });
        pane.setOnMouseDragged(
                event -> place(new Point2D(event.getX(), event.getY()).subtract(grabbedAt), this.crop.zoom()));
        draw();
    }

    private static Path path(String styleClass) {
        Path path = new Path();
        path.getStyleClass().add(styleClass);
        path.setManaged(false);
        return path;
    }

    Node node() {
        return pane;
    }

    Crop crop() {
        return crop;
    }

    void moveBy(double dx, double dy) {
        place(centre().add(dx, dy), crop.zoom());
    }

    void zoomTo(double zoom) {
        place(centre(), zoom);
    }

    private Rectangle2D window() {
        return crop.window(width, height, grid);
    }

    private Point2D centre() {
        Rectangle2D window = window();
        return new Point2D(window.getMinX() + window.getWidth() / 2, window.getMinY() + window.getHeight() / 2);
    }

    private void place(Point2D centre, double zoom) {
        crop = new Crop(Crop.FORMAT, centre.getX() / width, centre.getY() / height, zoom);
        draw();
    }

    private void draw() {
        Rectangle2D window = window();
        outside.getElements().setAll(around(new Rectangle2D(0, 0, width, height)));
        outside.getElements().addAll(around(window));
        edge.getElements().setAll(around(window));
        cuts.getElements().clear();
        double cell = window.getWidth() / grid.width();
        for (int column = 1; column < grid.width(); column++) {
            cuts.getElements()
                    .addAll(
                            new MoveTo(window.getMinX() + column * cell, window.getMinY()),
                            new VLineTo(window.getMaxY()));
        }
        for (int row = 1; row < grid.height(); row++) {
            cuts.getElements()
                    .addAll(new MoveTo(window.getMinX(), window.getMinY() + row * cell), new HLineTo(window.getMaxX()));
        }
    }

    private static List<PathElement> around(Rectangle2D box) {
        return List.of(
                new MoveTo(box.getMinX(), box.getMinY()),
                new HLineTo(box.getMaxX()),
                new VLineTo(box.getMaxY()),
                new HLineTo(box.getMinX()),
                new ClosePath());
    }
}
