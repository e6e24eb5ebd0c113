package snapjaw.games.tictactoe.bout;

import snapjaw.core.Ids;
import snapjaw.games.tictactoe.model.Rule;
import snapjaw.games.tictactoe.model.Variant;

/** The four kinds of game on offer. */
public enum Family {
    CLASSIC,
    ULTIMATE,
    GOMOKU,
    CUSTOM;

    public static Family of(Variant variant) {
        if (variant.rule() == Rule.ULTIMATE) {
            return ULTIMATE;
        }
        if (variant.hasGomokuBoard()) {
            return GOMOKU;
        }
        return variant.equals(Variant.CLASSIC) ? CLASSIC : CUSTOM;
    }

    public String id() {
        return Ids.of(this);
    }

    public String picture() {
        return "tictactoe/families/" + id();
    }
}
