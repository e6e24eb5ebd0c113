package snapjaw.bench.tictactoe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.line.LineSearch;
import snapjaw.games.tictactoe.solver.search.Budget;
import snapjaw.games.tictactoe.solver.search.Choice;
import snapjaw.games.tictactoe.solver.search.Score;
import snapjaw.games.tictactoe.solver.search.Searcher;

/**
 * Prints games of the Gomoku engine against itself, a line each, as {@code cell:score} moves.
 *
 * <p>Arguments: the seed, the number of games, and the nodes for each move.
 */
public final class SelfPlay {
    /** Games start with this many random moves. */
    static final int OPENING_MOVES = 5;

    private static final int OPENING_NODES = 1_000;
    private static final int EVEN = 120;
    private static final int MAX_MOVES = 90;

    /** A game ends once the side to move sees a win this close. */
    private static final int PLAIN_WIN = Score.WIN - 7;

    private SelfPlay() {}

    public static void main(String[] args) {
        Random random = new Random(Long.parseLong(args[0]));
        Searcher engine = new LineSearch(Variant.GOMOKU);
        for (int game = 0; game < Integer.parseInt(args[1]); game++) {
            System.out.println(play(engine, evenOpening(engine, random), Long.parseLong(args[2])).stream()
                    .map(move -> move.cell() + ":" + move.score())
                    .collect(Collectors.joining(" ")));
        }
    }

    static List<Choice> parse(String game) {
        return Arrays.stream(game.split(" ", -1))
                .map(move -> move.split(":", -1))
                .map(move -> new Choice(Integer.parseInt(move[0]), Integer.parseInt(move[1])))
                .toList();
    }

    /** Lopsided games end too soon to teach much. */
    static List<Integer> evenOpening(Searcher engine, Random random) {
        while (true) {
            List<Integer> cells = opening(random);
            Position position = Position.after(Variant.GOMOKU, cells);
            if (Math.abs(engine.search(position, Searcher.ANY_DEPTH, Budget.nodes(OPENING_NODES))
                            .score())
                    < EVEN) {
                return cells;
            }
        }
    }

    /** A few stones scattered around one spot. */
    private static List<Integer> opening(Random random) {
        int x = random.nextInt(3, 12);
        int y = random.nextInt(3, 12);
        List<Integer> cells = new ArrayList<>();
        while (cells.size() < OPENING_MOVES) {
            int cell = Variant.GOMOKU.cell(x + random.nextInt(-3, 4), y + random.nextInt(-3, 4));
            if (!cells.contains(cell)) {
                cells.add(cell);
            }
        }
        return cells;
    }

    private static List<Choice> play(Searcher engine, List<Integer> opening, long nodes) {
        List<Choice> game = new ArrayList<>();
        opening.forEach(cell -> game.add(new Choice(cell, 0)));
        Position position = Position.after(Variant.GOMOKU, opening);
        while (game.size() < MAX_MOVES && game.getLast().score() < PLAIN_WIN && !position.isOver()) {
            game.add(engine.search(position, Searcher.ANY_DEPTH, Budget.nodes(nodes)));
            position = position.play(game.getLast().cell());
        }
        return game;
    }
}
