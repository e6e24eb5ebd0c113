package snapjaw.games.tictactoe;

import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import snapjaw.core.BadInputException;
import snapjaw.core.Daily;
import snapjaw.core.Message;
import snapjaw.core.Size;
import snapjaw.games.tictactoe.bout.Animal;
import snapjaw.games.tictactoe.bout.Bout;
import snapjaw.games.tictactoe.bout.Chapter;
import snapjaw.games.tictactoe.bout.Crowns;
import snapjaw.games.tictactoe.bout.Family;
import snapjaw.games.tictactoe.bout.Pasted;
import snapjaw.games.tictactoe.bout.Recording;
import snapjaw.games.tictactoe.bout.Shelf;
import snapjaw.games.tictactoe.model.Mark;
import snapjaw.games.tictactoe.model.Puzzle;
import snapjaw.games.tictactoe.model.Transcript;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.Puzzles;
import snapjaw.games.tictactoe.view.BoutScreen;
import snapjaw.games.tictactoe.view.Controls;
import snapjaw.games.tictactoe.view.PuzzleMap;
import snapjaw.games.tictactoe.view.PuzzleScreen;
import snapjaw.games.tictactoe.view.SetupScreen;
import snapjaw.games.tictactoe.view.arena.ArenaReplay;
import snapjaw.games.tictactoe.view.arena.Titles;
import snapjaw.store.Store;
import snapjaw.ui.Achievement;
import snapjaw.ui.Arcade;
import snapjaw.ui.Game;
import snapjaw.ui.PlayRequest;
import snapjaw.ui.ReplayKind;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.play.Control;
import snapjaw.ui.play.Remappable;

/** Tic-tac-toe and its family: Ultimate, Gomoku, and lines on any board. */
public final class TicTacToeGame implements Game, Remappable {
    private static final List<String> BOARDS =
            List.of("classic", "ultimate", "freestyle-15", "freestyle-20", "standard-15", "standard-20", "renju");
    private static final int LARGEST_SIDE_FOR_FOUR = 8;
    private static final int PUZZLES_A_CHAPTER = 12;

    @Override
    public String id() {
        return Shelf.GAME;
    }

    @Override
    public Screen home(Arcade arcade) {
        return new SetupScreen(arcade);
    }

    /** A level is a board, a puzzle, or a file with a position in it. */
    @Override
    public Function<Arcade, Screen> prepare(PlayRequest request) {
        Optional<Puzzle> puzzle = request.isClassic() ? Optional.empty() : Puzzles.find(request.level());
        if (puzzle.isPresent()) {
            return arcade -> PuzzleScreen.of(arcade, puzzle.get());
        }
        Pasted asked = gameFor(request);
        Transcript game = asked.game();
        return arcade -> {
            Shelf shelf = new Shelf(arcade.store());
            Bout bout = shelf.unfinished(game.variant())
                    .filter(saved -> request.seed().isEmpty() && game.moves().isEmpty())
                    .orElseGet(() -> asked.between(shelf.setup()));
            return new BoutScreen(arcade, bout, request.seedOrRandom());
        };
    }

    private static Pasted gameFor(PlayRequest request) {
        if (request.size().isPresent()) {
            Size size = request.size().get();
            if (!request.isClassic()) {
                throw new BadInputException(Message.verbatim("give a level or a board's size, not both"));
            }
            return empty(boardOf(size));
        }
        if (!request.isClassic() && new File(request.level()).isFile()) {
            return Pasted.parse(Pasted.textOf(Path.of(request.level())), Variant.CLASSIC, Mark.O);
        }
        return empty(Variant.parse(request.level()));
    }

    private static Pasted empty(Variant variant) {
        return new Pasted(Transcript.of(variant, false), Optional.empty());
    }

    private static Variant boardOf(Size size) {
        int shorter = Math.min(size.width(), size.height());
        return Variant.custom(size.width(), size.height(), lineFor(shorter));
    }

    /** Three in a row on the smallest boards, four up to 8x8, and five beyond. */
    private static int lineFor(int shorterSide) {
        if (shorterSide <= Variant.CLASSIC.width()) {
            return Variant.CLASSIC.line();
        }
        return shorterSide <= LARGEST_SIDE_FOR_FOUR ? 4 : Variant.GOMOKU.line();
    }

    @Override
    public Map<String, String> levels() {
        Map<String, String> names = new LinkedHashMap<>();
        BOARDS.forEach(id -> names.put(id, Titles.of(Variant.parse(id))));
        Puzzles.all().forEach(puzzle -> names.put(puzzle.id(), PuzzleMap.name(puzzle)));
        return names;
    }

    @Override
    public String progress(Store store) {
        return Text.of(
                "tictactoe.progress",
                new Shelf(store).crowns().crowns().size(),
                Chapter.solved(store),
                Puzzles.all().size());
    }

    @Override
    public Screen daily(Arcade arcade, Daily daily) {
        return PuzzleScreen.daily(arcade, daily);
    }

    @Override
    public List<Achievement> achievements() {
        return List.of(
                crown("first", Titles.portrait(Animal.DUCKLING), crown -> true),
                crown("perfect", Family.CLASSIC.picture(), beating(Animal.SNAPJAW, Family.CLASSIC)),
                crown("ultimate", Titles.portrait(Animal.OWL), beating(Animal.OWL, Family.ULTIMATE)),
                crown("gomoku", Titles.portrait(Animal.TIGER), beating(Animal.TIGER, Family.GOMOKU)),
                crown(
                        "renju",
                        "tictactoe/marks/forbidden",
                        crown -> crown.variant().equals(Variant.RENJU)),
                crown(
                        "champion",
                        Titles.portrait(Animal.SNAPJAW),
                        beating(Animal.SNAPJAW, Family.GOMOKU).or(beating(Animal.SNAPJAW, Family.ULTIMATE))),
                new Achievement("tictactoe.feat.dozen", "tictactoe/marks/hint", PUZZLES_A_CHAPTER, Chapter::solved),
                new Achievement(
                        "tictactoe.feat.puzzles",
                        "tictactoe/marks/crown",
                        Puzzles.all().size(),
                        Chapter::solved));
    }

    /** A stronger opponent counts too. */
    private static Predicate<Crowns.Crown> beating(Animal weakest, Family family) {
        return crown -> crown.animal().compareTo(weakest) >= 0 && Family.of(crown.variant()) == family;
    }

    private static Achievement crown(String key, String picture, Predicate<Crowns.Crown> wanted) {
        return new Achievement(
                "tictactoe.feat." + key,
                picture,
                1,
                store -> new Shelf(store)
                        .crowns().crowns().stream().filter(wanted).count());
    }

    @Override
    public ReplayKind<?, ?, ?, ?> replays() {
        return new ReplayKind<>(Recording.ENGINE, ArenaReplay::new, Optional.empty());
    }

    @Override
    public List<Object> commands() {
        return List.of(new TicTacToeCommand(), new GomokuCommand());
    }

    @Override
    public List<Control> controls() {
        return Controls.ALL;
    }
}
