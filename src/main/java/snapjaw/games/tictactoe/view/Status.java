package snapjaw.games.tictactoe.view;

import snapjaw.games.tictactoe.bout.Bout;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.view.arena.Titles;
import snapjaw.ui.Text;

/** The status line: whose turn it is, the win or the draw. */
final class Status {
    private static final int SWAP2_FIRST_STONES = 3;
    private static final int SWAP2_ALL_STONES = 5;

    private Status() {}

    static String of(Bout bout) {
        String actor = Titles.name(bout.toAct());
        if (bout.winningSeat().isPresent()) {
            String winner = Titles.name(bout.setup().at(bout.winningSeat().getAsInt()));
            return Text.of(bout.outOfTime() ? "tictactoe.status.onTime" : "tictactoe.status.won", winner);
        }
        if (bout.isOver()) {
            return Text.of("tictactoe.status.draw");
        }
        if (bout.toAct().computer()) {
            return Text.of("tictactoe.status.thinking", actor);
        }
        Position position = bout.match().position();
        boolean free = Integer.bitCount(position.playableBoards()) > 1;
        return switch (bout.match().phase()) {
            case LAY_THREE -> Text.of("tictactoe.status.lay", actor, position.stoneCount() + 1, SWAP2_FIRST_STONES);
            case LAY_TWO -> Text.of("tictactoe.status.lay", actor, position.stoneCount() + 1, SWAP2_ALL_STONES);
            case FIRST_PICK, SECOND_PICK -> Text.of("tictactoe.status.pick", actor);
            case PLAY -> Text.of(free ? "tictactoe.status.free" : "tictactoe.status.turn", actor);
        };
    }
}
