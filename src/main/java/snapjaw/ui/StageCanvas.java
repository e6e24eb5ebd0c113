package snapjaw.ui;

import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Pane;
import javafx.scene.transform.Scale;

/** A canvas among nodes. It is drawn on in stage units, yet its pixels are the window's, so it is never blurred. */
public final class StageCanvas {
    private final Viewport viewport;
    private final Canvas canvas = new Canvas();
    private final Scale shrink = new Scale();
    private final Pane holder;

    /** Fills a pane that has a preferred size. */
    public StageCanvas(Viewport viewport, Pane holder) {
        this.viewport = viewport;
        this.holder = holder;
        canvas.setManaged(false);
        canvas.setMouseTransparent(true);
        canvas.getTransforms().add(shrink);
        holder.getChildren().addFirst(canvas);
    }

    /** Wipes the canvas and paints it afresh, with the origin at the pane's corner. */
    public void paint(Consumer<GraphicsContext> painter) {
        if (holder.getScene() != null) {
            // A resize may have moved the pane. This costs nothing when the layout is up to date.
            holder.getScene().getRoot().layout();
        }
        double scale = viewport.scale();
        Point2D corner = holder.localToScene(0, 0);
        canvas.setTranslateX((Math.rint(corner.getX()) - corner.getX()) / scale);
        canvas.setTranslateY((Math.rint(corner.getY()) - corner.getY()) / scale);
        shrink.setX(1 / scale);
        shrink.setY(1 / scale);
        canvas.setWidth(Math.ceil(holder.getPrefWidth() * scale));
        canvas.setHeight(Math.ceil(holder.getPrefHeight() * scale));
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        g.save();
        g.scale(scale, scale);
        painter.accept(g);
        g.restore();
    }
}
