package snapjaw.games.tictactoe.solver.line;

import java.util.Arrays;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.search.Budget;
import snapjaw.games.tictactoe.solver.search.Choice;
import snapjaw.games.tictactoe.solver.search.Score;
import snapjaw.games.tictactoe.solver.search.Searcher;
import snapjaw.games.tictactoe.solver.search.TranspositionTable;

/**
 * The playing engine for k in a row: a principal variation search that looks deeper the more
 * promising a move is. Blocking a four costs no depth, and answering a three little. It prunes, so
 * its wins are not proofs; {@link ThreatProver} gives those.
 */
public final class LineSearch implements Searcher {
    /** Room for the positions of a few searches of a second each. */
    private static final int TABLE_BYTES = 4 << 20;

    private static final int MAX_PLY = 100;

    /** Depth is counted in sixteenths of a ply. */
    private static final int PLY = 16;

    // The figures in the next five groups were tuned together by self-play.

    // The depth that a move uses up. A quiet one uses a ply.
    private static final int DEFENCE_COST = 8;
    private static final int THREE_COST = 6;
    private static final int FOUR_COST = 10;

    // The depth first withheld from a move: for coming late, and for each logit behind the best rank.
    private static final float LATENESS_CUT = 8.2f;
    private static final float RANK_GAP_CUT = 6.1f;
    private static final float DEFENCE_CUT_SHARE = 0.63f;
    private static final float BEST_LINE_CUT_SHARE = 0.75f;

    // Once a move that holds is known, the rest are dropped past this depth, or this many moves.
    private static final int LEAST_DEPTH = -29;
    private static final int FIRST_MOVES = 6;
    private static final int MOVES_PER_PLY = 3;

    // The points above or below beta at which a position isn't searched, and their growth with depth.
    private static final int SAFE_LEAD = 45;
    private static final int SAFE_LEAD_PER_PLY = 38;
    private static final int HOPELESS_LAG = 155;
    private static final int HOPELESS_LAG_PER_SQUARED_PLY = 110;

    // What earlier cutoffs add to a move's rank: on its point, at its ply, and after the same move.
    private static final int HISTORY_RANK = 360;
    private static final int KILLER_RANK = 100;
    private static final int REPLY_RANK = 50;

    private static final int HISTORY_LIMIT = 4096;
    private static final int HASH_MOVE_RANK = 100_000;

    /** A win or a loss that stands for this many depths is believed, and the search ends early. */
    private static final int PASSES_TO_CONFIRM = 3;

    private static final int ASPIRATION = 40;
    private static final float[] LOG = new float[1024];

    static {
        for (int i = 1; i < LOG.length; i++) {
            LOG[i] = (float) StrictMath.log(i);
        }
    }

    private final LineBoard board;
    private final Tactics tactics;
    private final TranspositionTable table;
    private final Moves[] moveLists = new Moves[MAX_PLY];
    private final int[] history = new int[2 * Points.COUNT];
    private final int[] killers = new int[MAX_PLY];
    private final int[] replies = new int[2 * Points.COUNT];
    private Budget budget = Budget.nodes(0);
    private int rootMove;
    private int rootScore;

    public LineSearch(LineBoard board, TranspositionTable table) {
        this.board = board;
        this.tactics = new Tactics(board);
        this.table = table;
        Arrays.setAll(moveLists, ply -> new Moves(board));
    }

    LineSearch(LineBoard board) {
        this(board, TranspositionTable.growingTo(TABLE_BYTES));
    }

    public LineSearch(Variant variant) {
        this(LineBoard.of(variant));
    }

    @Override
    public Choice search(Position position, int maxPlies, Budget limit) {
        board.load(position);
        return search(maxPlies, limit);
    }

    /** Searches the board as it stands. The cell is {@link Position#NO_CELL} if no move is legal. */
    public Choice search(int maxPlies, Budget limit) {
        budget = limit;
        Arrays.setAll(history, i -> history[i] / 2);
        int me = board.side();
        LineRule rule = board.rule();
        if (board.emptyCount() == rule.width() * rule.height()) {
            return new Choice(rule.height() / 2 * rule.width() + rule.width() / 2, 0);
        }
        if (board.count(me, Threats.FIVE) > 0) {
            return new Choice(board.cell(board.find(me, Threats.FIVE)), Score.WIN - 1);
        }
        rootMove = firstGuess();
        if (rootMove == Points.NONE) {
            return new Choice(Position.NO_CELL, 0);
        }
        if (board.count(me ^ 1, Threats.FIVE) > 0) {
            // There is no choice, so look only far enough for a rough score.
            int score = search(-Score.INFINITE, Score.INFINITE, Math.min(maxPlies, 3) * PLY, 1);
            return new Choice(board.cell(rootMove), budget.isSpent() ? 0 : score);
        }
        rootScore = board.evaluate();
        int decidedPasses = 0;
        for (int plies = 1; plies <= maxPlies && decidedPasses < PASSES_TO_CONFIRM && !budget.isSpent(); plies++) {
            deepen(plies * PLY);
            decidedPasses = Score.isDecided(rootScore) ? decidedPasses + 1 : 0;
        }
        return new Choice(board.cell(rootMove), rootScore);
    }

