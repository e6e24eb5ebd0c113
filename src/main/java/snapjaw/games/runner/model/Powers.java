package snapjaw.games.runner.model;

import java.util.Arrays;
import snapjaw.core.Checksum;

/** The timers of the power-ups, and the safe passage that follows anything which carried the runner along. */
public final class Powers {
    /** The least number of ticks that safe passage lasts. */
    private static final int PASSAGE = 50;

    private final int[] ticksLeft = new int[Power.values().length];
    private final Kit kit;
    private int passage;

    Powers(Kit kit) {
        this.kit = kit;
    }

    public boolean has(Power power) {
        return ticksLeft(power) > 0;
    }

    public int ticksLeft(Power power) {
        return ticksLeft[power.ordinal()];
    }

    /** In ticks, for this team. */
    public int duration(Power power) {
        return kit.raised(Skill.FOCUS, power.ticks());
    }

    public boolean smashes() {
        return has(Power.GIANT) || has(Power.BLAST);
    }

    /** Nothing hurts and pits are bridged. */
    public boolean safePassage() {
        return passage > 0;
    }

    void start(Power power) {
        ticksLeft[power.ordinal()] = duration(power);
        if (smashes()) {
            grantPassage();
        }
    }

    void stop(Power power) {
        ticksLeft[power.ordinal()] = 0;
    }

    void grantPassage() {
        passage = PASSAGE;
    }

    /** Safe passage ends only where the way ahead is calm, so that no power-up drops the runner into trouble. */
    void tick(boolean calm) {
        if (smashes()) {
            grantPassage();
        } else if (passage > 1 || (passage == 1 && calm)) {
            passage--;
        }
        for (int i = 0; i < ticksLeft.length; i++) {
            ticksLeft[i] = Math.max(0, ticksLeft[i] - 1);
        }
    }

    void addTo(Checksum checksum) {
        checksum.add(passage);
        Arrays.stream(ticksLeft).forEach(checksum::add);
    }
}
