package snapjaw.ui.art;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.SplittableRandom;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.core.FixedStep;
import snapjaw.core.Vec;

/** Bits that fly and fade. They have a random source of their own, so they never disturb a replay. */
public final class Particles {
    /** Past this many, the oldest make way. */
    private static final int LIMIT = 300;
    /** The share of its life for which a particle is fading. */
    private static final double FADING = 0.4;

    /**
     * How a burst looks.
     *
     * @param speed stage units a second, for the fastest
     * @param direction radians clockwise from the right, so up is {@code -Math.PI / 2}
     * @param spread radians to either side of the direction
     * @param gravity stage units a second squared
     * @param seconds the longest life
     * @param spin radians a second, for the fastest
     */
    public record Style(
            String sprite,
            double speed,
            double direction,
            double spread,
            double gravity,
            double seconds,
            double spin) {}

    /** Its flight is a parabola, so its place at any moment follows from how it began. */
    private record Particle(
            Style style, Vec origin, Vec velocity, double born, double life, double size, double spin) {}

    private final Deque<Particle> alive = new ArrayDeque<>();
    private final SplittableRandom random = new SplittableRandom(1);
    private double now;

    public void burst(Style style, Vec at, int count) {
        for (int i = 0; i < count; i++) {
            Vec velocity = Vec.polar(
                    style.direction() + style.spread() * random.nextDouble(-1, 1),
                    style.speed() * random.nextDouble(0.35, 1));
            double life = style.seconds() * random.nextDouble(0.6, 1);
            alive.add(new Particle(
                    style,
                    at,
                    velocity,
                    now,
                    life,
                    random.nextDouble(0.6, 1),
                    style.spin() * random.nextDouble(-1, 1)));
            if (alive.size() > LIMIT) {
                alive.removeFirst();
            }
        }
    }

    public void tick() {
        now += FixedStep.TICK_SECONDS;
        alive.removeIf(particle -> now - particle.born() >= particle.life());
    }

    public void clear() {
        alive.clear();
    }

    public void draw(GraphicsContext g, Sprites sprites, double blend) {
        for (Particle particle : alive) {
            double age = now + blend * FixedStep.TICK_SECONDS - particle.born();
            double left = Math.clamp((1 - age / particle.life()) / FADING, 0, 1);
            double size = particle.size() * (0.5 + 0.5 * left);
            double x = particle.origin().x() + particle.velocity().x() * age;
            double y = particle.origin().y()
                    + (particle.velocity().y() + particle.style().gravity() * age / 2) * age;
            g.setGlobalAlpha(left);
            sprites.get(particle.style().sprite()).draw(g, x, y, particle.spin() * (age + 1), size, size);
        }
        g.setGlobalAlpha(1);
    }
}
