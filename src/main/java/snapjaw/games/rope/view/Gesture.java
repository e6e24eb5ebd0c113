package snapjaw.games.rope.view;

import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Action;
import snapjaw.games.rope.model.Control;
import snapjaw.games.rope.model.Geometry;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.Slider;
import snapjaw.games.rope.model.cord.Frame;
import snapjaw.games.rope.view.look.Easel;
import snapjaw.ui.Theme;
import snapjaw.ui.art.Ease;

/**
 * A movement of the ghost hand. Its phase runs from 0 to 1: the hand appears, acts, and fades.
 *
 * @param turns for a winch, how often the hand circles {@code from}, clockwise
 */
record Gesture(Vec from, Vec to, double turns) {
    /** The phases at which the hand presses and lets go. */
    static final double PRESS = 0.3;

    static final double RELEASE = 0.7;

    /** Where on a rope the hand cuts: ropes to one fruit are further apart near their anchors. */
    private static final double ALONG = 0.42;

    private static final double HALF_STROKE = 62;
    private static final double WHEEL_RADIUS = 38;
    private static final Color TRAIL = Color.web("#ffffffbb");

    /** Empty while there is nothing in the frame to do the action to. */
    static Optional<Gesture> of(Action action, RopeLevel level, Frame frame) {
        return frame.scene().controls().stream()
                .filter(control -> control.action().sameTarget(action))
                .findFirst()
                .map(control -> at(placeOf(control, frame), action, level, frame));
    }

    static Vec placeOf(Control control, Frame frame) {
        return control.action() instanceof Action.Cut cut
                ? frame.cordOf(cut.line()).map(cord -> cord.along(ALONG)).orElse(control.at())
                : control.at();
    }

    private static Gesture at(Vec place, Action action, RopeLevel level, Frame frame) {
        return switch (action) {
            case Action.Tap tap -> new Gesture(place, place, 0);
            case Action.Cut cut -> {
                Vec along = frame.cordOf(cut.line())
                        .map(cord -> cord.along(ALONG + 0.1).minus(cord.along(ALONG - 0.1)))
                        .orElse(new Vec(0, 1));
                Vec across = new Vec(along.y(), -along.x()).unit().times(HALF_STROKE);
                yield new Gesture(place.minus(across), place.plus(across), 0);
            }
            case Action.Move move -> {
                double setting = (double) move.to() / Action.FULL;
                if (level.toys().get(move.toy()) instanceof Slider slider) {
                    yield new Gesture(place, slider.at().towards(slider.end(), setting), 0);
                }
                boolean windingIn =
                        setting < frame.scene().poses().get(move.toy()).amount();
                yield new Gesture(place, place, windingIn ? -1 : 1);
            }
        };
    }

    Vec middle() {
        return from.towards(to, 0.5);
    }

    private Vec point(double progress) {
        return turns == 0
                ? from.towards(to, progress)
                : from.plus(Geometry.heading(360 * turns * progress - 90).times(WHEEL_RADIUS));
    }

    void draw(Easel easel, double phase) {
        GraphicsContext g = easel.g();
        double progress = Ease.SMOOTH.at((phase - PRESS) / (RELEASE - PRESS));
        boolean down = phase > PRESS && phase < RELEASE;
        g.setGlobalAlpha(0.92 * Math.clamp(Math.min(phase, 1 - phase) / 0.15, 0, 1));
        if (phase > PRESS && turns == 0 && from.equals(to)) {
            easel.ring(from, 14 + 40 * progress, 1, Theme.CREAM);
        } else if (phase > PRESS) {
            g.beginPath();
            for (int i = 0; i <= 20; i++) {
                Vec point = point(progress * i / 20);
                g.lineTo(point.x(), point.y());
            }
            g.setStroke(TRAIL);
            g.setLineWidth(7);
            g.stroke();
        }
        easel.put("hand", point(progress), -18, down ? 0.88 : 1, down ? 0.88 : 1);
        g.setGlobalAlpha(1);
    }

    /** Repeats for as long as it is drawn. */
    void loop(Easel easel) {
        draw(easel, (0.2 + easel.time() / 1.5) % 1);
    }
}
