package snapjaw.games.runner.model;

import java.util.List;

/** A chunk laid on the course at {@code origin}, and run at {@code pace}. */
public record Stretch(Chunk chunk, double origin, double pace) {
    private static final double SPRING_HALF_WIDTH = 42;
    /** How far behind and ahead of the runner a calm place is clear, in units. */
    private static final double CALM_BEHIND = 60;

    public static final double CALM_AHEAD = 400;
    /** Where the good line starts and stops sliding, in units from the obstacle. */
    private static final double DUCK_AHEAD = 140;

    private static final double DUCK_BEHIND = 85;

    public double end() {
        return origin + chunk.length();
    }

    public boolean hasGroundAt(double x) {
        double along = x - origin;
        for (Pit pit : chunk.pits()) {
            if (along > pit.x() + Tuning.FOOT && along < pit.end() - Tuning.FOOT) {
                return false;
            }
        }
        return true;
    }

    boolean hasSpringAt(double x) {
        for (int spring : chunk.springs()) {
            if (Math.abs(x - origin - spring) <= SPRING_HALF_WIDTH) {
                return true;
            }
        }
        return false;
    }

    public boolean hurts(Body body) {
        for (Hazard hazard : chunk.hazards()) {
            if (hazard.touches(body.x() - origin, body, 1)) {
                return true;
            }
        }
        return false;
    }

    /** Whether something to slide under lies between these distances behind and ahead. */
    public boolean hasOverhang(double x, double behind, double ahead) {
        for (Hazard hazard : chunk.hazards()) {
            double distance = hazard.x() - (x - origin);
            if (hazard.kind().isDucked() && distance > -behind && distance < ahead) {
                return true;
            }
        }
        return false;
    }

    /** What a runner does who takes the given jumps and slides where there is need, in a tick of {@code step} units. */
    public RunnerInput inputAlong(List<Integer> jumps, double x, double step) {
        double along = x - origin;
        boolean jump = jumps.stream().anyMatch(mark -> mark >= along - step / 2 && mark < along + step / 2);
        return RunnerInput.of(jump, hasOverhang(x, DUCK_BEHIND, DUCK_AHEAD));
    }

    /** Whether a runner who has been carried along may be set down here. */
    public boolean isCalmAt(double x) {
        double from = x - origin - CALM_BEHIND;
        double to = x - origin + CALM_AHEAD;
        return chunk.pits().stream().noneMatch(pit -> pit.end() > from && pit.x() < to)
                && chunk.hazards().stream().noneMatch(hazard -> hazard.x() > from && hazard.x() < to);
    }
}
