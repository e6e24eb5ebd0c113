package snapjaw.games.runner.view;

import java.util.List;
import snapjaw.core.Ids;
import snapjaw.core.Outcome;
import snapjaw.games.runner.model.RunnerEvent;
import snapjaw.games.runner.model.RunnerEvent.Moment;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Treat;
import snapjaw.ui.audio.Audio;

/** Turns what happens into sound. */
final class Noises {
    /** Treats that follow each other within this many ticks climb the scale. */
    private static final int STREAK_TICKS = 22;

    /** The tune that a long streak plays, in steps of the scale. */
    private static final int[] STREAK_TUNE = {0, 1, 2, 4, 5, 7, 8, 9, 7, 8, 5, 7, 4, 5, 2, 1};

    private static final int HEARTBEAT_TICKS = 48;

    private final Audio audio;
    private final RunnerSimulation simulation;
    private String tune = "";
    private int streak;
    private int lastTreat;
    private int now;

    Noises(Audio audio, RunnerSimulation simulation) {
        this.audio = audio;
        this.simulation = simulation;
    }

    void tick(List<RunnerEvent> events) {
        now++;
        followWithMusic();
        for (RunnerEvent event : events) {
            switch (event) {
                case Moment moment -> audio.play("runner/" + Ids.of(moment));
                case RunnerEvent.Collected got -> collect(got.treat());
                case RunnerEvent.Empowered started -> audio.play("runner/" + Ids.of(started.power()));
                case RunnerEvent.Used used -> audio.play("runner/rescued");
                case RunnerEvent.Smashed smashed -> audio.play("runner/smash");
                case RunnerEvent.Gilded gilded -> audio.play("runner/gild");
                case RunnerEvent.Thudded thud -> audio.play("runner/thud");
            }
        }
        if (Gait.isWeary(simulation) && simulation.outcome() == Outcome.PLAYING && now % HEARTBEAT_TICKS == 0) {
            audio.play("runner/heartbeat");
        }
    }

    private void followWithMusic() {
        String wanted = Soundtrack.of(simulation);
        if (!wanted.equals(tune)) {
            tune = wanted;
            audio.music(tune);
        }
    }

    private void collect(Treat treat) {
        streak = now - lastTreat <= STREAK_TICKS ? streak + 1 : 0;
        lastTreat = now;
        switch (treat) {
            case JELLY -> audio.playStep("runner/jelly", STREAK_TUNE[streak % STREAK_TUNE.length]);
            case COIN -> audio.playStep("runner/coin", STREAK_TUNE[streak % STREAK_TUNE.length]);
            case BIG_JELLY -> audio.play("runner/big_jelly");
            case SMALL_POTION, LARGE_POTION -> audio.play("runner/potion");
            case LETTER -> audio.playStep("runner/letter", simulation.satchel().letters());
            case MAGNET, GIANT, BLAST, SHIELD, GOLD_RUSH -> audio.play("runner/power");
        }
    }
}
