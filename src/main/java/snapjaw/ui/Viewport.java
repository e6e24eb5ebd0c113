package snapjaw.ui;

import javafx.animation.PauseTransition;
import javafx.beans.InvalidationListener;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableDoubleValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import javafx.stage.Stage;
import javafx.util.Duration;
import snapjaw.core.Vec;

/**
 * Fits the stage, 1280 by 720 units, into the window. The stage is always whole and centred; a window of another
 * shape sees more around it.
 */
public final class Viewport {
    public static final double WIDTH = 1280;
    public static final double HEIGHT = 720;

    /** Art is rasterised again only once the window has stopped being dragged. */
    private static final Duration SETTLING = Duration.millis(150);

    /** A window can be this thin for a moment as it opens. Fitting the stage to that would ask for gigabytes of scenery. */
    private static final double SLIVER = 200;

    private final Stage window;
    private final Scene scene;
    private final Scale zoom = new Scale();
    private final ReadOnlyObjectWrapper<Rectangle2D> visible = new ReadOnlyObjectWrapper<>();
    private final SimpleDoubleProperty settledDensity = new SimpleDoubleProperty();

    Viewport(Stage window, Scene scene) {
        this.window = window;
        this.scene = scene;
        PauseTransition settling = new PauseTransition(SETTLING);
        settling.setOnFinished(event -> settledDensity.set(density()));
        InvalidationListener resized = observable -> {
            measure();
            settling.playFromStart();
        };
        scene.widthProperty().addListener(resized);
        scene.heightProperty().addListener(resized);
        window.renderScaleXProperty().addListener(resized);
        measure();
        settledDensity.set(density());
    }

    private void measure() {
        double width = scene.getWidth();
        double height = scene.getHeight();
        if (Math.min(width, height) < SLIVER) {
            return;
        }
        double scale = Math.min(width / WIDTH, height / HEIGHT);
        zoom.setX(scale);
        zoom.setY(scale);
        // Reading the render scale also re-arms its invalidation listener.
        double pixel = 1 / density();
        double left = Math.rint((WIDTH - width / scale) / 2 / pixel) * pixel;
        double top = Math.rint((HEIGHT - height / scale) / 2 / pixel) * pixel;
        visible.set(new Rectangle2D(left, top, width / scale, height / scale));
    }

    /** Makes a region fill the window while laying out its children in stage units. */
    void fit(Region root) {
        root.setManaged(false);
        root.setPickOnBounds(false);
        root.getTransforms().add(zoom);
        visible.subscribe(area -> root.resize(area.getWidth(), area.getHeight()));
    }

    /** Window units to one stage unit. */
    public double scale() {
        return zoom.getX();
    }

    /** Where a point of the window's scene lies on the stage. */
    public Vec toStage(double sceneX, double sceneY) {
        return new Vec(
                sceneX / zoom.getX() + visible().getMinX(),
                sceneY / zoom.getY() + visible().getMinY());
    }

    /** What the window shows, in stage coordinates. Its corner is at or beyond (0, 0). */
    public Rectangle2D visible() {
        return visible.get();
    }

    public ReadOnlyObjectProperty<Rectangle2D> visibleProperty() {
        return visible.getReadOnlyProperty();
    }

    /** Pixels to one stage unit. A canvas rounds the display's scale up, so this does too. */
    private double density() {
        return scale() * Math.ceil(window.getRenderScaleX());
    }

    ObservableDoubleValue settledDensity() {
        return settledDensity;
    }
}
