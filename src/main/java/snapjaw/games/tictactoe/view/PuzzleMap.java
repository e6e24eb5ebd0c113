package snapjaw.games.tictactoe.view;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.games.tictactoe.bout.Chapter;
import snapjaw.games.tictactoe.bout.Shelf;
import snapjaw.games.tictactoe.model.Puzzle;
import snapjaw.games.tictactoe.solver.Puzzles;
import snapjaw.games.tictactoe.view.arena.Motif;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.play.LevelMap;

/** The trail of puzzles, a chapter at a time. */
public final class PuzzleMap {
    private PuzzleMap() {}

    static Screen of(Arcade arcade) {
        List<LevelMap.World> worlds = Stream.of(Chapter.values())
                .map(chapter -> new LevelMap.World(
                        title(chapter),
                        Motif.NOUGHTS.backdrop(chapter.defender()),
                        chapter.starsNeeded(),
                        chapter.puzzles().stream()
                                .map(puzzle -> new LevelMap.Stop(puzzle.id(), name(puzzle)))
                                .toList()))
                .toList();
        Button duel = Buttons.plain(
                "tictactoe.duel", FontAwesomeSolid.FIST_RAISED, () -> arcade.show(new SetupScreen(arcade)));
        return new LevelMap(
                arcade,
                Shelf.GAME,
                worlds,
                id -> arcade.show(PuzzleScreen.of(arcade, Puzzles.find(id).orElseThrow())),
                List.of(duel));
    }

    public static String name(Puzzle puzzle) {
        return Text.of("tictactoe.level." + puzzle.id());
    }

    private static String title(Chapter chapter) {
        return Text.of("tictactoe.chapter." + chapter.id());
    }
}
