package snapjaw.games.rope.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Action;
import snapjaw.games.rope.model.Bouncer;
import snapjaw.games.rope.model.Bubble;
import snapjaw.games.rope.model.Carrier;
import snapjaw.games.rope.model.Control;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Elastic;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.Fruit;
import snapjaw.games.rope.model.Peg;
import snapjaw.games.rope.model.Portal;
import snapjaw.games.rope.model.Puffer;
import snapjaw.games.rope.model.Rope;
import snapjaw.games.rope.model.Slider;
import snapjaw.games.rope.model.TimedThorns;

/** Drafts one random level. Most drafts fail somewhere; the {@link Generator} just asks again. */
final class Improviser {
    private static final String FRUIT = "a";

    /** Toys are put on the fruit's path only between these heights, and this far from the sides. */
    private static final double HIGHEST = 150;

    private static final double LOWEST = 540;
    private static final double SIDE = 170;

    /** How often one link is tried before the whole draft is given up. */
    private static final int TRIES = 6;

    private Draft draft = new Draft();
    private final SplittableRandom random;

    /** The way that the level runs: 1 to the right, -1 to the left. */
    private final int way;

    Improviser(SplittableRandom random) {
        this.random = random;
        way = random.nextBoolean() ? 1 : -1;
    }

    /** An opening, {@code links} toys that pass the fruit on, and a crocodile where it comes down. */
    Optional<Draft> draft(int links) {
        List<BooleanSupplier> openings =
                List.of(this::swing, this::swing, this::sling, this::sling, this::ferry, this::slide);
        List<BooleanSupplier> middles =
                new ArrayList<>(List.of(this::peg, this::peg, this::bubble, this::gust, this::bouncer, this::portal));
        Vec start = new Vec(Field.WIDTH / 2 - way * number(250, 480), number(230, 380));
        draft.add(new Fruit(FRUIT, start));
        boolean going = extend(pick(openings));
        for (int i = 0; i < links && going; i++) {
            BooleanSupplier link = middles.remove(random.nextInt(middles.size()));
            going = extend(() -> fly() && link.getAsBoolean());
        }
        return going && (random.nextBoolean() || extend(this::gate)) && extend(this::land)
                ? Optional.of(draft)
                : Optional.empty();
    }

    /** Adds a link, with other random numbers each time that it fails or gets in the way. */
    private boolean extend(BooleanSupplier link) {
        Draft before = draft;
        for (int i = 0; i < TRIES; i++) {
            draft = before.fork();
            if (link.getAsBoolean() && draft.tidy()) {
                return true;
            }
        }
        return false;
    }

    private boolean swing() {
        tie(near(-number(0, 60), -number(100, 135)));
        tie(near(number(170, 260), -number(70, 135)));
        begin(Action.Cut.middleOf(0));
        return releaseOnTheRise();
    }

    private boolean sling() {
        Vec pull = new Vec(number(230, 320), -number(110, 200));
        int stretch = number(150, 200);
        // The rope lies along the sum of the other forces, so that the fruit starts at rest.
        Vec load = pull.unit().times(Elastic.STIFFNESS * stretch).plus(new Vec(0, Field.GRAVITY));
        Vec hold = load.unit().times(-number(110, 140));
        tie(near(hold.x(), hold.y()));
        draft.add(new Elastic(near(pull.x(), pull.y()), FRUIT, Math.rint(pull.length()) - stretch));
        begin(Action.Cut.middleOf(0));
        return release(number(28, 48));
    }

    private boolean ferry() {
        int length = number(90, 130);
        Vec far = near(number(350, 600), -length + number(0, 60));
        draft.add(new Carrier(near(0, -length), List.of(far), number(90, 140), FRUIT, length));
        return release(number(100, 200));
    }

    private boolean slide() {
        int length = number(100, 135);
        int slider = draft.add(new Slider(near(0, -length), near(number(220, 400), -length), 0, FRUIT, length));
        begin(new Action.Move(slider, Action.FULL));
        return release(number(50, 130));
    }

    private boolean peg() {
        int radius = number(110, 160);
        Vec at = near(number(radius - 45, radius - 15), number(0, 40));
        draft.add(new Peg(at, radius));
        return releaseOnTheRise();
    }

