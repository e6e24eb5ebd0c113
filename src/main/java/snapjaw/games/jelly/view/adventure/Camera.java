package snapjaw.games.jelly.view.adventure;

import javafx.geometry.Rectangle2D;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.course.Course;
import snapjaw.games.jelly.model.hero.Form;
import snapjaw.games.jelly.model.hero.Hero;
import snapjaw.games.jelly.view.land.Land;

/** Follows the hero, looking ahead of where it is going. It ignores the ups and downs of an ordinary jump. */
final class Camera {
    /** How far it looks ahead, as the distance that the hero covers in this many seconds. */
    private static final double LOOK_SECONDS = 0.62;

    private static final double MAX_LOOK = 260;

    /** The hero stands this far below the middle of the window. */
    private static final double HEADROOM = 105;

    /** How far the hero may rise from its last footing before the camera follows. */
    private static final double JUMP_ROOM = 130;

    // In units a second: slower than a stroll is standing still, and faster than a plunge is a long fall.
    private static final double STROLL = 120;
    private static final double CLIMB = 150;
    private static final double PLUNGE = 700;

    // The shares of the way, across and down, that the look and the camera itself close in each tick.
    private static final Vec LOOK_EASING = new Vec(0.035, 0.07);
    private static final Vec EASING = new Vec(0.12, 0.1);

    private static final double SHAKE_KEPT = 0.86;

    private final Rectangle2D extent;
    private final double abyss;
    private Vec last = Vec.ZERO;
    private Vec now = Vec.ZERO;
    private Vec look = Vec.ZERO;
    private double footing;
    private double shake;
    private int ticks;

    Camera(Course course, Hero hero) {
        extent = Land.extentOf(course);
        abyss = course.abyss();
        cutTo(hero);
    }

    void cutTo(Hero hero) {
        footing = hero.centre().y();
        look = Vec.ZERO;
        now = hero.centre().plus(new Vec(0, -HEADROOM));
        last = now;
    }

    void follow(Hero hero) {
        Vec at = hero.centre();
        footing = isSteady(hero) ? at.y() : Math.clamp(footing, at.y(), at.y() + JUMP_ROOM);
        look = eased(look, new Vec(lookAhead(hero), lookDown(hero)), LOOK_EASING);
        moveTo(eased(now, new Vec(at.x(), footing - HEADROOM).plus(look), EASING));
    }

    /** Passes a tick with no hero to follow. */
    void hold() {
        moveTo(now);
    }

    private void moveTo(Vec place) {
        last = now;
        now = place;
        shake *= SHAKE_KEPT;
        ticks++;
    }

    private static boolean isSteady(Hero hero) {
        return hero.isSupported() || hero.form() == Form.PUFFED;
    }

    /** It keeps looking the way that the hero last went, so that a stop doesn't swing the view back. */
    private double lookAhead(Hero hero) {
        double speed = hero.blob().velocity().x();
        return Math.abs(speed) > STROLL ? Math.clamp(speed * LOOK_SECONDS, -MAX_LOOK, MAX_LOOK) : look.x() * 0.9;
    }

    private static double lookDown(Hero hero) {
        double speed = hero.blob().velocity().y();
        if (speed > PLUNGE) {
            return MAX_LOOK;
        }
        double ahead = isSteady(hero) ? speed * LOOK_SECONDS / 2 : 0;
        // Hanging or drifting, the danger is underneath.
        boolean hanging = hero.form() == Form.PUFFED || (hero.isClinging() && Math.abs(speed) < CLIMB);
        return hanging && !hero.stands() ? ahead + 1.6 * HEADROOM : ahead;
    }

    private static Vec eased(Vec from, Vec to, Vec shares) {
        return new Vec(
                from.towards(to, shares.x()).x(), from.towards(to, shares.y()).y());
    }

    void shake(double units) {
        shake = Math.max(shake, units);
    }

    /** The part of the course that a window shows, with its corner on a whole pixel. */
    Rectangle2D view(Rectangle2D window, double blend, double density) {
        Vec at = last.towards(now, blend).plus(Vec.polar(ticks * 2.4, shake));
        double rightmost = Math.max(extent.getMinX(), extent.getMaxX() - window.getWidth());
        double left = Math.clamp(at.x() - window.getWidth() / 2, extent.getMinX(), rightmost);
        double top = Math.min(at.y() - window.getHeight() / 2, abyss - window.getHeight());
        return new Rectangle2D(
                Math.rint(left * density) / density,
                Math.rint(top * density) / density,
                window.getWidth(),
                window.getHeight());
    }
}
