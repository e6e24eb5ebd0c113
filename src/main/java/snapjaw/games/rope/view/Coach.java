package snapjaw.games.rope.view;

import java.util.Optional;
import java.util.function.Consumer;
import snapjaw.games.rope.solver.Hints;
import snapjaw.games.rope.solver.Plan;
import snapjaw.games.rope.solver.Solver;
import snapjaw.games.rope.solver.Trial;
import snapjaw.ui.Arcade;
import snapjaw.ui.Job;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;

/** Finds the advice behind Hint and Show me, off the UI thread. */
final class Coach {
    private record Found(Plan solution, Hints.Advice advice) {}

    private final Screen screen;
    private final Arcade arcade;
    private Plan solution;
    private Job search = Job.NONE;

    Coach(Arcade arcade, Screen screen, Plan solution) {
        this.arcade = arcade;
        this.screen = screen;
        this.solution = solution;
    }

    boolean thinking() {
        return !search.equals(Job.NONE);
    }

    void cancel() {
        search.cancel();
        search = Job.NONE;
    }

    /** Advice for what has been played up to a tick. */
    void ask(Trial trial, Plan played, int now, Consumer<Hints.Advice> then) {
        cancel();
        Plan known = solution;
        search = screen.inBackground(
                () -> solve(trial, known)
                        .map(plan -> new Found(
                                plan, now == 0 ? new Hints.Advice(0, plan) : Hints.next(trial, plan, played, now))),
                result -> {
                    search = Job.NONE;
                    result.ifPresentOrElse(
                            found -> {
                                solution = found.solution();
                                then.accept(found.advice());
                            },
                            () -> arcade.toast(Text.of("rope.guide.none")));
                });
    }

    /** A stored solution fails where the jaw follows another seed, and a player's own level has none. */
    private static Optional<Plan> solve(Trial trial, Plan known) {
        if (trial.perfect(known)) {
            return Optional.of(known);
        }
        Patience patience = new Patience();
        return Solver.solve(trial, progress -> patience.lasts()).best();
    }
}
