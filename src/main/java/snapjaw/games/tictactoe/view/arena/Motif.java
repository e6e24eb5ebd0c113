package snapjaw.games.tictactoe.view.arena;

import snapjaw.core.Ids;
import snapjaw.games.tictactoe.bout.Animal;
import snapjaw.games.tictactoe.bout.Chapter;
import snapjaw.games.tictactoe.bout.Setup;
import snapjaw.games.tictactoe.model.Mark;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.store.Settings;
import snapjaw.ui.Text;
import snapjaw.ui.art.Particles;

/** The two themes. */
public enum Motif {
    NOUGHTS("spark", "petal"),
    BATTLEFIELD("smoke", "blast");

    /** Stands for a piece while Swap2 has yet to settle the sides. */
    public static final String NO_PIECE = "tictactoe/marks/unpicked";

    private static final String SETTING = "tictactoe.theme";

    private final String dust;
    private final String confetti;

    Motif(String dust, String confetti) {
        this.dust = dust;
        this.confetti = confetti;
    }

    public static Motif chosen(Settings settings) {
        return settings.text(SETTING, "").equals(BATTLEFIELD.id()) ? BATTLEFIELD : NOUGHTS;
    }

    /** Switches to the other theme for good, and returns it. */
    public static Motif toggle(Settings settings) {
        Motif other = chosen(settings) == NOUGHTS ? BATTLEFIELD : NOUGHTS;
        settings.put(SETTING, other.id());
        return other;
    }

    public String id() {
        return Ids.of(this);
    }

    /** Each opponent is met where their puzzles are set. Pip and people play on the beach. */
    public String backdrop(Animal rival) {
        return Chapter.defendedBy(rival)
                .filter(chapter -> this == NOUGHTS && chapter != Chapter.FOUR)
                .map(chapter -> "tictactoe/chapters/" + chapter.id())
                .orElse(art("backdrop"));
    }

    /** What a side plays with. It names the piece's picture, its sound and its text. */
    public String piece(Setup setup, Side side) {
        boolean nought = setup.markOf(side) == Mark.O;
        if (this == BATTLEFIELD) {
            return nought ? "bomb" : "mine";
        }
        if (hasStones(setup.variant())) {
            return nought ? "black" : "white";
        }
        return nought ? "nought" : "cross";
    }

    boolean hasStones(Variant variant) {
        return this == NOUGHTS && variant.hasGomokuBoard();
    }

    public String pieceArt(Setup setup, Side side) {
        return "tictactoe/pieces/" + piece(setup, side);
    }

    public String pieceName(Setup setup, Side side) {
        return Text.of("tictactoe.piece." + piece(setup, side));
    }

    public String emblem() {
        return "tictactoe/pieces/" + (this == NOUGHTS ? "nought" : "bomb");
    }

    String art(String part) {
        return "tictactoe/" + id() + "/" + part;
    }

    /** What flies up where a piece lands, faster from a larger cell. */
    Particles.Style dust(double cellSize) {
        return new Particles.Style("tictactoe/marks/" + dust, 60 + 1.5 * cellSize, 0, Math.PI, 60, 0.45, 4);
    }

    Particles.Style confetti() {
        return new Particles.Style("tictactoe/marks/" + confetti, 330, -Math.PI / 2, 1.7, 520, 0.9, 7);
    }
}