    /** The move to play should there be no time to search. */
    private int firstGuess() {
        int enemy = board.side() ^ 1;
        Moves moves = moveLists[0];
        moves.listAll();
        moves.rankByPromise();
        for (int i = 0; i < moves.size(); i++) {
            int urgency = Math.max(board.threat(enemy, moves.point(i)) - Threats.FOUR_THREE, 0);
            moves.setRank(i, moves.rank(i) + urgency * HASH_MOVE_RANK);
        }
        for (int i = 0; i < moves.size(); i++) {
            if (board.isAllowed(moves.pick(i))) {
                return moves.point(i);
            }
        }
        return Points.NONE;
    }

    private void deepen(int depth) {
        int margin = depth < 4 * PLY || Score.isDecided(rootScore) ? 2 * Score.INFINITE : ASPIRATION;
        int guess = rootScore;
        while (true) {
            int alpha = Math.max(guess - margin, -Score.INFINITE);
            int beta = Math.min(guess + margin, Score.INFINITE);
            guess = searchMoves(alpha, beta, depth, 0, rootMove);
            if (budget.isSpent()) {
                return;
            }
            rootScore = guess;
            if (guess > alpha && guess < beta) {
                return;
            }
            margin *= 2;
        }
    }

    private int search(int alpha, int beta, int depth, int ply) {
        if (budget.spend() || board.emptyCount() == 0) {
            return 0;
        }
        int plainWin = tactics.plainWin();
        if (plainWin != Tactics.NO_WIN) {
            return Score.WIN - ply - plainWin;
        }
        if (ply >= MAX_PLY - 1) {
            return board.evaluate();
        }
        if (board.count(board.side() ^ 1, Threats.FIVE) > 0) {
            return blockFour(alpha, beta, depth, ply);
        }
        if (depth <= 0) {
            return leaf(board.evaluate(), beta, ply);
        }
        if (alpha >= Score.WIN - ply - 5) {
            return alpha;
        }
        long entry = table.find(board.key());
        if (beta - alpha == 1) {
            int early = cutShort(entry, beta, depth, ply);
            if (early != Score.INFINITE) {
                return early;
            }
        }
        int hashMove = TranspositionTable.move(entry);
        // A position never searched before is unlikely to be on the best line.
        int kept = hashMove == Points.NONE && depth >= 4 * PLY ? depth - PLY : depth;
        return searchMoves(alpha, beta, kept, ply, hashMove);
    }

    private int blockFour(int alpha, int beta, int depth, int ply) {
        int enemy = board.side() ^ 1;
        int block = board.find(enemy, Threats.FIVE);
        if (board.count(enemy, Threats.FIVE) > 1 || !board.isAllowed(block)) {
            return ply + 2 - Score.WIN;
        }
        board.play(block);
        int score = -search(-beta, -alpha, depth, ply + 1);
        board.undo();
        return score;
    }

    private int leaf(int estimate, int beta, int ply) {
        int plies = estimate >= beta ? Tactics.NO_WIN : tactics.winByFours(budget);
        return plies == Tactics.NO_WIN ? estimate : Score.WIN - ply - plies;
    }

    /** A score that makes trying the moves needless, or {@link Score#INFINITE}. */
    private int cutShort(long entry, int beta, int depth, int ply) {
        int estimate = board.evaluate();
        if (TranspositionTable.settles(entry, beta, ply)) {
            estimate = TranspositionTable.score(entry, ply);
            if (TranspositionTable.depth(entry) >= depth || Score.isDecided(estimate)) {
                return estimate;
            }
        }
        if (Score.isDecided(beta)) {
            return Score.INFINITE;
        }
        if (estimate + HOPELESS_LAG + HOPELESS_LAG_PER_SQUARED_PLY * depth * depth / (PLY * PLY) < beta) {
            return leaf(estimate, beta, ply);
        }
        if (estimate < beta || isThreatened()) {
            return Score.INFINITE;
        }
        if (estimate - SAFE_LEAD - SAFE_LEAD_PER_PLY * depth / PLY >= beta) {
            return estimate;
        }
        if (depth >= 3 * PLY && board.moveBefore(1) != Points.NONE) {
            board.pass();
            int score = -search(-beta, 1 - beta, depth - 4 * PLY - depth / 4, ply + 1);
            board.undo();
            if (score >= beta) {
                return Score.isDecided(score) ? beta : score;
            }
        }
        return Score.INFINITE;
    }

