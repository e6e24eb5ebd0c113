package snapjaw.games.tictactoe.solver.ultimate;

import java.util.Arrays;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.solver.search.Budget;
import snapjaw.games.tictactoe.solver.search.Choice;
import snapjaw.games.tictactoe.solver.search.Score;
import snapjaw.games.tictactoe.solver.search.Searcher;
import snapjaw.games.tictactoe.solver.search.TranspositionTable;

/** The playing engine for Ultimate: alpha-beta over {@link BoardOdds}, with late moves cut short. */
public final class UltimateSearch implements Searcher {
    private static final int TABLE_BYTES = 4 << 20;
    private static final int MOVE_BITS = 7;
    private static final int MOVE_MASK = (1 << MOVE_BITS) - 1;
    private static final int HASH_MOVE_RANK = 1 << 20;

    /** A position this far above beta for each ply left is not searched. */
    private static final int SAFE_LEAD = 29;

    /** Moves after this many are searched less deeply at first. */
    private static final int EARLY_MOVES = 5;

    private final UltimateBoard board = new UltimateBoard();
    private final BoardOdds odds = new BoardOdds();
    private final TranspositionTable table = TranspositionTable.growingTo(TABLE_BYTES);
    private final int[][] moveLists = new int[UltimateBoard.MOVES + 1][UltimateBoard.MOVES];
    private Budget budget = Budget.nodes(0);
    private int rootMove;

    @Override
    public Choice search(Position position, int maxPlies, Budget limit) {
        board.load(position);
        budget = limit;
        board.listMoves(moveLists[0]);
        rootMove = moveLists[0][0];
        int score = odds.evaluate(board);
        int deepest = Math.min(maxPlies, board.emptyCount());
        for (int plies = 1; plies <= deepest && !Score.isDecided(score) && !limit.isSpent(); plies++) {
            int found = searchMoves(-Score.INFINITE, Score.INFINITE, plies, 0, rootMove);
            score = limit.isSpent() ? score : found;
        }
        return new Choice(UltimateBoard.cell(rootMove), score);
    }

    private int search(int alpha, int beta, int depth, int ply) {
        if (board.isLost()) {
            return ply - Score.WIN;
        }
        if (budget.spend() || board.playable() == 0) {
            return 0;
        }
        if (board.hasWinningMove()) {
            return Score.WIN - ply - 1;
        }
        int estimate = odds.evaluate(board);
        boolean narrow = beta - alpha == 1;
        if (depth <= 0 || (narrow && !Score.isDecided(beta) && estimate - SAFE_LEAD * depth >= beta)) {
            return estimate;
        }
        long entry = table.find(board.key());
        if (narrow && TranspositionTable.depth(entry) >= depth && TranspositionTable.settles(entry, beta, ply)) {
            return TranspositionTable.score(entry, ply);
        }
        int hashMove = entry == TranspositionTable.MISS ? -1 : TranspositionTable.move(entry);
        return searchMoves(alpha, beta, depth, ply, hashMove);
    }

    private int searchMoves(int floor, int beta, int depth, int ply, int hashMove) {
        int[] moves = moveLists[ply];
        int count = listInOrder(moves, depth, hashMove);
        int alpha = floor;
        int best = -Score.INFINITE;
        int bestMove = moves[0] & MOVE_MASK;
        for (int i = 0; i < count && alpha < beta; i++) {
            int move = moves[i] & MOVE_MASK;
            int cut = i < EARLY_MOVES ? 0 : Math.min((depth - 1) / 2, 2);
            board.play(move);
            int score = i == 0 ? Score.INFINITE : -search(-alpha - 1, -alpha, depth - 1 - cut, ply + 1);
            if (i == 0 || (score > alpha && (cut > 0 || score < beta))) {
                score = -search(-beta, -alpha, depth - 1, ply + 1);
            }
            board.undo(move);
            if (budget.isSpent()) {
                return 0;
            }
            best = Math.max(best, score);
            if (score > alpha) {
                alpha = score;
                bestMove = move;
                rootMove = ply == 0 ? move : rootMove;
            }
        }
        table.store(board.key(), bestMove, depth, best, floor, beta, ply);
        return best;
    }

    /** Lists the moves, best first, each under what it leaves the opponent. Returns how many. */
    private int listInOrder(int[] moves, int depth, int hashMove) {
        int count = board.listMoves(moves);
        for (int i = 0; i < count; i++) {
            int move = moves[i];
            int reply = move == hashMove ? -HASH_MOVE_RANK : replyScore(move, depth);
            moves[i] = (reply << MOVE_BITS) | move;
        }
        Arrays.sort(moves, 0, count);
        return count;
    }

    private int replyScore(int move, int depth) {
        if (depth == 1) {
            return (board.takesBoard(move) ? -2 : 0) + (board.isClosed(move % 9) ? 1 : 0);
        }
        board.play(move);
        int score = board.playable() == 0 ? 0 : odds.evaluate(board);
        board.undo(move);
        return score;
    }
}
