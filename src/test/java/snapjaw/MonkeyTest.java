package snapjaw;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.LongStream;
import javafx.stage.Window;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import snapjaw.shell.Lobby;
import snapjaw.shell.Sweeper;
import snapjaw.ui.Game;
import snapjaw.ui.Viewport;
import snapjaw.ui.WindowTest;

/** Lets a {@link Monkey} loose all over the arcade. Any exception, on any thread, fails the test. */
class MonkeyTest extends WindowTest {
    private static final int ACTIONS_A_VISIT = 60;
    /** About a frame, so that each action meets what the last one did. */
    private static final int MILLIS_AN_ACTION = 35;

    private static final int LAPS = 10;
    private static final int WARM_UP_LAPS = 3;
    private static final int LAST_LAPS = 3;
    /** On a busy machine, the frames in which JavaFX drops its textures may not come between two collections. */
    private static final int SWEEPS = 4;
    /** Classes, style sheets and sounds that load on first use come to less than this. */
    private static final long HEAP_DRIFT_MEGABYTES = 16;

    private final Set<String> screensSeen = new TreeSet<>();
    private Monkey monkey;
    private int visits;

    @BeforeEach
    void letTheMonkeyIn() {
        monkey = read(() -> new Monkey(Long.getLong("monkey.seed", 1)));
        fx(() -> arcade.screenProperty().subscribe(screen -> {
            if (screen != null) {
                screensSeen.add(screen.getClass().getSimpleName());
            }
        }));
    }

    @Test
    void aShortRomp() {
        rompWhile(() -> visits <= Games.all().size());
        assertThat(read(screensSeen::size)).isGreaterThan(Games.all().size());
    }

    @Test
    @Tag("proof")
    void aLongRompLeavesTheHeapFlat() {
        Duration lap = Duration.ofMinutes(Long.getLong("monkey.minutes", 1)).dividedBy(LAPS);
        List<Long> megabytes = new ArrayList<>();
        for (int i = 0; i < LAPS; i++) {
            Instant end = Instant.now().plus(lap);
            rompWhile(() -> Instant.now().isBefore(end));
            megabytes.add(settledHeap() >> 20);
        }
        System.out.printf(
                "%d actions on %s; heap after each lap in MB: %s%n",
                visits * ACTIONS_A_VISIT, read(screensSeen::toString), megabytes);
        // Buffers that JavaFX still pools can swell one sample. A leak raises the floor.
        long midway = Collections.min(megabytes.subList(WARM_UP_LAPS, LAPS - LAST_LAPS));
        long atTheEnd = Collections.min(megabytes.subList(LAPS - LAST_LAPS, LAPS));
        assertThat(atTheEnd).isLessThan(midway + HEAP_DRIFT_MEGABYTES);
    }

    /** There are no file dialogs without a display. */
    @Override
    protected boolean isExpected(Throwable failure) {
        return failure instanceof UnsupportedOperationException
                && failure.getStackTrace()[0].getMethodName().contains("FileChooser");
    }

    /** The same screen at the same size each time, swept as it is for a player who comes back to it. */
    private long settledHeap() {
        closeOtherWindows();
        fx(() -> arcade.window().setFullScreen(false));
        resize(Viewport.WIDTH, Viewport.HEIGHT);
        Lobby lobby = show(host -> new Lobby(host, Games.all()));
        return LongStream.range(0, SWEEPS)
                .map(sweep -> heapAfterSweeping(lobby))
                .min()
                .orElseThrow();
    }

    private long heapAfterSweeping(Lobby lobby) {
        CompletableFuture<Long> used = new CompletableFuture<>();
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        fx(() -> Sweeper.sweep(
                arcade, lobby, () -> used.complete(memory.getHeapMemoryUsage().getUsed())));
        await(used::isDone);
        return used.join();
    }

    /** Starts from the lobby and each game's home in turn, so that no corner traps it. */
    private void rompWhile(BooleanSupplier wanted) {
        List<Game> games = Games.all();
        while (wanted.getAsBoolean()) {
            int place = visits++ % (games.size() + 1);
            closeOtherWindows();
            show(host -> place == games.size()
                    ? new Lobby(host, games)
                    : games.get(place).home(host));
            for (int i = 0; i < ACTIONS_A_VISIT; i++) {
                act();
            }
            fx(monkey::letGo);
        }
    }

    private void act() {
        fx(monkey::act);
        robot.sleep(MILLIS_AN_ACTION);
        if (!read(arcade.window()::isShowing)) {
            fx(arcade.window()::show);
            fx(arcade::showLobby);
        }
        await(() -> arcade.screen().isPresent());
    }

    private void closeOtherWindows() {
        fx(() -> List.copyOf(Window.getWindows()).stream()
                .filter(window -> window != arcade.window())
                .forEach(Window::hide));
    }
}
