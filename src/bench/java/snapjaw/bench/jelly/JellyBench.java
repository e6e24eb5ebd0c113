package snapjaw.bench.jelly;

import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.util.Duration;
import snapjaw.bench.Frames;
import snapjaw.bench.Row;
import snapjaw.core.FixedStep;
import snapjaw.core.Vec;
import snapjaw.files.Resources;
import snapjaw.games.jelly.JellyGame;
import snapjaw.games.jelly.model.playground.Box;
import snapjaw.games.jelly.model.playground.Layout;
import snapjaw.games.jelly.model.playground.Mould;
import snapjaw.games.jelly.model.playground.Playground;
import snapjaw.games.jelly.model.playground.Tuning;
import snapjaw.games.jelly.model.soft.Material;
import snapjaw.games.jelly.model.soft.Outline;
import snapjaw.games.jelly.view.playground.PlaygroundScreen;
import snapjaw.ui.Arcade;
import snapjaw.ui.Screen;
import snapjaw.ui.replay.ReplayScreen;

/** The jelly game's rows. */
public final class JellyBench {
    /** The slowest stretch found, as a level and a second of its solution. */
    private static final String BUSIEST = "jam-summit";

    private static final int FROM_SECOND = 22;
    private static final int COLUMNS = 15;
    private static final int PRECISION = 3;
    private static final double TARGET_RATIO = 2.5;

    private JellyBench() {}

    public static List<Row> frames() {
        byte[] solution = Resources.read("levels/jelly/" + BUSIEST + ".replay.json");
        Function<Arcade, Screen> viewer =
                ReplayScreen.prepare(new JellyGame().replays(), solution, BUSIEST, Arcade::showLobby);
        return Frames.againstReference("frames.jelly", arcade -> {
            Screen screen = viewer.apply(arcade);
            screen.after(
                    Duration.seconds(1),
                    () -> ((ReplayScreen<?, ?, ?, ?>) screen).seek(FROM_SECOND * FixedStep.TICKS_PER_SECOND));
            return screen;
        });
    }

    /**
     * Ours can't go past the playground's own limit, so a second row shows what is left over there: the frame rate of a
     * full box, against the baseline's with the pile that the target ratio allows it.
     */
    public static List<Row> blobs() {
        int ours = most(JellyBench::playground);
        double full = rate(JellyBench::playground, Playground.MAX_BLOBS);
        int plain = most(JellyBench::plain);
        double plainShare = rate(JellyBench::plain, (int) (Playground.MAX_BLOBS / TARGET_RATIO));
        return List.of(
                Row.rate("jelly.blobs", ours, plain, "blobs"), Row.rate("jelly.blobs.full", full, plainShare, "fps"));
    }

    private static Screen plain(Arcade arcade, List<Vec> places) {
        PlainBlobs screen = new PlainBlobs(arcade, places);
        return rocked(screen, screen::tune);
    }

    private static Screen playground(Arcade arcade, List<Vec> places) {
        List<Layout.Placed> blobs = IntStream.range(0, places.size())
                .mapToObj(i ->
                        new Layout.Placed(new Mould(Outline.ROUND, Mould.USUAL_RADIUS, i % 7), places.get(i), 0, false))
                .toList();
        PlaygroundScreen screen =
                new PlaygroundScreen(arcade, new Layout(Tuning.DEFAULT, List.of(), blobs), Arcade::showLobby);
        return rocked(screen, screen.box()::tune);
    }

    /** Swings gravity from side to side, so that the pile never rests. */
    private static Screen rocked(Screen screen, Consumer<Tuning> tune) {
        Timeline rocking = new Timeline(
                new KeyFrame(Duration.millis(1), event -> tune.accept(new Tuning(Material.JELLY, 1, 35))),
                new KeyFrame(Duration.millis(700), event -> tune.accept(new Tuning(Material.JELLY, 1, -35))),
                new KeyFrame(Duration.millis(1400)));
        rocking.setCycleCount(Animation.INDEFINITE);
        screen.animate(rocking);
        return screen;
    }

    /** Bisects for the largest pile that holds 60 frames a second, after a run that warms the compiler. */
    private static int most(BiFunction<Arcade, List<Vec>, Screen> scene) {
        Frames.of(arcade -> scene.apply(arcade, pile(40)), 5, 0.5);
        int holds = 0;
        int fails = Playground.MAX_BLOBS + PRECISION;
        while (fails - holds > PRECISION) {
            int count = Math.min(Playground.MAX_BLOBS, (holds + fails + 1) / 2);
            double rate = rate(scene, count);
            System.err.printf(Locale.ROOT, "%d blobs: %.0f fps%n", count, rate);
            holds = rate >= 60 ? count : holds;
            fails = rate >= 60 ? fails : count;
        }
        return holds;
    }

    private static double rate(BiFunction<Arcade, List<Vec>, Screen> scene, int count) {
        return Frames.of(arcade -> scene.apply(arcade, pile(count)), 1.2, 2).perSecond();
    }

    private static List<Vec> pile(int count) {
        double pitch = Math.min(66.5, (Box.BOTTOM - Box.TOP - 80) / ((count - 1) / COLUMNS));
        return IntStream.range(0, count)
                .mapToObj(i -> {
                    int row = i / COLUMNS;
                    return new Vec(Box.LEFT + 40 + i % COLUMNS * 79.5 + row % 2 * 39, Box.BOTTOM - 40 - row * pitch);
                })
                .toList();
    }
}
