package snapjaw.games.jelly.view.playground;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.Cursor;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.playground.Box;
import snapjaw.games.jelly.model.playground.Mould;
import snapjaw.games.jelly.model.playground.Obstacle;
import snapjaw.games.jelly.model.playground.Playground;
import snapjaw.games.jelly.model.playground.Toy;
import snapjaw.games.jelly.view.gadgets.Scatter;
import snapjaw.ui.audio.Audio;

/** What a press, a drag and a release do to the playground, with each tool. */
final class Hand {
    /** A shorter stroke of the ramp tool makes a peg. */
    private static final double SHORTEST_RAMP = 30;

    /** Holding the button or the key starts to pour blobs after this many ticks, and then pours one so often. */
    private static final int POUR_DELAY = 30;

    private static final int POUR_EVERY = 7;

    // Blobs that the keyboard drops fall from somewhere along this line.
    private static final Vec KEY_DROPS = new Vec(200, 130);
    private static final double KEY_DROP_SPREAD = 880;

    /** What the left button does. The right one always pops. */
    enum Tool {
        DROP,
        RAMP,
        PIN,
        POP
    }

    private final Playground box;
    private final Supplier<Mould> moulds;
    private final Audio audio;
    private final Runnable beforeChange;
    private @Nullable Tool inUse;
    private Vec pressedAt = Vec.ZERO;
    private Vec at = Vec.ZERO;
    private boolean hovering;
    private boolean changed;
    private int pouredTicks;
    private int keyTicks;
    private int keyDrops;

    /** {@code beforeChange} runs once in each stroke that adds, removes or pins something. */
    Hand(Playground box, Supplier<Mould> moulds, Audio audio, Runnable beforeChange) {
        this.beforeChange = beforeChange;
        this.box = box;
        this.moulds = moulds;
        this.audio = audio;
    }

    void hover(Vec point) {
        at = point;
        hovering = Box.contains(point);
    }

    void leave() {
        hovering = false;
    }

    /** Where the pointer is, if it rests in the box with no blob under it. */
    Optional<Vec> overAir() {
        return Optional.of(at)
                .filter(point -> hovering && inUse == null && box.toyAt(point).isEmpty());
    }

    Cursor cursor(Tool tool) {
        if (box.held().isPresent()) {
            return Cursor.CLOSED_HAND;
        }
        boolean overBlob = hovering && box.toyAt(at).isPresent();
        return switch (tool) {
            case DROP -> overBlob ? Cursor.OPEN_HAND : Cursor.DEFAULT;
            case PIN, POP -> overBlob ? Cursor.HAND : Cursor.DEFAULT;
            case RAMP -> Cursor.CROSSHAIR;
        };
    }

    void press(Tool tool, Vec point) {
        if (inUse != null || !Box.contains(point)) {
            return;
        }
        inUse = tool;
        pressedAt = point;
        at = point;
        pouredTicks = 0;
        changed = false;
        drag(point);
        Optional<Toy> touched = box.toyAt(point);
        if (tool == Tool.DROP) {
            touched.ifPresentOrElse(toy -> grab(toy, point), () -> drop(point));
        } else if (tool == Tool.PIN && touched.isPresent()) {
            noteChange();
            box.togglePin(touched.get());
            audio.play("jelly/pin");
        }
    }

    private void grab(Toy toy, Vec point) {
        box.grab(toy, point);
        audio.play("jelly/grab");
    }

    private void noteChange() {
        if (!changed) {
            beforeChange.run();
        }
        changed = true;
    }

    void pressDropKey() {
        changed = false;
        dropFromAbove();
    }

    private void dropFromAbove() {
        drop(KEY_DROPS.plus(new Vec(KEY_DROP_SPREAD * Scatter.of(keyDrops++, 0), 0)));
    }

    private void drop(Vec point) {
        noteChange();
        if (box.drop(moulds.get(), point).isPresent()) {
            audio.play("jelly/drop");
        } else {
            audio.play("ui/error");
        }
    }

    void drag(Vec point) {
        Vec last = at;
        at = Box.clamp(point, 0);
        box.dragTo(at);
        if (inUse == Tool.POP) {
            // A fast swipe arrives as a few points, and must pop everything between them.
            int steps = (int) (last.distance(at) / 10) + 1;
            IntStream.rangeClosed(0, steps).forEach(step -> popAt(last.towards(at, (double) step / steps)));
        }
    }

    private void popAt(Vec point) {
        box.toyAt(point).ifPresent(toy -> {
            noteChange();
            box.pop(toy);
        });
        for (Obstacle obstacle : box.obstacles()) {
            if (obstacle.clearance(point) < 0) {
                noteChange();
                box.remove(obstacle);
                audio.play("jelly/pin");
            }
        }
    }

    /** Called for each tick in which time passes. */
    void tick(boolean dropKeyHeld) {
        if (inUse == Tool.DROP
                && box.held().isEmpty()
                && poursAfter(++pouredTicks)
                && box.toyAt(at).isEmpty()) {
            drop(at);
        }
        keyTicks = dropKeyHeld ? keyTicks + 1 : 0;
        if (poursAfter(keyTicks)) {
            dropFromAbove();
        }
    }

    private static boolean poursAfter(int ticksHeld) {
        return ticksHeld >= POUR_DELAY && ticksHeld % POUR_EVERY == 0;
    }

    void release() {
        sketch().ifPresent(obstacle -> {
            noteChange();
            box.place(obstacle);
            audio.play("jelly/build");
        });
        cancel();
    }

    void cancel() {
        inUse = null;
        box.release();
    }

    /** The ramp or peg that letting go would make. */
    Optional<Obstacle> sketch() {
        if (inUse != Tool.RAMP) {
            return Optional.empty();
        }
        return Optional.of(new Obstacle(pressedAt, pressedAt.distance(at) < SHORTEST_RAMP ? pressedAt : at));
    }
}
