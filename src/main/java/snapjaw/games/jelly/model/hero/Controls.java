package snapjaw.games.jelly.model.hero;

import com.fasterxml.jackson.annotation.JsonInclude;
import snapjaw.core.Require;

/**
 * What the player holds during one tick.
 *
 * @param x -1 for left, 1 for right
 * @param y -1 for up, 1 for down
 * @param back asks to return to the last checkpoint
 */
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
public record Controls(int x, int y, boolean jump, Form form, boolean back) {
    public static final Controls IDLE = new Controls(0, 0, false, Form.PLAIN, false);

    public Controls {
        Require.range("x", x, -1, 1);
        Require.range("y", y, -1, 1);
        Require.present("form", form);
    }

    public Controls withForm(Form other) {
        return new Controls(x, y, jump, other, back);
    }
}
