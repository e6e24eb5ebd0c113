package snapjaw;

import java.util.List;
import snapjaw.games.jelly.JellyGame;
import snapjaw.games.rope.RopeGame;
import snapjaw.games.runner.RunnerGame;
import snapjaw.games.slide.SlideGame;
import snapjaw.games.tictactoe.TicTacToeGame;
import snapjaw.ui.Game;

/** The one list of games, in the lobby's order. A new game is one package and one line here. */
public final class Games {
    private Games() {}

    public static List<Game> all() {
        return List.of(new RopeGame(), new JellyGame(), new RunnerGame(), new SlideGame(), new TicTacToeGame());
    }
}
