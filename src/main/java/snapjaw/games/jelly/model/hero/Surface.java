package snapjaw.games.jelly.model.hero;

/** Set as a JBox2D body's user data to tell the hero what it is touching. */
public interface Surface {
    /** Whether the sticky form can hold on to it. */
    boolean grips();
}
