package snapjaw.games.tictactoe.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import snapjaw.games.tictactoe.model.Grid;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.line.LineBoard;
import snapjaw.games.tictactoe.solver.line.LineRule;
import snapjaw.games.tictactoe.solver.line.LineSearch;
import snapjaw.games.tictactoe.solver.line.Swap2Player;
import snapjaw.games.tictactoe.solver.line.Weights;
import snapjaw.games.tictactoe.solver.search.Budget;
import snapjaw.games.tictactoe.solver.search.Searcher;
import snapjaw.games.tictactoe.solver.search.TranspositionTable;

/** One game as a manager sees it: stones that are ours or theirs, in the order they came. */
final class Brain {
    /** Whose a point is. In a continuous game, the stones of finished lines are nobody's. */
    enum Owner {
        US,
        THEM,
        NOBODY
    }

    private static final int MIN_SIDE = 5;
    private static final Pattern POINT = Pattern.compile("(\\d{1,4})\\s*,\\s*(\\d{1,4})");

    private record Engine(LineRule rule, int tableBytes, LineBoard board, LineSearch search) {}

    private final int width;
    private final int height;
    private final Info info;
    private final Map<Integer, Owner> stones = new LinkedHashMap<>();
    private @Nullable Engine engine;

    Brain(int width, int height, Info info) {
        if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > Variant.MAX_SIDE) {
            throw new Refusal("the board's sides must be " + MIN_SIDE + " to " + Variant.MAX_SIDE + " points");
        }
        this.width = width;
        this.height = height;
        this.info = info;
    }

    /** The cell that text such as {@code 7,8} names. */
    int parse(String point) {
        Matcher parts = POINT.matcher(point.strip());
        if (parts.matches()) {
            int x = Integer.parseInt(parts.group(1));
            int y = Integer.parseInt(parts.group(2));
            if (x < width && y < height) {
                return y * width + x;
            }
        }
        throw new Refusal("expected a point from 0,0 to " + format(width * height - 1));
    }

    String format(int cell) {
        return cell % width + "," + cell / width;
    }

    void put(int cell, Owner owner) {
        if (stones.putIfAbsent(cell, owner) != null) {
            throw new Refusal(format(cell) + " is already taken");
        }
    }

    void takeBack(int cell) {
        if (stones.remove(cell) == null) {
            throw new Refusal("there is no stone on " + format(cell));
        }
    }

    void replaceStones(Map<Integer, Owner> replacement) {
        stones.clear();
        stones.putAll(replacement);
    }

    /** Chooses a move and makes it. */
    int move(Budget budget) {
        int cell = loadedEngine().search().search(Searcher.ANY_DEPTH, budget).cell();
        if (cell == Position.NO_CELL) {
            throw new Refusal("no legal move is left");
        }
        put(cell, Owner.US);
        return cell;
    }

    /** The answer to a Swap2 opening of no, three or five stones: cells to play, or none to swap. */
    List<Integer> swap2(List<Integer> opening, Budget budget, long millis) {
        if (!List.of(0, 3, 5).contains(opening.size())) {
            throw new Refusal("a Swap2 opening has 0, 3 or 5 stones, not " + opening.size());
        }
        stones.clear();
        for (int i = 0; i < opening.size(); i++) {
            put(opening.get(i), i % 2 == 0 ? Owner.THEM : Owner.US);
        }
        Engine loaded = loadedEngine();
        List<Integer> answer =
                new Swap2Player(loaded.board(), loaded.search()).answer(budget, millis, System.nanoTime());
        if (answer.isEmpty()) {
            stones.replaceAll((cell, owner) -> owner == Owner.US ? Owner.THEM : Owner.US);
        }
        for (int i = 0; i < answer.size(); i++) {
            put(answer.get(i), i % 2 == 0 ? Owner.US : Owner.THEM);
        }
        return answer;
    }

    private Engine loadedEngine() {
        LineRule rule = info.rule(width, height);
        int tableBytes = info.tableBytes();
        if (engine == null || !engine.rule().equals(rule) || engine.tableBytes() != tableBytes) {
            LineBoard board = new LineBoard(rule, Weights.trained());
            engine = new Engine(rule, tableBytes, board, new LineSearch(board, TranspositionTable.ofSize(tableBytes)));
        }
        LineBoard board = engine.board();
        Side us = count(Owner.US) < count(Owner.THEM) ? Side.SECOND : Side.FIRST;
        board.clear();
        stones.forEach((cell, owner) -> board.add(
                cell,
                switch (owner) {
                    case US -> us.stone();
                    case THEM -> us.other().stone();
                    case NOBODY -> Grid.WALL;
                }));
        board.giveTurnTo(us);
        return engine;
    }

    private long count(Owner owner) {
        return stones.values().stream().filter(owner::equals).count();
    }
}
