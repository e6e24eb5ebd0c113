package snapjaw.games.slide.view;

import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import snapjaw.games.slide.model.Board;
import snapjaw.ui.Arcade;
import snapjaw.ui.Labels;
import snapjaw.ui.Motion;
import snapjaw.ui.art.Art;

/** The coach: a frog on a lily pad, who breathes, blinks, watches the gap, talks, and jumps for joy. */
final class Frog {
    private static final double WIDTH = 220;
    private static final double HEIGHT = 170;
    private static final double TAIL_WIDTH = 36;
    private static final double BLINK_PERIOD = 4.3;
    private static final double BLINK_SECONDS = 0.14;
    private static final double TALK_SECONDS = 0.8;
    private static final double HOP_SECONDS = 0.55;
    private static final int HOPS = 3;
    private static final double HOP_HEIGHT = 26;
    private static final double HOP_STRETCH = 0.08;
    private static final double BREATH_DEPTH = 2.5;
    private static final double PUPIL_TRAVEL = 5;

    // In radians a second.
    private static final double BREATH_RATE = 2.6;
    private static final double CHATTER_RATE = 24;

    private final Label speech = Labels.paragraph("", "frog-speech");
    private final VBox node;
    private final StackPane body;
    private final Node throat;
    private final Node pupils;
    private final Node lids;
    private final Node mouth;
    private final Node blindfold;
    private final Snack snack;
    private final boolean lively;
    private double now;
    private double talkEnds;
    private double hopsEnd;

    /** The parts share one view box, so stacking them puts each in its place. */
    Frog(Arcade arcade) {
        Art art = arcade.art();
        lively = !arcade.comfort().reducedMotion();
        snack = new Snack(art);
        blindfold = part(art, "blindfold");
        blindfold.setVisible(false);
        Pane middle = new Pane(snack.node());
        middle.setMaxSize(0, 0);
        middle.setVisible(lively);
        throat = part(art, "throat");
        pupils = part(art, "pupils");
        lids = part(art, "lids");
        mouth = part(art, "mouth");
        body = new StackPane(part(art, "body"), throat, part(art, "head"), mouth, pupils, lids, blindfold);
        speech.setId("speech");
        speech.setVisible(false);
        Node tail = art.view("slide/frog/tail", TAIL_WIDTH, TAIL_WIDTH * 2 / 3);
        tail.setTranslateX(WIDTH / 3);
        tail.visibleProperty().bind(speech.visibleProperty());
        node = new VBox(speech, tail, new StackPane(part(art, "pad"), body, middle));
        node.getStyleClass().add("frog");
        node.setMouseTransparent(true);
        advance(0);
    }

    private static Node part(Art art, String name) {
        return art.view("slide/frog/" + name, WIDTH, HEIGHT);
    }

    Node node() {
        return node;
    }

    void say(String words) {
        if (speech.isVisible() && words.equals(speech.getText())) {
            return;
        }
        if (!speech.isVisible()) {
            Motion.pop(speech, 0.6).play();
        }
        speech.setText(words);
        speech.setVisible(true);
        talkEnds = now + TALK_SECONDS;
    }

    void hush() {
        speech.setVisible(false);
    }

    /** Snaps up the fly or, if the last one is not yet replaced, hops. */
    void treat() {
        if (!lively || !snack.snap()) {
            hopsEnd = Math.max(hopsEnd, now + HOP_SECONDS);
        }
    }

    void wearBlindfold(boolean worn) {
        blindfold.setVisible(worn);
    }

    void cheer() {
        hopsEnd = now + HOPS * HOP_SECONDS;
    }

    /** He sits to the left of the board's foot. */
    void watch(Board board) {
        double across =
                (board.grid().column(board.blank()) + 0.5) / board.grid().width();
        double down = (board.grid().row(board.blank()) + 0.5) / board.grid().height();
        Point2D glance =
                new Point2D(across + 0.1, (down - 0.8) * 1.5).normalize().multiply(PUPIL_TRAVEL);
        pupils.setTranslateX(glance.getX());
        pupils.setTranslateY(glance.getY());
    }

    void advance(double seconds) {
        now += seconds;
        snack.advance(seconds);
        double hop = now < hopsEnd ? Math.abs(Math.sin(Math.PI * (hopsEnd - now) / HOP_SECONDS)) : 0;
        body.setTranslateY(-HOP_HEIGHT * hop);
        body.setScaleY(1 + HOP_STRETCH * hop);
        throat.setTranslateY(Math.rint(BREATH_DEPTH * Math.sin(now * BREATH_RATE)));
        lids.setVisible(now % BLINK_PERIOD > BLINK_PERIOD - BLINK_SECONDS);
        mouth.setVisible(snack.isTongueOut()
                || now < hopsEnd
                || (now < talkEnds && Math.sin((talkEnds - now) * CHATTER_RATE) > 0));
    }
}
