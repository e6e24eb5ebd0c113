package snapjaw.bench.tictactoe;

import java.util.SplittableRandom;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.solver.search.Budget;
import snapjaw.games.tictactoe.solver.ultimate.UltimateBoard;

/** The Ultimate baseline: textbook UCT with random playouts, on the engine's own fast board. */
final class PlainUct {
    private static final double EXPLORATION = Math.sqrt(2);
    private static final int MAX_NODES = 4_000_000;

    private final UltimateBoard board = new UltimateBoard();
    private final SplittableRandom random = new SplittableRandom(1);
    private final int[] list = new int[UltimateBoard.MOVES];

    // The tree, by node. Points are for the side that made the node's move.
    private final byte[] move = new byte[MAX_NODES];
    private final byte[] childCount = new byte[MAX_NODES];
    private final int[] firstChild = new int[MAX_NODES];
    private final int[] visits = new int[MAX_NODES];
    private final float[] points = new float[MAX_NODES];
    private int nodes;

    int choose(Position position, Budget budget) {
        board.load(position);
        nodes = 0;
        addNode(0);
        expand(0);
        while (!budget.spend() && nodes < MAX_NODES - UltimateBoard.MOVES) {
            visit(0);
        }
        int best = firstChild[0];
        for (int child = best; child < firstChild[0] + childCount[0]; child++) {
            best = visits[child] > visits[best] ? child : best;
        }
        return UltimateBoard.cell(move[best]);
    }

    private float visit(int node) {
        if (visits[node] == 1 && childCount[node] == 0 && !board.isLost()) {
            expand(node);
        }
        float result;
        if (childCount[node] == 0) {
            result = playOut();
        } else {
            int child = select(node);
            board.play(move[child]);
            result = 1 - visit(child);
            board.undo(move[child]);
        }
        visits[node]++;
        points[node] += result;
        return result;
    }

    private int select(int node) {
        double logVisits = Math.log(visits[node]);
        int best = 0;
        double bestBound = -1;
        for (int child = firstChild[node]; child < firstChild[node] + childCount[node]; child++) {
            if (visits[child] == 0) {
                return child;
            }
            double bound = points[child] / visits[child] + EXPLORATION * Math.sqrt(logVisits / visits[child]);
            if (bound > bestBound) {
                best = child;
                bestBound = bound;
            }
        }
        return best;
    }

    /** The points for the side that has just moved, after random play to the end. */
    private float playOut() {
        if (board.isLost()) {
            return 1;
        }
        int count = board.listMoves(list);
        if (count == 0) {
            return 0.5f;
        }
        int chosen = list[random.nextInt(count)];
        board.play(chosen);
        float result = 1 - playOut();
        board.undo(chosen);
        return result;
    }

    private void expand(int node) {
        int count = board.listMoves(list);
        firstChild[node] = nodes;
        childCount[node] = (byte) count;
        for (int i = 0; i < count; i++) {
            addNode(list[i]);
        }
    }

    private void addNode(int withMove) {
        move[nodes] = (byte) withMove;
        childCount[nodes] = 0;
        visits[nodes] = 0;
        points[nodes++] = 0;
    }
}
