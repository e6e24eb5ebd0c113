package snapjaw.bench.tictactoe;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import snapjaw.files.Json;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Puzzle;
import snapjaw.games.tictactoe.model.Transcript;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.Computer;
import snapjaw.games.tictactoe.solver.PuzzleJudge;
import snapjaw.games.tictactoe.solver.Rung;
import snapjaw.games.tictactoe.solver.line.LineSearch;
import snapjaw.games.tictactoe.solver.search.Budget;
import snapjaw.games.tictactoe.solver.search.Score;
import snapjaw.games.tictactoe.solver.search.Searcher;
import snapjaw.games.tictactoe.solver.ultimate.UltimateSearch;

/** Finds the "win in N" puzzles in games between computer opponents. Argument: the file to write. */
public final class PuzzleMaker {
    /** Twelve puzzles of one variant; each digit is one puzzle's number of moves. */
    private record Chapter(String id, Variant variant, int mostStones, String moves) {}

    private static final List<Chapter> CHAPTERS = List.of(
            new Chapter("four", Variant.custom(6, 6, 4), 22, "222333334445"),
            new Chapter("five", Variant.GOMOKU, 28, "223333333444"),
            new Chapter("nine", Variant.ULTIMATE, 60, "222222333333"),
            new Chapter("hunt", Variant.GOMOKU, 40, "444444444555"),
            new Chapter("maze", Variant.ULTIMATE, 60, "444444455555"),
            new Chapter("last", Variant.GOMOKU, 50, "555555555555"));

    private static final int LAST_POSITIONS = 16;
    private static final int SCOUT_NODES = 10_000;
    private static final int GLANCES = 8;
    private static final int TOP_GRADE = 5;

    private final Chapter chapter;
    private final Random random;
    private final Computer player;
    private final PuzzleJudge judge;
    private final Searcher scout;

    private PuzzleMaker(Chapter chapter) {
        this.chapter = chapter;
        random = new Random(chapter.id().hashCode());
        player = new Computer(chapter.variant(), Rung.AMATEUR, random);
        judge = new PuzzleJudge(chapter.variant());
        scout = chapter.variant().equals(Variant.ULTIMATE) ? new UltimateSearch() : new LineSearch(chapter.variant());
    }

    public static void main(String[] args) {
        List<Puzzle> all = new ArrayList<>();
        for (Chapter chapter : CHAPTERS) {
            PuzzleMaker maker = new PuzzleMaker(chapter);
            List<Puzzle> found = chapter.moves()
                    .chars()
                    .mapToObj(digit -> maker.find(digit - '0'))
                    .sorted(Comparator.comparing(Puzzle::moves).thenComparing(Puzzle::grade))
                    .toList();
            for (int i = 0; i < found.size(); i++) {
                Puzzle puzzle = found.get(i);
                all.add(new Puzzle(chapter.id() + "-" + (i + 1), puzzle.game(), puzzle.moves(), puzzle.grade()));
            }
            System.err.println(chapter.id());
        }
        Json.write(Path.of(args[0]), all);
    }

    /** Plays games until one holds a puzzle, so that no two come from the same game. */
    private Puzzle find(int moves) {
        while (true) {
            List<Integer> game = playGame();
            int last = Math.min(game.size() - 1, chapter.mostStones());
            for (int stones = last; stones > Math.max(5, game.size() - LAST_POSITIONS); stones--) {
                Optional<Puzzle> puzzle = puzzleAfter(game.subList(0, stones), moves);
                if (puzzle.isPresent()) {
                    return puzzle.get();
                }
            }
        }
    }

    private List<Integer> playGame() {
        List<Integer> cells = new ArrayList<>();
        Position position = Position.empty(chapter.variant());
        while (!position.isOver()) {
            List<Integer> legal = position.legalMoves();
            // On a small board the first side wins at once unless the start is careless.
            boolean careless = chapter.variant().line() == 4 && cells.size() < 6;
            cells.add(careless ? legal.get(random.nextInt(legal.size())) : player.choose(position, Budget.unlimited()));
            position = position.play(cells.getLast());
        }
        return cells;
    }

    private Optional<Puzzle> puzzleAfter(List<Integer> cells, int moves) {
        Position position = Position.after(chapter.variant(), cells);
        if (position.legalMoves().size() < 4
                || !seemsWon(position, moves)
                || !judge.shortestWin(position, moves).equals(Optional.of(moves))) {
            return Optional.empty();
        }
        List<Integer> keys = judge.keys(position, moves, 2);
        if (keys.size() > 1 || isForcedBlock(position, keys.getFirst())) {
            return Optional.empty();
        }
        int spotted = 0;
        for (int i = 0; i < GLANCES; i++) {
            spotted += player.choose(position, Budget.unlimited()) == keys.getFirst() ? 1 : 0;
        }
        // A grade for each move after the first, and one more if the key is easily missed.
        int grade = Math.min(TOP_GRADE, moves - 1 + (spotted < GLANCES / 2 ? 1 : 0));
        return Optional.of(
                new Puzzle("", Transcript.of(chapter.variant(), cells).format(), moves, grade));
    }

    /** A quick look, which spares the judge most positions. */
    private boolean seemsWon(Position position, int moves) {
        int score = scout.search(position, Searcher.ANY_DEPTH, Budget.nodes(SCOUT_NODES))
                .score();
        return score == Score.WIN - (2 * moves - 1);
    }

    private boolean isForcedBlock(Position position, int key) {
        return position.legalMoves().stream()
                .filter(cell -> cell != key)
                .allMatch(cell -> judge.shortestWin(position.play(cell), 1).isPresent());
    }
}
