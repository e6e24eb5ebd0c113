package snapjaw.games.runner.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import snapjaw.core.FixedStep;
import snapjaw.core.Vec;

/** The bonus stage: a ride through a sky of coins, while the course below waits. */
public final class Flight {
    /** How many letters earn one. */
    public static final int LETTERS = 5;

    public static final int TICKS = 9 * FixedStep.TICKS_PER_SECOND;
    /** Units a tick. */
    public static final double SPEED = 9;

    private static final double TOP_CLIMB = 7.5;
    /** Units a tick, gained in a tick. */
    private static final double THRUST = 0.6;

    private static final double FLOOR = 20;
    private static final double CEILING = 430;
    private static final double MIDDLE = 260;
    private static final int FIGURES = 6;
    /** Units from one figure of coins to the next. */
    private static final double FIGURE_WIDTH = 690;

    private static final double FIGURE_RISE = 80;

    private final List<Pickup> pickups = new ArrayList<>();
    private Vec position = new Vec(0, FLOOR);
    private double climb = TOP_CLIMB * 2;
    private int ticksLeft = TICKS;

    /** The seed picks the figures, and how high each one hangs. */
    Flight(long seed) {
        Random random = new Random(seed);
        List<Constellation> figures = new ArrayList<>(List.of(Constellation.values()));
        Collections.shuffle(figures, random);
        for (int i = 0; i < FIGURES; i++) {
            pickups.addAll(figures.get(i)
                    .around(new Vec((i + 1.2) * FIGURE_WIDTH, MIDDLE + random.nextInt(-1, 2) * FIGURE_RISE)));
        }
    }

    void step(RunnerInput input, Consumer<Pickup> collect) {
        double wanted = input.lift() || input.jump() ? TOP_CLIMB : -TOP_CLIMB;
        climb += Math.clamp(wanted - climb, -THRUST, THRUST);
        double y = Math.clamp(position.y() + climb, FLOOR, CEILING);
        climb = y - position.y();
        position = new Vec(position.x() + SPEED, y);
        Vec middle = position.plus(new Vec(0, Tuning.STANDING_HEIGHT / 2));
        pickups.removeIf(pickup -> {
            boolean caught = pickup.isCaught(middle, Pickup.REACH, Pet.GLOW, SPEED);
            if (caught) {
                collect.accept(pickup);
            }
            return caught;
        });
        ticksLeft--;
    }

    /** Where the feet are, in the sky's own coordinates. */
    public Vec position() {
        return position;
    }

    /** Units risen in the last tick. */
    public double climb() {
        return climb;
    }

    public int ticksLeft() {
        return ticksLeft;
    }

    public List<Pickup> pickups() {
        return Collections.unmodifiableList(pickups);
    }
}