    private boolean bubble() {
        int bubble = draft.add(new Bubble(near(0, 0)));
        draft.waitFor(number(70, 150));
        draft.act(new Action.Tap(bubble));
        return draft.playing() && draft.fruit().inBubble();
    }

    private boolean gust() {
        int bubble = draft.add(new Bubble(near(0, 0)));
        draft.waitFor(number(60, 100));
        int puffer = draft.add(new Puffer(near(-number(100, 130), 0), way > 0 ? 0 : 180));
        draft.act(new Action.Tap(puffer));
        draft.waitFor(number(45, 75));
        draft.act(new Action.Tap(bubble));
        return draft.playing() && draft.fruit().inBubble();
    }

    private boolean bouncer() {
        boolean falling = draft.fruit().velocity().y() > 150;
        draft.add(new Bouncer(near(0, Bouncer.REACH), 160, way * number(0, 5) * 5));
        draft.waitFor(number(15, 40));
        return falling;
    }

    private boolean portal() {
        double facing =
                Math.rint(Math.toDegrees(draft.fruit().velocity().times(-1).angle()));
        Vec exit = new Vec(number(150, 1130), number(160, 400));
        double exitFacing = 90 + Math.signum(exit.x() - Field.WIDTH / 2) * 45 * number(0, 3);
        draft.add(new Portal(near(0, 0), facing, exit, exitFacing));
        return true;
    }

    /** Timed thorns across the path, in the middle of their rest as the fruit passes. */
    private boolean gate() {
        if (!fly()) {
            return false;
        }
        int on = 70;
        int off = 80;
        int start = Math.floorMod(on + off / 2 - draft.now(), on + off);
        double across = Math.rint(Math.toDegrees(draft.fruit().velocity().angle())) + 90;
        draft.add(new TimedThorns(near(0, 0), 170, across, seconds(on), seconds(off), seconds(start)));
        return true;
    }

    private boolean land() {
        double height = random.nextInt(3) == 0 ? number(330, 410) : Draft.RIVER_MOUTH;
        draft.waitFor(15);
        boolean down = draft.waitUntil(
                fruit -> fruit.at().y() > height && fruit.velocity().y() > 0);
        Vec at = near(0, 0);
        draft.place(Crocodile.eager(new Vec(at.x(), height)));
        return down && at.x() > SIDE && at.x() < Field.WIDTH - SIDE && Math.abs(at.y() - height) < 20;
    }

    /** Lets the fruit fly for a moment, and tells whether there is room for a toy where it then is. */
    private boolean fly() {
        draft.waitFor(number(18, 50));
        Vec at = draft.fruit().at();
        return draft.playing() && at.y() > HIGHEST && at.y() < LOWEST && at.x() > SIDE && at.x() < Field.WIDTH - SIDE;
    }

    /** The first action, after a moment to look. */
    private void begin(Action action) {
        draft.waitFor(number(45, 60));
        draft.act(action);
    }

    private void tie(Vec anchor) {
        draft.add(
                new Rope(anchor, FRUIT, Math.ceil(anchor.distance(draft.fruit().at()))));
    }

    /** Lets go near the top of a swing, where the fruit is slow and a tick or two matters least. */
    private boolean releaseOnTheRise() {
        int speed = number(0, 160);
        return draft.waitUntil(fruit -> fruit.velocity().y() < -speed - 20)
                && draft.waitUntil(fruit -> fruit.velocity().y() > -speed)
                && release(0);
    }

    /** Cuts the rope that holds the fruit after a wait. */
    private boolean release(int ticks) {
        draft.waitFor(ticks);
        Optional<Action> cut = draft.world().controls().stream()
                .map(Control::action)
                .filter(Action.Cut.class::isInstance)
                .findFirst();
        cut.ifPresent(draft::act);
        return cut.isPresent();
    }

    /** A point on the stage, ahead of and below the fruit's present place. */
    private Vec near(double ahead, double below) {
        Vec at = draft.fruit().at();
        return Draft.rounded(
                new Vec(Math.clamp(at.x() + way * ahead, 0, Field.WIDTH), Math.clamp(at.y() + below, 0, Field.HEIGHT)));
    }

    private static double seconds(int ticks) {
        return Math.rint(ticks * Field.TICK * 100) / 100;
    }

    private int number(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
