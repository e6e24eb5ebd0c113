package snapjaw.games.tictactoe.bout;

import snapjaw.core.Require;
import snapjaw.games.tictactoe.model.Mark;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.model.Transcript;
import snapjaw.games.tictactoe.model.Variant;

/**
 * All that is chosen before "Fight!". It is also a replay's level. Seat 0 belongs to whoever starts.
 *
 * @param board a {@link Variant#id()}
 * @param left the player on the left, who is always a person
 * @param minutes on each clock, or 0 for no clocks
 */
public record Setup(
        int format, String board, boolean swap2, Contender left, Contender right, boolean leftStarts, int minutes) {
    public static final int FORMAT = 1;

    private static final int MOST_MINUTES = 60;

    public Setup {
        Require.format(format, FORMAT);
        Variant variant = Variant.parse(Require.present("board", board));
        Require.that("swap2", !swap2 || variant.hasGomokuBoard(), "tictactoe.refused.onlyGomoku");
        Require.that("left", !Require.present("left", left).computer(), "tictactoe.refused.person");
        Require.present("right", right);
        Require.range("minutes", minutes, 0, MOST_MINUTES);
    }

    /** A game with no clocks and no Swap2. */
    public static Setup of(Variant variant, Contender left, Contender right, boolean leftStarts) {
        return new Setup(FORMAT, variant.id(), false, left, right, leftStarts, 0);
    }

    public Variant variant() {
        return Variant.parse(board);
    }

    public int leftSeat() {
        return leftStarts ? 0 : 1;
    }

    public Contender at(int seat) {
        return seat == leftSeat() ? left : right;
    }

    /** The left player has the noughts, except in Gomoku, where they stand for Black and so always go first. */
    public Mark markOf(Side side) {
        return (leftStarts || variant().hasGomokuBoard() ? Mark.O : Mark.X).of(side);
    }

    /** The same players on the board of another game. */
    public Setup playing(Transcript game) {
        Contender rival =
                right.computer() ? right.animal().onLadder(game.variant()).asComputer() : right;
        return new Setup(FORMAT, game.variant().id(), game.swap2(), left, rival, leftStarts, minutes);
    }

    public Setup between(Contender newLeft, Contender newRight) {
        return new Setup(FORMAT, board, swap2, newLeft, newRight, leftStarts, minutes);
    }

    public Setup startedByLeft(boolean starts) {
        return new Setup(FORMAT, board, swap2, left, right, starts, minutes);
    }

    public Transcript emptyBoard() {
        return Transcript.of(variant(), swap2);
    }
}