    private boolean isThreatened() {
        int enemy = board.side() ^ 1;
        if (board.count(enemy, Threats.OPEN_FOUR) == 0) {
            return false;
        }
        board.pass();
        boolean real = !board.isRestricted(enemy) || tactics.plainWin() != Tactics.NO_WIN;
        board.undo();
        return real;
    }

    private int searchMoves(int floor, int beta, int depth, int ply, int hashMove) {
        boolean threatened = isThreatened();
        Moves moves = listMoves(ply, threatened);
        int topRank = rank(moves, ply, hashMove);
        int alpha = floor;
        int best = ply + 4 - Score.WIN;
        int bestMove = hashMove;
        for (int i = 0; i < moves.size() && alpha < beta; i++) {
            int point = moves.pick(i);
            if (!board.isAllowed(point)) {
                continue;
            }
            int full = depth - cost(point, threatened);
            float cut = i == 0 ? 0 : cut(i, depth, topRank - moves.rank(i));
            cut *= threatened ? DEFENCE_CUT_SHARE : 1;
            boolean late = full - cut < LEAST_DEPTH || i > FIRST_MOVES + MOVES_PER_PLY * depth / PLY;
            if (late && ply > 0 && best > -Score.DECIDED) {
                break;
            }
            cut *= beta - floor > 1 ? BEST_LINE_CUT_SHARE : 1;
            int score = searchMove(point, i == 0, alpha, beta, full, (int) cut, ply);
            if (budget.isSpent()) {
                return 0;
            }
            best = Math.max(best, score);
            if (score > alpha) {
                alpha = score;
                bestMove = point;
                rootMove = ply == 0 ? point : rootMove;
            }
            if (score >= beta) {
                learnFromCutoff(moves, i, depth, ply);
            }
        }
        table.store(board.key(), bestMove, depth, best, floor, beta, ply);
        return best;
    }

    private static float cut(int index, int depth, int rankGap) {
        return LOG[index + 1] * LOG[depth / PLY + 1] * LATENESS_CUT + Math.max(rankGap, 0) * RANK_GAP_CUT / 100;
    }

    private int cost(int point, boolean threatened) {
        int threat = board.threat(board.side(), point);
        if (threat >= Threats.FOUR) {
            return FOUR_COST;
        }
        if (threatened) {
            return DEFENCE_COST;
        }
        return threat >= Threats.THREE ? THREE_COST : PLY;
    }

    private int searchMove(int point, boolean first, int alpha, int beta, int depth, int cut, int ply) {
        board.play(point);
        int score = first ? Score.INFINITE : -search(-alpha - 1, -alpha, depth - cut, ply + 1);
        if (!first && score > alpha && cut > 0 && depth > 0) {
            score = -search(-alpha - 1, -alpha, depth, ply + 1);
        }
        if (first || (score > alpha && score < beta)) {
            score = -search(-beta, -alpha, depth, ply + 1);
        }
        board.undo();
        return score;
    }

    private Moves listMoves(int ply, boolean threatened) {
        Moves moves = moveLists[ply];
        if (threatened) {
            moves.listDefences();
        } else {
            moves.listNearStones();
        }
        moves.rankByPromise();
        return moves;
    }

    /** Adds what this search has learnt to the ranks, and returns the highest before the hash move. */
    private int rank(Moves moves, int ply, int hashMove) {
        int top = -HASH_MOVE_RANK;
        int sideStart = board.side() * Points.COUNT;
        int reply = replies[sideStart + board.moveBefore(1)];
        for (int i = 0; i < moves.size(); i++) {
            int point = moves.point(i);
            int rank = moves.rank(i) + history[sideStart + point] * HISTORY_RANK / HISTORY_LIMIT;
            rank += point == killers[ply] ? KILLER_RANK : 0;
            rank += point == reply ? REPLY_RANK : 0;
            top = Math.max(top, rank);
            moves.setRank(i, point == hashMove ? HASH_MOVE_RANK : rank);
        }
        return top;
    }

    private void learnFromCutoff(Moves moves, int index, int depth, int ply) {
        killers[ply] = moves.point(index);
        replies[board.side() * Points.COUNT + board.moveBefore(1)] = moves.point(index);
        int bonus = Math.min(depth * 4, HISTORY_LIMIT / 4);
        for (int i = 0; i <= index; i++) {
            int slot = board.side() * Points.COUNT + moves.point(i);
            history[slot] += (i == index ? bonus : -bonus) - history[slot] * bonus / HISTORY_LIMIT;
        }
    }
}
