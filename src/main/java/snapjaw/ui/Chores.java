package snapjaw.ui;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.Animation;
import javafx.application.Platform;
import snapjaw.core.BadInputException;

/** The background work and animations of one screen, tracked so that none outlives it. */
final class Chores {
    private final Set<Thread> workers = new HashSet<>();
    private final Set<Animation> animations = new HashSet<>();
    private final Consumer<String> explain;
    private boolean stopped;

    Chores(Consumer<String> explain) {
        this.explain = explain;
    }

    <T> Job start(Supplier<T> work, Consumer<T> done) {
        Thread worker = Thread.ofPlatform().daemon().name("background").unstarted(() -> {
            Thread self = Thread.currentThread();
            Runnable delivery = attempt(work, done);
            Platform.runLater(() -> {
                if (workers.remove(self)) {
                    delivery.run();
                }
            });
        });
        if (!stopped) {
            workers.add(worker);
            worker.start();
        }
        return () -> {
            workers.remove(worker);
            worker.interrupt();
        };
    }

    /** A failure is delivered like a result, so that work which was interrupted can fail unheard. */
    private <T> Runnable attempt(Supplier<T> work, Consumer<T> done) {
        try {
            T result = work.get();
            return () -> done.accept(result);
        } catch (BadInputException problem) {
            return () -> explain.accept(Text.of(problem));
        } catch (RuntimeException bug) {
            return () -> {
                throw bug;
            };
        }
    }

    void play(Animation animation) {
        if (!stopped) {
            animations.removeIf(earlier -> earlier.getStatus() == Animation.Status.STOPPED);
            animations.add(animation);
            animation.play();
        }
    }

    void stopAll() {
        stopped = true;
        workers.forEach(Thread::interrupt);
        workers.clear();
        Set.copyOf(animations).forEach(Animation::stop);
    }
}
