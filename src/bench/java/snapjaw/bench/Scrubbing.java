package snapjaw.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import snapjaw.Games;
import snapjaw.core.FixedStep;
import snapjaw.core.Level;
import snapjaw.core.Replay;
import snapjaw.core.Run;
import snapjaw.files.Campaign;
import snapjaw.files.Json;
import snapjaw.ui.Arcade;
import snapjaw.ui.Game;
import snapjaw.ui.replay.ReplayScreen;

/** Jumps through a replay ten times as long as a game's last solution, against the same in that solution. */
final class Scrubbing {
    private static final int TIMES_THE_USUAL = 10;
    private static final int SKIP = 5 * FixedStep.TICKS_PER_SECOND;

    /** The viewer places its bookmarks while the player watches. */
    private static final Executor AFTER_WATCHING = CompletableFuture.delayedExecutor(15, TimeUnit.SECONDS);

    /** Milliseconds until the frame is drawn, and the longest time between two frames in any jump. */
    private record Times(double across, double ahead, double back, double later, double stall) {}

    private Scrubbing() {}

    static List<Row> measure() {
        List<Row> rows = new ArrayList<>();
        Games.all().forEach(game -> game.campaign().ifPresent(campaign -> rows.addAll(measure(game, campaign))));
        return rows;
    }

    private static <L extends Level, I> List<Row> measure(Game game, Campaign<L, I> campaign) {
        Replay<L, I> usual = campaign.ids().reversed().stream()
                .flatMap(id -> campaign.solution(id).stream())
                .findFirst()
                .orElseThrow();
        Run<L, I, ?, ?> dawdling = campaign.engine().start(usual.level(), usual.seed());
        while (dawdling.tick() < TIMES_THE_USUAL * usual.ticks()) {
            dawdling.step(usual.inputAt(dawdling.tick(), campaign.engine().idle()));
        }
        Times baseline = scrub(game, usual);
        Times ours = scrub(game, dawdling.replay());
        String name = "scrub." + game.id();
        return List.of(
                Row.cost(name + ".across", ours.across(), baseline.across(), "ms"),
                Row.cost(name + ".ahead", ours.ahead(), baseline.ahead(), "ms"),
                Row.cost(name + ".back", ours.back(), baseline.back(), "ms"),
                Row.cost(name + ".later", ours.later(), baseline.later(), "ms"),
                Row.cost(name + ".stall", ours.stall(), baseline.stall(), "ms"));
    }

    private static Times scrub(Game game, Replay<?, ?> replay) {
        Arcade arcade = Frames.WINDOW.open();
        var viewer = ReplayScreen.prepare(game.replays(), Json.bytes(replay), "bench", Arcade::showLobby);
        Waits.untilDrawn(
                () -> arcade.show(viewer.apply(arcade)), () -> arcade.screen().isPresent());
        ReplayScreen<?, ?, ?, ?> screen = CompletableFuture.supplyAsync(
                        () -> (ReplayScreen<?, ?, ?, ?>) arcade.screen().orElseThrow(), Platform::runLater)
                .join();
        int nearTheEnd = Math.max(replay.ticks() / 2, replay.ticks() - 2 * SKIP);
        int skip = (replay.ticks() - nearTheEnd) / 2;
        Stalls stalls = new Stalls();
        Platform.runLater(stalls::start);
        double across = jump(screen, nearTheEnd);
        double ahead = jump(screen, nearTheEnd + skip);
        double back = jump(screen, nearTheEnd);
        double later = CompletableFuture.supplyAsync(() -> jump(screen, nearTheEnd), AFTER_WATCHING)
                .join();
        Platform.runLater(stalls::stop);
        return new Times(across, ahead, back, later, stalls.longestMillis);
    }

    private static double jump(ReplayScreen<?, ?, ?, ?> screen, int tick) {
        return Waits.untilDrawn(() -> screen.seek(tick), () -> !screen.isSeeking());
    }

    private static final class Stalls extends AnimationTimer {
        volatile double longestMillis;
        private long last = System.nanoTime();

        @Override
        public void handle(long pulse) {
            long now = System.nanoTime();
            longestMillis = Math.max(longestMillis, (now - last) / 1e6);
            last = now;
        }
    }
}
