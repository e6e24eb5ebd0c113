package snapjaw.games.runner.view;

import snapjaw.games.runner.model.RunnerSimulation;

/** Which tune plays where. */
final class Soundtrack {
    static final String CAMP = "runner/camp";

    private Soundtrack() {}

    static String of(RunnerSimulation run) {
        if (run.flight() != null) {
            return "runner/flight";
        }
        return switch (run.stretch().chunk().biome()) {
            case JUNGLE, MANGROVE -> "runner";
            case CAVE, RUINS -> "runner/deep";
            case VOLCANO -> "runner/volcano";
        };
    }
}
