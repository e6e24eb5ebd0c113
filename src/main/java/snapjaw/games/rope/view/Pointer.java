package snapjaw.games.rope.view;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Cursor;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Action;
import snapjaw.games.rope.model.Control;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.Slider;
import snapjaw.games.rope.model.Toy;
import snapjaw.games.rope.model.Winch;
import snapjaw.games.rope.model.cord.Frame;
import snapjaw.games.rope.view.look.Easel;
import snapjaw.ui.Theme;
import snapjaw.ui.audio.Audio;

/** Turns the mouse into actions. A press on a toy belongs to that toy until release; any other press is a blade. */
final class Pointer {
    private static final double TOY_REACH = 52;
    private static final double CLICK_TO_CUT_REACH = 26;

    /** Nearer a winch's hub than this, the pointer's angle means nothing. */
    private static final double HUB = 8;

    private static final double ROPE_PER_SCROLL = 30;
    private static final double SWISH_LENGTH = 70;

    private final RopeLevel level;
    private final Audio audio;
    private final Consumer<Action> act;
    private final Blade blade = new Blade();
    private Vec last = Vec.ZERO;
    private boolean swiping;
    private double swiped;
    private Action.@Nullable Move grip;

    Pointer(RopeLevel level, Audio audio, Consumer<Action> act) {
        this.level = level;
        this.audio = audio;
        this.act = act;
    }

    void press(Frame frame, Vec at, boolean clickToCut) {
        release();
        last = at;
        Action action = toyAt(frame, at).map(Control::action).orElse(null);
        if (action instanceof Action.Move move) {
            grip = move;
        } else if (action != null) {
            act.accept(action);
        } else {
            swiping = true;
            swiped = 0;
            blade.begin(at);
            if (clickToCut) {
                frame.cutNear(at, CLICK_TO_CUT_REACH).ifPresent(act);
            }
        }
    }

    void drag(Frame frame, Vec to) {
        if (grip != null) {
            grip = dragged(grip, to);
            act.accept(grip);
        } else if (swiping) {
            frame.cutsAcross(last, to).forEach(act);
            blade.extend(to);
            if (swiped < SWISH_LENGTH && swiped + last.distance(to) >= SWISH_LENGTH) {
                audio.play("rope/swipe");
            }
            swiped += last.distance(to);
        }
        last = to;
    }

    private Action.Move dragged(Action.Move held, Vec to) {
        Toy toy = level.toys().get(held.toy());
        if (toy instanceof Slider slider) {
            return new Action.Move(held.toy(), slider.settingNear(to));
        }
        Vec before = last.minus(toy.at());
        Vec after = to.minus(toy.at());
        double turns = Math.atan2(before.cross(after), before.dot(after)) / (2 * Math.PI);
        return Math.min(before.length(), after.length()) < HUB ? held : wound(held, turns * Winch.ROPE_PER_TURN);
    }

    /** The mouse wheel winds the winch under the pointer: up is in. */
    void scroll(Frame frame, Vec at, double notches) {
        if (toyAt(frame, at).map(Control::action).orElse(null) instanceof Action.Move move) {
            act.accept(wound(move, -notches * ROPE_PER_SCROLL));
        }
    }

    private Action.Move wound(Action.Move from, double rope) {
        if (level.toys().get(from.toy()) instanceof Winch winch) {
            double change = Action.FULL * rope / (winch.longest() - winch.shortest());
            return new Action.Move(from.toy(), Math.clamp(Math.round(from.to() + change), 0, Action.FULL));
        }
        return from;
    }

    void release() {
        swiping = false;
        grip = null;
    }

    /** Lets go of a slider or winch, but goes on with a swipe. */
    void letGo() {
        grip = null;
    }

    /** Shows what a press here would do. */
    Cursor cursor(Frame frame) {
        if (grip != null) {
            return Cursor.CLOSED_HAND;
        }
        return toyAt(frame, last)
                .filter(toy -> !swiping)
                .map(toy -> toy.action() instanceof Action.Move ? Cursor.OPEN_HAND : Cursor.HAND)
                .orElse(Cursor.DEFAULT);
    }

    private static Optional<Control> toyAt(Frame frame, Vec at) {
        return frame.scene().controls().stream()
                .filter(control -> !(control.action() instanceof Action.Cut))
                .filter(control -> control.at().distance(at) <= TOY_REACH)
                .min(Comparator.comparingDouble(control -> control.at().distance(at)));
    }

    void tick() {
        blade.tick();
    }

    void draw(Easel easel, Frame frame, boolean clickToCut) {
        blade.draw(easel.g());
        if (!swiping && grip == null && !frame.scene().outcome().isOver()) {
            toyAt(frame, last)
                    .ifPresent(toy -> easel.faded(0.6, () -> easel.ring(toy.at(), TOY_REACH, 1, Theme.CREAM)));
        }
        if (clickToCut && !swiping && grip == null && toyAt(frame, last).isEmpty()) {
            frame.cutNear(last, CLICK_TO_CUT_REACH)
                    .flatMap(cut -> frame.cordOf(cut.line()).map(cord -> cord.along((double) cut.at() / Action.FULL)))
                    .ifPresent(place -> easel.ring(place, 13, 1, Theme.CREAM));
        }
    }
}
