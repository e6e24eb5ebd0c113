package snapjaw.ui;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.core.Run;
import snapjaw.core.Simulation;
import snapjaw.ui.art.Sprites;

/** How one run looks and sounds, whether it is being played or watched. It reads the run and never steps it. */
public interface RunView<I, E> {
    /** The screen that shows the run. */
    record Host(Arcade arcade, Screen screen, Sprites sprites) {}

    /** Makes a view of a run as it stands, which after a jump through a replay may be at any tick. Must be quick. */
    @FunctionalInterface
    interface Maker<L, I, E, S extends Simulation<I, E>> {
        RunView<I, E> of(Host host, Run<L, I, E, S> run);
    }

    /** Rasterises the large sprites. Runs off the UI thread, before the screen is shown. */
    default void load() {}

    /** Follows each step of the run: the place for the camera, particles and sounds. */
    void ticked(I input, List<E> events);

    /** Paints the whole of {@code arcade.viewport().visible()}, in stage coordinates. */
    void draw(GraphicsContext g, double blend);

    /** What goes over the canvas, centred in the window: a board made of nodes, or a score. */
    default List<Node> nodes() {
        return List.of();
    }
}
