package snapjaw.shell.lobby;

import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.transform.Rotate;
import snapjaw.ui.art.Art;

/** Snapjaw in his swimming ring. He bobs, blinks, waves, talks, follows things with his eyes, and dozes off. */
public final class Host {
    private static final double SCALE = 0.84;
    private static final double EYE_HEIGHT = -53;
    private static final double PUPIL_TRAVEL = 5;
    private static final double BLINK_PERIOD = 3.7;
    private static final double BLINK_SECONDS = 0.15;
    private static final double TALK_SECONDS = 1.1;
    private static final double WAVE_SECONDS = 1.6;

    private final Group whole;
    private final Group face;
    private final Node lids;
    private final Node mouth;
    private final Node[] pupils;
    private final Rotate tail = new Rotate();
    private final Rotate arm = new Rotate();
    private final Rotate head = new Rotate();
    private double now;
    private double talkEnds;
    private double waveEnds;

    public Host(Art art) {
        Parts parts = new Parts(art, SCALE);
        pupils = new Node[] {parts.at("host/pupil", -9, EYE_HEIGHT), parts.at("host/pupil", 21, EYE_HEIGHT)};
        lids = parts.of("host/lids");
        mouth = parts.of("host/mouth");
        face = new Group(
                mouth,
                parts.at("host/jaw", 0, 3),
                parts.hinged(head, 0, 0, parts.of("host/head"), pupils[0], pupils[1], lids));
        whole = new Group(
                parts.hinged(tail, -56, 62, parts.of("host/tail")),
                parts.hinged(arm, 52, 56, parts.of("host/arm")),
                parts.of("host/body"),
                face);
        whole.setId("host");
        pose(0);
    }

    public Node node() {
        return whole;
    }

    /** The point is in the coordinates of the host's parent. */
    public void lookAt(Point2D point) {
        Point2D glance = point.subtract(whole.getLayoutX(), whole.getLayoutY() + EYE_HEIGHT * SCALE)
                .normalize()
                .multiply(PUPIL_TRAVEL);
        for (Node pupil : pupils) {
            pupil.setTranslateX(glance.getX());
            pupil.setTranslateY(glance.getY());
        }
    }

    public void talk() {
        talkEnds = now + TALK_SECONDS;
    }

    public void wave() {
        waveEnds = now + WAVE_SECONDS;
    }

    public void pose(double seconds) {
        now = seconds;
        whole.setTranslateY(2.5 * Math.sin(seconds * 1.7));
        face.setTranslateY(1.5 * Math.sin(seconds * 1.7 - 1));
        tail.setAngle(9 * Math.sin(seconds * 2.1));
        double waving = Math.sin(Math.PI * Math.max(0, waveEnds - seconds) / WAVE_SECONDS);
        arm.setAngle(8 - Math.sqrt(Math.max(0, waving)) * (16 + 14 * Math.sin(seconds * 13)));
        open(seconds < talkEnds ? 14 * Math.abs(Math.sin((talkEnds - seconds) * 8.5)) : 0);
        lids.setVisible(seconds % BLINK_PERIOD > BLINK_PERIOD - BLINK_SECONDS);
    }

    /** Holds still with his eyes shut, until he is next posed. */
    public void doze() {
        open(0);
        lids.setVisible(true);
    }

    private void open(double degrees) {
        head.setAngle(-degrees);
        mouth.setVisible(degrees > 0);
    }
}
