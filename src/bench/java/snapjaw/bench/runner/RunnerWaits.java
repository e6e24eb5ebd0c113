package snapjaw.bench.runner;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.scene.control.ButtonBase;
import snapjaw.bench.Frames;
import snapjaw.bench.Row;
import snapjaw.bench.Waits;
import snapjaw.core.FixedStep;
import snapjaw.core.Run;
import snapjaw.games.runner.career.Locker;
import snapjaw.games.runner.career.Stages;
import snapjaw.games.runner.model.Feat;
import snapjaw.games.runner.model.RunnerEvent;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.games.runner.model.RunnerLevel;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.solver.Guide;
import snapjaw.games.runner.view.Adventure;
import snapjaw.games.runner.view.Outing;
import snapjaw.games.runner.view.RunnerScreen;
import snapjaw.ui.Arcade;
import snapjaw.ui.Screen;

/** What a runner player waits for. Most rows set an input ten times the usual size against the usual one. */
public final class RunnerWaits {
    private static final int TIMES = 10;
    private static final int USUAL_MINUTES = 3;

    private final Arcade arcade = Frames.WINDOW.open();

    private RunnerWaits() {}

    public static List<Row> measure() {
        return new RunnerWaits().rows();
    }

    private List<Row> rows() {
        RunnerLevel stage = Stages.CAMPAIGN.level("high-road");
        RunnerLevel large = new RunnerLevel(
                stage.format(),
                "Long",
                stage.mode(),
                stage.pace(),
                Collections.nCopies(TIMES, stage.chunks()).stream()
                        .flatMap(List::stream)
                        .toList(),
                null);
        // The first level also pays for loading the classes and the art, which enter.runner.level measures.
        open(Outing.shipped("first-steps", 0));
        retry();
        double open = open(new Outing("bench", stage, 0, Optional.empty()));
        double retry = retry();
        double openLarge = open(new Outing("bench", large, 0, Optional.empty()));
        double retryLarge = retry();

        open(withGhost(1, USUAL_MINUTES));
        double race = open(withGhost(2, USUAL_MINUTES));
        double raceAgain = retry();
        double raceLong = open(withGhost(3, TIMES * USUAL_MINUTES));
        double raceLongAgain = retry();

        double map = show(() -> Adventure.map(arcade));
        Screen from = arcade.screen().orElseThrow();
        double camp = press(
                "#runner-camp",
                () -> arcade.screen().filter(now -> !now.equals(from)).isPresent());
        return List.of(
                Row.cost("runner.open", openLarge, open, "ms"),
                Row.cost("runner.retry", retryLarge, retry, "ms"),
                Row.cost("runner.ghost.open", raceLong, race, "ms"),
                Row.cost("runner.ghost.retry", raceLongAgain, raceAgain, "ms"),
                Row.cost("runner.camp", camp, map, "ms"));
    }

    /** An endless course on which a run of this length is stored. */
    private Outing withGhost(long seed, int minutes) {
        Outing endless = Outing.shipped(Stages.ENDLESS, seed);
        Run<RunnerLevel, RunnerInput, RunnerEvent, RunnerSimulation> run =
                RunnerSimulation.ENGINE.start(endless.level(), seed);
        for (int tick = 0; tick < minutes * 60 * FixedStep.TICKS_PER_SECOND; tick++) {
            run.step(Guide.input(run.simulation()));
        }
        Locker locker = new Locker(arcade.store().saves());
        locker.log(run.replay(), run.simulation().satchel().tally().count(Feat.METRES));
        // A read waits for the write, which is no part of what is timed.
        locker.logbook();
        return endless;
    }

    private double open(Outing outing) {
        return show(() -> new RunnerScreen(arcade, outing));
    }

    private double show(Supplier<Screen> screen) {
        return Waits.untilDrawn(
                () -> arcade.show(screen.get()), () -> arcade.screen().isPresent());
    }

    private double retry() {
        return press("#ui-retry", () -> true);
    }

    private double press(String button, BooleanSupplier ready) {
        return Waits.untilDrawn(() -> ((ButtonBase) arcade.window().getScene().lookup(button)).fire(), ready);
    }
}
