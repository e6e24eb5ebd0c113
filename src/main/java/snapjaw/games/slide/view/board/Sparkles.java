package snapjaw.games.slide.view.board;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import snapjaw.games.slide.model.Grid;
import snapjaw.ui.art.Art;

/** Twinkles over tiles that have come home. The oldest is taken for the next, so that none is made during play. */
final class Sparkles {
    private static final double SIDE = 72;
    private static final double SECONDS = 0.45;
    private static final double TURN_DEGREES = 70;

    /** Enough for a row and a column at once. */
    private static final int COUNT = 2 * Grid.MAX_SIDE;

    private final Group layer = new Group();
    private final List<Twinkle> twinkles;
    private int next;

    private static final class Twinkle {
        final Node node;
        double age = SECONDS;
        double scale;

        Twinkle(Node node) {
            this.node = node;
            node.setVisible(false);
        }

        void advance(double seconds) {
            age += seconds;
            node.setVisible(age > 0 && age < SECONDS);
            if (node.isVisible()) {
                node.setScaleX(scale * Math.sin(Math.PI * age / SECONDS));
                node.setScaleY(node.getScaleX());
                node.setRotate(TURN_DEGREES * (age / SECONDS - 0.5));
            }
        }
    }

    Sparkles(Art art) {
        twinkles = Stream.generate(() -> new Twinkle(art.view("slide/twinkle", SIDE, SIDE)))
                .limit(COUNT)
                .toList();
        twinkles.forEach(twinkle -> layer.getChildren().add(twinkle.node));
        layer.setManaged(false);
        layer.setMouseTransparent(true);
    }

    Node node() {
        return layer;
    }

    /** It grows no wider than {@code room}. */
    void add(Point2D centre, double room, double delaySeconds) {
        Twinkle twinkle = twinkles.get(next);
        next = (next + 1) % COUNT;
        twinkle.node.setTranslateX(centre.getX() - SIDE / 2);
        twinkle.node.setTranslateY(centre.getY() - SIDE / 2);
        twinkle.scale = Math.min(1, room / SIDE);
        twinkle.age = -delaySeconds;
    }

    void advance(double seconds) {
        twinkles.forEach(twinkle -> twinkle.advance(seconds));
    }
}
