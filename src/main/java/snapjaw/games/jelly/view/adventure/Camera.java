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

    private final Rectangle2D extent;
    private final double abyss;
    private Vec last;
    private Vec now;
    private Vec look = Vec.ZERO;
    private double footing;
    private double shake;
    private int ticks;

    Camera(Course course, Hero hero) {
        extent = Land.extentOf(course);
        abyss = course.abyss();
        footing = hero.centre().y();
        now = hero.centre().plus(new Vec(0, -HEADROOM));
        last = now;
    }

    void follow(Hero hero) {
        Vec at = hero.centre();
        Vec velocity = hero.blob().velocity();
        boolean steady = hero.isSupported() || hero.form() == Form.PUFFED;
        footing = steady ? at.y() : Math.clamp(footing, at.y(), at.y() + JUMP_ROOM);
        // It keeps looking the way that the hero last went, so that a stop doesn't swing the view back.
        double ahead = Math.abs(velocity.x()) > 120 ? velocity.x() * LOOK_SECONDS : look.x() * 0.9;
        double below = velocity.y() > 700 ? MAX_LOOK : steady ? velocity.y() * LOOK_SECONDS / 2 : 0;
        // Hanging or drifting, the danger is underneath.
        below += !hero.stands() && (hero.form() == Form.PUFFED || (hero.isClinging() && Math.abs(velocity.y()) < 150))
                ? 1.6 * HEADROOM
                : 0;
        look = new Vec(
                look.x() + (Math.clamp(ahead, -MAX_LOOK, MAX_LOOK) - look.x()) * 0.035,
                look.y() + (below - look.y()) * 0.07);
        last = now;
        now = new Vec(
                now.x() + (at.x() + look.x() - now.x()) * 0.12,
                now.y() + (footing - HEADROOM + look.y() - now.y()) * 0.1);
        shake *= 0.86;
        ticks++;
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
