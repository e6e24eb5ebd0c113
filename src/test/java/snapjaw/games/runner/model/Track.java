package snapjaw.games.runner.model;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import snapjaw.core.Outcome;
import snapjaw.files.Json;
import snapjaw.games.runner.model.RunnerEvent.Moment;

/** A one-chunk stage for a test, and the keys to run it with. Places are measured along the chunk. */
public final class Track {
    public final RunnerSimulation simulation;
    public final List<RunnerEvent> events = new ArrayList<>();

    public Track(RunnerLevel level) {
        simulation = RunnerSimulation.ENGINE.start(level, 0).simulation();
    }

    public Track(String pieces) {
        this(stage(pieces, 1));
    }

    public Track(String pieces, Team team) {
        this(stage(pieces, 1).with(team));
    }

    /** The pieces are fields of a chunk, with single quotes. */
    public static String json(String pieces, double pace) {
        return ("{'format': 1, 'name': 'Test', 'mode': 'stage', 'pace': " + pace
                        + ", 'chunks': [{'name': 'Trouble', 'biome': 'cave', 'difficulty': 1, 'length': 8000, " + pieces
                        + "}]}")
                .replace('\'', '"');
    }

    public static RunnerLevel stage(String pieces, double pace) {
        return Json.parse(json(pieces, pace).getBytes(StandardCharsets.UTF_8), "test", RunnerLevel.class);
    }

    public Track step(RunnerInput input) {
        events.addAll(simulation.step(input));
        return this;
    }

    public Track jump() {
        return step(RunnerInput.of(true, false));
    }

    public Track holdUntil(RunnerInput input, Predicate<Body> done) {
        while (!done.test(body()) && simulation.outcome() == Outcome.PLAYING) {
            step(input);
        }
        return this;
    }

    public Track until(Predicate<Body> done) {
        return holdUntil(RunnerInput.IDLE, done);
    }

    public Track runTo(double along) {
        return until(body -> body.x() >= Course.RUN_UP + along);
    }

    public Track toTheEnd() {
        return until(body -> false);
    }

    public Body body() {
        return simulation.body();
    }

    public double energy() {
        return simulation.satchel().energy();
    }

    public int count(Feat feat) {
        return simulation.satchel().tally().count(feat);
    }

    public long times(Moment moment) {
        return events.stream().filter(moment::equals).count();
    }
}
