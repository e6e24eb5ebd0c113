package snapjaw.games.runner.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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

    private final List<Pickup> pickups = new ArrayList<>();
    private Vec position = new Vec(0, FLOOR);
    private double climb = TOP_CLIMB * 2;
    private int ticksLeft = TICKS;

    /** The number tells the flights of a run apart. */
    Flight(int number) {
        for (int i = 0; i < FIGURES; i++) {
            Vec centre = new Vec((i + 1.2) * FIGURE_WIDTH, MIDDLE);
            double side = (i / 3 + number) % 2 == 0 ? 1 : -1;
            switch ((i + number) % 3) {
                case 0 -> layWave(centre, side);
                case 1 -> laySun(centre.plus(new Vec(0, 70 * side)));
                default -> layHeart(centre.plus(new Vec(0, -60 * side)));
            }
        }
    }

    private void layWave(Vec centre, double side) {
        for (int i = -6; i <= 6; i++) {
            Vec crest = centre.plus(new Vec(i * 50, side * 110 * StrictMath.sin(i * Math.PI / 7)));
            pickups.add(new Pickup(i % 4 == 0 ? Treat.BIG_JELLY : Treat.COIN, crest));
        }
    }

    private void laySun(Vec centre) {
        pickups.add(new Pickup(Treat.BIG_JELLY, centre));
        for (int i = 0; i < 20; i++) {
            double angle = i * Math.PI / 5;
            Vec ray = new Vec(StrictMath.cos(angle), StrictMath.sin(angle));
            pickups.add(new Pickup(Treat.COIN, centre.plus(ray.times(i < 10 ? 70 : 120))));
        }
    }

    private void layHeart(Vec centre) {
        pickups.add(new Pickup(Treat.BIG_JELLY, centre));
        int[] half = {30, 85, 72, 100, 112, 80, 128, 38, 110, -4, 76, -40, 38, -72};
        for (int i = 0; i < half.length; i += 2) {
            pickups.add(new Pickup(Treat.COIN, centre.plus(new Vec(half[i], half[i + 1]))));
            pickups.add(new Pickup(Treat.COIN, centre.plus(new Vec(-half[i], half[i + 1]))));
        }
        pickups.add(new Pickup(Treat.COIN, centre.plus(new Vec(0, -104))));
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
