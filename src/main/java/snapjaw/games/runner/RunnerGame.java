package snapjaw.games.runner;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import snapjaw.core.Daily;
import snapjaw.files.Campaign;
import snapjaw.games.runner.career.Locker;
import snapjaw.games.runner.career.Logbook;
import snapjaw.games.runner.career.Stages;
import snapjaw.games.runner.model.Feat;
import snapjaw.games.runner.model.Hero;
import snapjaw.games.runner.model.Pet;
import snapjaw.games.runner.model.RunnerEvent;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.games.runner.model.RunnerLevel;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.view.Adventure;
import snapjaw.games.runner.view.Outing;
import snapjaw.games.runner.view.RunnerScreen;
import snapjaw.games.runner.view.RunnerView;
import snapjaw.store.Store;
import snapjaw.ui.Achievement;
import snapjaw.ui.Arcade;
import snapjaw.ui.Game;
import snapjaw.ui.PlayRequest;
import snapjaw.ui.ReplayKind;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.play.Control;
import snapjaw.ui.play.Remappable;

/** The side-scrolling runner. */
public final class RunnerGame implements Game, Remappable {
    @Override
    public String id() {
        return "runner";
    }

    @Override
    public Screen home(Arcade arcade) {
        return Adventure.map(arcade);
    }

    @Override
    public Function<Arcade, Screen> prepare(PlayRequest request) {
        Outing outing = Outing.opening(request.level(), request.seedOrRandom());
        return arcade -> new RunnerScreen(arcade, outing);
    }

    @Override
    public String progress(Store store) {
        String stars = Text.of("runner.progress", Stages.stars(store), 3 * Stages.COUNT);
        int furthest = logbook(store).furthest();
        return furthest == 0 ? stars : stars + "\n" + Text.of("runner.endless.best", furthest);
    }

    @Override
    public Screen daily(Arcade arcade, Daily daily) {
        return new RunnerScreen(arcade, Outing.daily(daily));
    }

    @Override
    public List<Achievement> achievements() {
        return List.of(
                achievement("finisher", "help/jump", 1, Stages::finished),
                achievement("explorer", "lands/volcano/low", Stages.COUNT, Stages::finished),
                achievement("flawless", "treats/big_jelly", 3L * Stages.COUNT, Stages::stars),
                achievement(
                        "miler", "treats/blast", 1609, store -> logbook(store).furthest()),
                achievement(
                        "tireless",
                        "treats/large_potion",
                        5000,
                        store -> logbook(store).furthest()),
                achievement(
                        "glutton",
                        "lands/jungle/jelly",
                        10_000,
                        store -> logbook(store).total(Feat.JELLIES)),
                achievement(
                        "wrecker", "treats/giant", 100, store -> logbook(store).total(Feat.SMASHES)),
                achievement(
                        "friends",
                        "pets/toucan/body",
                        Hero.values().length + Pet.values().length,
                        store -> new Locker(store.saves()).career().friends()));
    }

    @Override
    public ReplayKind<RunnerLevel, RunnerInput, RunnerEvent, RunnerSimulation> replays() {
        return new ReplayKind<>(
                RunnerSimulation.ENGINE,
                RunnerView::new,
                Optional.of((arcade, rival) -> new RunnerScreen(arcade, Outing.against(rival))));
    }

    @Override
    public Optional<Campaign<?, ?>> campaign() {
        return Optional.of(Stages.CAMPAIGN);
    }

    @Override
    public List<Object> commands() {
        return List.of(new RunnerCommand());
    }

    @Override
    public List<Control> controls() {
        return RunnerScreen.CONTROLS;
    }

    private static Achievement achievement(String name, String picture, long goal, ToLongFunction<Store> progress) {
        return new Achievement("runner.award." + name, "runner/" + picture, goal, progress);
    }

    private static Logbook logbook(Store store) {
        return new Locker(store.saves()).logbook();
    }
}
