package snapjaw.games.jelly.view.adventure;

import java.util.Optional;
import snapjaw.core.Replay;
import snapjaw.core.Run;
import snapjaw.files.Replays;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.games.jelly.model.course.Course;
import snapjaw.games.jelly.model.gadgets.Happening;
import snapjaw.games.jelly.model.hero.Controls;
import snapjaw.games.jelly.model.hero.Hero;
import snapjaw.games.jelly.view.blob.Skins;
import snapjaw.games.jelly.view.gadgets.Brush;
import snapjaw.store.Store;

/** An earlier run, played again beside the player's. */
final class Ghost {
    private final Replay<Course, Controls> replay;
    private final Run<Course, Controls, Happening, Adventure> run;
    private final HeroView view = new HeroView();

    Ghost(Replay<Course, Controls> replay) {
        this.replay = replay;
        run = Adventure.ENGINE.start(replay.level(), replay.seed());
    }

    /** The player's best run, unless the rules or the level have changed since. */
    static Optional<Replay<Course, Controls>> best(Store store, String id, Course course) {
        return store.replays()
                .best(Adventure.ENGINE.game(), id)
                .flatMap(json -> Replays.ghost(json, Adventure.ENGINE))
                .filter(best -> best.level().equals(course));
    }

    Adventure adventure() {
        return run.simulation();
    }

    /** Joins a run that is under way. */
    void catchUp(int tick) {
        while (run.tick() < Math.min(tick, replay.ticks())) {
            tick();
        }
    }

    void tick() {
        if (run.tick() < replay.ticks()) {
            run.step(replay.inputAt(run.tick(), Controls.IDLE));
            view.tick(run.simulation().hero(), Optional.empty());
        }
    }

    void draw(Brush brush, Skins skins, double density) {
        Adventure past = run.simulation();
        if (run.tick() < replay.ticks()
                && !past.site().isPopped()
                && brush.sees(past.hero().centre(), 3 * Hero.RADIUS)) {
            brush.g().setGlobalAlpha(0.35);
            view.draw(brush, past.hero(), skins, density);
            brush.g().setGlobalAlpha(1);
        }
    }
}
