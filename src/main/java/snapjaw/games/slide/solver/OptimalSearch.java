package snapjaw.games.slide.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import snapjaw.core.Cancellation;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.Direction;
import snapjaw.games.slide.model.Grid;

/**
 * Finds a shortest solution by iterative deepening (IDA*). A position is dropped when the pattern
 * table says that it can't finish in time, as it stands or with its rows turned into columns.
 */
final class OptimalSearch {

    private static final int MAX_ONWARD = 4;

    private final Grid grid;
    private final PatternTable plain;
    private final PatternTable transposed;
    private final PatternTable.Scratch scratch = new PatternTable.Scratch();
    private final int[] asIs = new int[Batch.SLIDES];
    private final int[] turned = new int[Batch.SLIDES];

    /** For each slide, those that may follow it: all but the one that would take it back. */
    private final int[] onward = new int[Batch.SLIDES * MAX_ONWARD];

    private final int[] onwardCount = new int[Batch.SLIDES];
    private final List<Batch> batches = new ArrayList<>(List.of(new Batch()));
    private long positionsLeft;

    /** A search may be used again for other boards of its size, by one thread at a time. */
    OptimalSearch(Grid grid) {
        this.grid = grid;
        plain = Tables.of(grid);
        transposed = Tables.of(grid.transposed());
        for (int blank = 0; blank < grid.cells(); blank++) {
            // A slide from a cell to itself stands for the start, where every way is open.
            for (int previous = 0; previous < grid.cells(); previous++) {
                int slide = Batch.slide(blank, previous);
                asIs[slide] = slide;
                turned[slide] = Batch.slide(grid.transpose(blank), grid.transpose(previous));
                for (Direction direction : Direction.values()) {
                    int source = grid.source(blank, direction);
                    if (source >= 0 && source != previous) {
                        onward[slide * MAX_ONWARD + onwardCount[slide]++] = Batch.slide(source, blank);
                    }
                }
            }
        }
    }

    /** Searches for as long as it takes, telling {@code trying} each length before it is tried. */
    List<Direction> solve(Board board, IntConsumer trying) {
        return solve(board, Long.MAX_VALUE, trying).orElseThrow();
    }

    /** Gives up after looking at {@code maxPositions}. */
    Optional<List<Direction>> solve(Board board, long maxPositions, IntConsumer trying) {
        positionsLeft = maxPositions;
        // Every solution of a board has the same parity, so lengths go up in twos.
        for (int length = start(board); positionsLeft > 0; length += 2) {
            trying.accept(length);
            if (reaches(length)) {
                return Optional.of(path(length));
            }
        }
        return Optional.empty();
    }

    /** The shortest solution, given one solution and a length, of the same parity, that none can beat. */
    List<Direction> improve(Board board, List<Direction> known, int atLeast) {
        positionsLeft = Long.MAX_VALUE;
        for (int length = Math.max(start(board), atLeast); length < known.size(); length += 2) {
            if (reaches(length)) {
                return path(length);
            }
        }
        return known;
    }

    /** Returns the fewest slides that the tables allow. */
    private int start(Board board) {
        Batch root = batches.getFirst();
        root.slides[0] = Batch.slide(board.blank(), board.blank());
        return Math.max(plain.start(board, root.plain), transposed.start(board.transposed(), root.transposed));
    }

    private boolean reaches(int length) {
        while (batches.size() <= length) {
            batches.add(new Batch());
        }
        batches.getFirst().revive(1);
        return descend(0, length);
    }

    private boolean descend(int depth, int length) {
        Batch parents = batches.get(depth);
        if (depth == length) {
            return parents.size > 0;
        }
        Cancellation.check();
        Batch children = batches.get(depth + 1);
        int slidesLeft = length - depth - 1;
        for (int first = 0; first < parents.size && positionsLeft > 0; first += Batch.PARENTS) {
            expand(parents, first, children);
            positionsLeft -= children.size;
            plain.sift(children, parents.plain, children.plain, asIs, slidesLeft, scratch);
            transposed.sift(children, parents.transposed, children.transposed, turned, slidesLeft, scratch);
            if (descend(depth + 1, length)) {
                return true;
            }
        }
        return false;
    }

    private void expand(Batch parents, int first, Batch children) {
        int count = 0;
        for (int i = first; i < Math.min(parents.size, first + Batch.PARENTS); i++) {
            int parent = parents.alive[i];
            int slide = parents.slides[parent];
            // Writing four and keeping some is quicker than a loop whose length can't be predicted.
            for (int k = 0; k < MAX_ONWARD; k++) {
                children.parent[count + k] = parent;
                children.slides[count + k] = onward[slide * MAX_ONWARD + k];
            }
            count += onwardCount[slide];
        }
        children.revive(count);
    }

    private List<Direction> path(int length) {
        List<Direction> backwards = new ArrayList<>();
        int position = batches.get(length).alive[0];
        for (int depth = length; depth > 0; depth--) {
            Batch batch = batches.get(depth);
            int slide = batch.slides[position];
            backwards.add(Direction.between(grid, Batch.from(slide), Batch.to(slide)));
            position = batch.parent[position];
        }
        return List.copyOf(backwards.reversed());
    }
}
