package snapjaw.ui.play;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import javafx.animation.Animation;
import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.util.Duration;
import snapjaw.core.Vec;
import snapjaw.ui.art.Art;

/** Leaves and flowers that burst out from behind a card, and flutter down. */
final class Confetti extends Transition {
    private static final List<String> SHAPES = List.of("leaf", "flower", "sparkle", "ribbon");
    private static final int COUNT = 44;
    private static final double SIZE = 34;
    private static final double SECONDS = 2.4;

    /** The air stops a piece's throw at this rate, a second. */
    private static final double DRAG = 4;

    private static final double FALL_A_SECOND = 150;
    private static final double FADING_SECONDS = 0.6;

    private record Piece(Node node, Vec reach, double spin) {}

    private final List<Piece> pieces = new ArrayList<>();
    private final Group cloud = new Group();

    private Confetti(Art art) {
        SplittableRandom random = new SplittableRandom();
        for (int i = 0; i < COUNT; i++) {
            Node node = art.view("ui/confetti/" + SHAPES.get(i / 2 % SHAPES.size()), SIZE, SIZE);
            double side = i % 2 == 0 ? 1 : -1;
            Vec reach = new Vec(side * random.nextDouble(220, 620), random.nextDouble(-440, 60));
            pieces.add(new Piece(node, reach, random.nextDouble(-300, 300)));
            cloud.getChildren().add(node);
        }
        cloud.setManaged(false);
        cloud.setMouseTransparent(true);
        cloud.getStyleClass().add("confetti");
        setCycleDuration(Duration.seconds(SECONDS));
        setInterpolator(Interpolator.LINEAR);
    }

    /** Starts in the middle of a layer, behind all that it holds, and leaves the layer at the end. */
    static Animation in(Pane layer, Art art) {
        Confetti confetti = new Confetti(art);
        confetti.cloud.setLayoutX(layer.getWidth() / 2);
        confetti.cloud.setLayoutY(layer.getHeight() / 2);
        layer.getChildren().addFirst(confetti.cloud);
        confetti.setOnFinished(event -> layer.getChildren().remove(confetti.cloud));
        return confetti;
    }

    @Override
    protected void interpolate(double progress) {
        double age = progress * SECONDS;
        double thrown = 1 - Math.exp(-DRAG * age);
        for (Piece piece : pieces) {
            Node node = piece.node();
            node.setTranslateX(piece.reach().x() * thrown + 14 * Math.sin(5 * age + piece.spin()));
            node.setTranslateY(piece.reach().y() * thrown + FALL_A_SECOND * age);
            node.setRotate(piece.spin() * (age + 1));
            node.setOpacity(Math.min(1, (SECONDS - age) / FADING_SECONDS));
        }
    }
}
