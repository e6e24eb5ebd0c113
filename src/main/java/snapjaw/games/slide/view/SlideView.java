package snapjaw.games.slide.view;

import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import snapjaw.core.FixedStep;
import snapjaw.core.Run;
import snapjaw.core.Turns;
import snapjaw.games.slide.model.Move;
import snapjaw.games.slide.model.Position;
import snapjaw.games.slide.model.Puzzle;
import snapjaw.games.slide.view.board.BoardView;
import snapjaw.games.slide.view.board.Faces;
import snapjaw.ui.RunView;

/** A replay, on the same board as the play screen's. */
public final class SlideView implements RunView<Turns.Input, Move> {
    static final String BACKDROP = "slide/pond";

    /** Leaves room below for the viewer's controls. */
    private static final double SCALE = 0.88;

    private static final double LIFT = 36;

    private final Host host;
    private final Run<Puzzle, Turns.Input, Move, Turns<Position, Move>> run;
    private final BoardView board;
    private boolean painted;

    public SlideView(Host host, Run<Puzzle, Turns.Input, Move, Turns<Position, Move>> run) {
        this.host = host;
        this.run = run;
        board = new BoardView(host.arcade(), run.simulation().state().board(), new Faces.Plain());
        board.node().setScaleX(SCALE);
        board.node().setScaleY(SCALE);
        board.node().setTranslateY(-LIFT);
    }

    @Override
    public void load() {
        host.sprites().get(BACKDROP);
        faces();
    }

    /** A replay doesn't hold the photo that it was played with. */
    private Faces faces() {
        String picture = run.level().picture();
        return Album.faces(
                host.arcade(),
                picture.equals(Album.PHOTO) ? Album.FRINGE : picture,
                run.level().grid(),
                Album.pixels(host.arcade(), BoardView.SIDE));
    }

    @Override
    public void ticked(Turns.Input input, List<Move> moves) {
        if (!moves.isEmpty()) {
            board.slideTo(run.simulation().state().board());
        }
        board.advance(FixedStep.TICK_SECONDS);
    }

    @Override
    public void draw(GraphicsContext g, double blend) {
        if (!painted) {
            board.paint(faces());
            painted = true;
        }
        Rectangle2D area = host.arcade().viewport().visible();
        Image pond = host.sprites().get(BACKDROP).image();
        double scale = Math.max(area.getWidth() / pond.getWidth(), area.getHeight() / pond.getHeight());
        double width = pond.getWidth() * scale;
        double height = pond.getHeight() * scale;
        g.drawImage(
                pond,
                area.getMinX() + (area.getWidth() - width) / 2,
                area.getMinY() + (area.getHeight() - height) / 2,
                width,
                height);
    }

    @Override
    public List<Node> nodes() {
        return List.of(board.node());
    }
}
