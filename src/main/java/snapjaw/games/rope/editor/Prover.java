package snapjaw.games.rope.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Action;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.RopeInput;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.solver.Plan;
import snapjaw.games.rope.solver.Solver;
import snapjaw.games.rope.solver.Trial;
import snapjaw.games.rope.view.Patience;
import snapjaw.games.rope.view.look.Easel;
import snapjaw.ui.Job;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;

/** "Prove it": runs the solver on the level, and draws the way that it found. */
final class Prover {
    private static final int TICKS_PER_DOT = 3;

    /** The best win found, if any, and where it takes each fruit, tick by tick. */
    private record Finding(Solver.Progress progress, List<List<Scene.FruitState>> path, List<Vec> actions) {}

    private final Screen screen;
    private Job search = Job.NONE;
    private Patience patience = new Patience();
    private int starsWanted;
    private volatile int starsSoFar;
    private @Nullable Finding finding;

    Prover(Screen screen) {
        this.screen = screen;
    }

    /** Starts a search, or stops the one that is running. */
    void toggle(RopeLevel level, Consumer<Boolean> done) {
        boolean stopping = searching();
        forget();
        if (stopping) {
            return;
        }
        Trial trial = new Trial(level);
        Patience fresh = new Patience();
        patience = fresh;
        starsWanted = trial.stars();
        starsSoFar = 0;
        search = screen.inBackground(() -> find(trial, fresh), found -> {
            search = Job.NONE;
            finding = found;
            done.accept(found.progress().perfect());
        });
    }

    private Finding find(Trial trial, Patience allowed) {
        Solver.Progress progress = Solver.solve(trial, sofar -> {
            starsSoFar = sofar.stars();
            return allowed.lasts();
        });
        return progress.best()
                .map(plan -> new Finding(progress, trial.path(plan), placesOf(trial, plan)))
                .orElse(new Finding(progress, List.of(), List.of()));
    }

    private static List<Vec> placesOf(Trial trial, Plan plan) {
        RopeWorld world = trial.start();
        List<Vec> places = new ArrayList<>();
        while (world.tick() <= plan.lastTick()) {
            RopeInput input = plan.inputAt(world.tick());
            for (Action action : input.actions()) {
                world.controls().stream()
                        .filter(control -> control.action().sameTarget(action))
                        .forEach(control -> places.add(control.at()));
            }
            world.step(input);
        }
        return places;
    }

    private boolean searching() {
        return !search.equals(Job.NONE);
    }

    /** A proof holds only for the level that it was made for. */
    void forget() {
        search.cancel();
        search = Job.NONE;
        finding = null;
    }

    Plan solution() {
        return finding == null ? Plan.NOTHING : finding.progress().best().orElse(Plan.NOTHING);
    }

    /** How the search stands, or what it found; empty if there has been none. */
    Optional<String> report() {
        if (searching()) {
            return Optional.of(Text.of("rope.editor.searching", patience.secondsUsed(), Patience.SECONDS, starsSoFar));
        }
        return Optional.ofNullable(finding).map(Finding::progress).map(progress -> {
            if (progress.best().isEmpty()) {
                return Text.of("rope.editor.unsolved");
            }
            return progress.perfect()
                    ? Text.of("rope.editor.proven")
                    : Text.of("rope.editor.partly", progress.stars(), starsWanted);
        });
    }

    void draw(Easel easel) {
        if (finding == null || finding.path().isEmpty()) {
            return;
        }
        List<List<Scene.FruitState>> path = finding.path();
        for (int tick = 0; tick < path.size(); tick += TICKS_PER_DOT) {
            path.get(tick).forEach(fruit -> easel.put("bits/dot", fruit.at()));
        }
        easel.faded(
                0.6,
                () -> path.get((int) (easel.time() * Field.TICKS_PER_SECOND) % path.size())
                        .forEach(fruit -> easel.put("fruit", fruit.at(), fruit.angle())));
        for (int i = 0; i < finding.actions().size(); i++) {
            Vec at = finding.actions().get(i);
            long repeats =
                    finding.actions().subList(0, i).stream().filter(at::equals).count();
            easel.key(String.valueOf(i + 1), at.plus(new Vec(30.0 * repeats, 0)), true);
        }
    }
}
