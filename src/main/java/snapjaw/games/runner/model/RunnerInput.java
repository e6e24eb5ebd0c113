package snapjaw.games.runner.model;

/**
 * One tick of the controls.
 *
 * @param jump the jump key went down in this tick
 * @param lift the jump key is held, which matters only in the bonus flight
 * @param slide the slide key is held
 */
public record RunnerInput(boolean jump, boolean lift, boolean slide) {
    public static final RunnerInput IDLE = new RunnerInput(false, false, false);

    public static RunnerInput of(boolean jump, boolean slide) {
        return new RunnerInput(jump, false, slide);
    }
}
