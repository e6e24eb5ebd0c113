package snapjaw.games.slide.view.board;

import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import snapjaw.ui.Labels;
import snapjaw.ui.Theme;
import snapjaw.ui.art.Ease;

/** One tile: a slice of the picture or a colour, under a bevel, gliding to wherever it was last sent. */
final class Tile {
    private static final double BIG_NUMBER = 0.44;
    private static final double BADGE_NUMBER = 0.17;
    private static final double BADGE_INSET = 0.06;
    private static final double SMALLEST_BADGE = 11;
    private static final double RATTLE_SECONDS = 0.25;
    private static final double TURN_SECONDS = 0.22;
    private static final double RATTLE_DEGREES = 3;

    /** In a thumbnail of a large board, a tile is only a speck of colour. */
    private static final double SMALLEST_DETAILED = 16;

    private final StackPane node = new StackPane();
    private final ImageView slice = new ImageView();
    private final ImageView bevel = new ImageView();
    private final ImageView back = new ImageView();
    private final Label number;
    private final double side;
    private Point2D from = Point2D.ZERO;
    private Point2D to = Point2D.ZERO;
    private double secondsLeft;
    private double seconds = 1;
    private double rattleLeft;
    private double turnLeft;

    Tile(int value, double side, ObservableValue<Image> bevelImage, ObservableValue<Image> backImage) {
        this.side = side;
        number = Labels.of(String.valueOf(value), "tile-number");
        number.setMinWidth(Label.USE_PREF_SIZE);
        number.setFont(Theme.bold(side * BIG_NUMBER));
        bevel.imageProperty().bind(bevelImage);
        back.imageProperty().bind(backImage);
        back.setVisible(false);
        for (ImageView layer : new ImageView[] {slice, back, bevel}) {
            layer.setFitWidth(side);
            layer.setFitHeight(side);
        }
        node.getChildren().add(slice);
        if (side >= SMALLEST_DETAILED) {
            node.getChildren().addAll(back, bevel, number);
        }
        node.setId("tile-" + value);
        node.setManaged(false);
        node.resize(side, side);
    }

    Node node() {
        return node;
    }

    /** The style class picks the colour in {@code slide.css}. */
    void paint(String styleClass) {
        node.getStyleClass().setAll("tile", styleClass);
    }

    void paint(Image picture, Rectangle2D part, boolean numbered) {
        slice.setImage(picture);
        slice.setViewport(part);
        node.getStyleClass().setAll("picture-tile");
        number.setFont(Theme.bold(Math.max(SMALLEST_BADGE, side * BADGE_NUMBER)));
        number.setOpacity(numbered ? 1 : 0);
        number.setTranslateX(side * BADGE_INSET);
        number.setTranslateY(side * BADGE_INSET);
        StackPane.setAlignment(number, Pos.TOP_LEFT);
    }

    /** The new side shows at once, edge on, so that the turn gives no extra glimpse of the old one. */
    void turnFaceDown(boolean down) {
        turnLeft = down == back.isVisible() ? turnLeft : 1;
        back.setVisible(down);
        number.setVisible(!down);
    }

    /** A glide that is under way is cut short, so that tiles never lag behind the moves or cut corners. */
    void glide(Point2D target, double duration) {
        if (!target.equals(to)) {
            from = secondsLeft > 0 ? to : new Point2D(node.getTranslateX(), node.getTranslateY());
            to = target;
            seconds = duration;
            secondsLeft = duration;
            place(from);
        }
    }

    void jump(Point2D target) {
        to = target;
        secondsLeft = 0;
        place(target);
    }

    void rattle() {
        rattleLeft = 1;
    }

    void advance(double elapsed) {
        if (rattleLeft > 0) {
            rattleLeft = Math.max(0, rattleLeft - elapsed / RATTLE_SECONDS);
            node.setRotate(RATTLE_DEGREES * rattleLeft * Math.sin(4 * Math.PI * rattleLeft));
        }
        if (turnLeft > 0) {
            turnLeft = Math.max(0, turnLeft - elapsed / TURN_SECONDS);
            node.setScaleX(Ease.OUT.at(1 - turnLeft));
        }
        if (secondsLeft > 0) {
            secondsLeft -= elapsed;
            place(from.interpolate(to, Ease.OUT.at(1 - secondsLeft / seconds)));
        }
    }

    /** From 0, a tile among gaps, to 1, a seamless part of the picture that is {@code pitch} wide. */
    void merge(double progress, double pitch) {
        double scale = 1 + (pitch / side - 1) * progress;
        node.setScaleX(scale);
        node.setScaleY(scale);
        if (slice.getImage() != null) {
            bevel.setOpacity(1 - progress);
        }
    }

    private void place(Point2D point) {
        node.setTranslateX(point.getX());
        node.setTranslateY(point.getY());
    }
}
