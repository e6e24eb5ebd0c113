package snapjaw.ui.art;

import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;

/** A picture in the scene graph. It loads in the background, and again whenever the window's size changes. */
public final class ArtView extends ImageView {
    private final Art art;
    private final InvalidationListener resized = observable -> refresh();
    private String name;
    private boolean cover;
    private volatile int latestRequest;

    ArtView(Art art, String name, double width, double height) {
        this.art = art;
        this.name = name;
        setFitWidth(width);
        setFitHeight(height);
        art.density().addListener(new WeakInvalidationListener(resized));
        refresh();
    }

    /** Swaps the picture, as for a new expression on a face. */
    public void show(String otherName) {
        if (!name.equals(otherName)) {
            name = otherName;
            refresh();
        }
    }

    /** Fills a box, cropping the picture's edges as needed. */
    public void cover(double width, double height) {
        cover = true;
        setFitWidth(width);
        setFitHeight(height);
        refresh();
    }

    String name() {
        return name;
    }

    private void refresh() {
        String wanted = name;
        boolean cropped = cover;
        int width = (int) Math.round(getFitWidth() * art.density().get());
        int height = (int) Math.round(getFitHeight() * art.density().get());
        int request = latestRequest + 1;
        latestRequest = request;
        Optional<Image> ready = art.ready(wanted, width, height, cropped);
        if (ready.isPresent()) {
            // At once, or a view that is made afresh would blink.
            setImage(ready.get());
        } else if (width > 0 && height > 0) {
            art.painter().execute(() -> {
                if (request == latestRequest) {
                    Image image = art.draft(wanted, cropped).orElseGet(() -> art.image(wanted, width, height, cropped));
                    Platform.runLater(
                            () -> deliver(request, image, image.getWidth() != width || image.getHeight() != height));
                }
            });
        }
    }

    private void deliver(int request, Image image, boolean misfit) {
        if (request == latestRequest || getImage() == null) {
            setImage(image);
        }
        if (misfit) {
            art.afterDrafting(this::refresh);
        }
    }
}
