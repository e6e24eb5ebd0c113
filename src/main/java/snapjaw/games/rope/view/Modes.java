package snapjaw.games.rope.view;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import snapjaw.core.Daily;
import snapjaw.files.Campaign;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.solver.Generator;
import snapjaw.games.rope.solver.Plan;
import snapjaw.games.rope.solver.Trial;
import snapjaw.ui.Arcade;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.play.LevelMap;

/** The ways into play, and where each leads on to. */
public final class Modes {
    public static final String ENDLESS = "endless";

    /** How far the player has come in Endless. The number of a level is its seed. */
    private static final String ENDLESS_NUMBER = "rope.endless.number";

    private final Arcade arcade;
    private final Runnable toMap;

    public Modes(Arcade arcade, Runnable toMap) {
        this.arcade = arcade;
        this.toMap = toMap;
    }

    public Screen classic(long seed) {
        Trial trial = new Trial(Course.CAMPAIGN.level(Campaign.CLASSIC), seed);
        return new RopeScreen(
                arcade,
                new Round(
                        Round.Kind.CLASSIC,
                        Campaign.CLASSIC,
                        Text.of("rope.level.classic"),
                        trial,
                        solutionOf(Campaign.CLASSIC),
                        Optional.empty(),
                        Optional.empty(),
                        toMap));
    }

    public Screen level(Course.Stop stop) {
        LevelMap.remember(arcade, RopeWorld.ENGINE.game(), stop.world());
        boolean finishedBefore = Course.finished(arcade.store());
        Runnable next = () -> goOn(stop, finishedBefore);
        String title = Text.of("rope.numbered", stop.world() + 1, stop.number(), stop.name());
        return new RopeScreen(
                arcade,
                new Round(
                        Round.Kind.RANKED,
                        stop.id(),
                        title,
                        new Trial(stop.level()),
                        solutionOf(stop.id()),
                        stop.lesson(),
                        Optional.of(next),
                        toMap));
    }

    /** The feast follows the win that finishes the campaign, whichever level that is, and later wins of the last. */
    private void goOn(Course.Stop stop, boolean finishedBefore) {
        boolean last = stop.equals(Course.stops().getLast());
        if ((last || !finishedBefore) && Course.finished(arcade.store())) {
            arcade.show(new FeastScreen(arcade, toMap, () -> arcade.show(endless())));
            return;
        }
        Course.after(stop, arcade.store()).ifPresentOrElse(following -> arcade.show(level(following)), () -> {
            LevelMap.remember(arcade, RopeWorld.ENGINE.game(), stop.world() + 1);
            toMap.run();
        });
    }

    private static Plan solutionOf(String id) {
        return Course.CAMPAIGN.solution(id).map(Plan::of).orElse(Plan.NOTHING);
    }

    public Screen custom(RopeLevel level, long seed) {
        return new RopeScreen(arcade, Round.custom(level, seed, toMap));
    }

    public Screen daily(Daily daily) {
        return new TyingScreen(
                arcade,
                () -> Generator.generate(daily.seed()),
                made -> arcade.show(generated(
                        Round.Kind.RANKED,
                        daily.level(),
                        Text.of("rope.daily"),
                        made,
                        Optional.empty(),
                        arcade::showDailies)),
                arcade::showDailies);
    }

    /** Goes on from where the player left off. */
    public Screen endless() {
        long number = (long) arcade.store().settings().number(ENDLESS_NUMBER, 1);
        return endless(number, make(number), true);
    }

    /** One level of Endless and those after it, which leave the player's own place alone. */
    public Screen endless(long number, Generator.Result made) {
        return endless(number, CompletableFuture.completedFuture(made), false);
    }

    /** The next level is made while this one is played. */
    private Screen endless(long number, CompletableFuture<Generator.Result> making, boolean keepPlace) {
        if (keepPlace) {
            arcade.store().settings().put(ENDLESS_NUMBER, number);
        }
        if (!making.isDone()) {
            return new TyingScreen(
                    arcade, making::join, made -> arcade.show(endless(number, making, keepPlace)), toMap);
        }
        CompletableFuture<Generator.Result> following = make(number + 1);
        Runnable next = () -> arcade.show(endless(number + 1, following, keepPlace));
        String title = Text.of("rope.endless.numbered", number);
        return generated(Round.Kind.CASUAL, ENDLESS, title, making.join(), Optional.of(next), toMap);
    }

    private static CompletableFuture<Generator.Result> make(long seed) {
        return CompletableFuture.supplyAsync(
                () -> Generator.generate(seed), Thread.ofPlatform().daemon().name("rope-generator")::start);
    }

    private Screen generated(
            Round.Kind kind, String id, String title, Generator.Result made, Optional<Runnable> next, Runnable quit) {
        return new RopeScreen(
                arcade, new Round(kind, id, title, new Trial(made.level()), made.plan(), Optional.empty(), next, quit));
    }
}
