package snapjaw.games.tictactoe.solver.line;

import snapjaw.games.tictactoe.solver.search.Budget;

/** Finds wins that need no real search: those plain from the threats, and chains of fours. */
final class Tactics {
    /** What the methods return in place of a number of plies when they find no win. */
    static final int NO_WIN = 0;

    // The plies to the winning stone: now, after an open four, and after a fork that leads to one.
    private static final int BY_FIVE = 1;
    private static final int BY_OPEN_FOUR = 3;
    private static final int BY_FORK = 5;

    private static final int MAX_FOURS = 16;

    private final LineBoard board;
    private final Moves[] fours = new Moves[MAX_FOURS];

    Tactics(LineBoard board) {
        this.board = board;
        for (int i = 0; i < MAX_FOURS; i++) {
            fours[i] = new Moves(board);
        }
    }

    /** The plies in which the mover plainly wins, or {@link #NO_WIN}. */
    int plainWin() {
        int me = board.side();
        if (board.count(me, Threats.FIVE) > 0) {
            return BY_FIVE;
        }
        if (board.count(me ^ 1, Threats.FIVE) > 0) {
            return NO_WIN;
        }
        if (hasOpenFour()) {
            return BY_OPEN_FOUR;
        }
        boolean fork = board.count(me, Threats.FOUR_THREE) + board.count(me, Threats.DOUBLE_THREE) > 0;
        return fork && !board.isRestricted(me) && !canMakeFour(me ^ 1) ? BY_FORK : NO_WIN;
    }

    private boolean hasOpenFour() {
        int me = board.side();
        return board.count(me, Threats.OPEN_FOUR) > 0
                && (!board.isRestricted(me) || board.isAllowed(board.find(me, Threats.OPEN_FOUR)));
    }

    private boolean canMakeFour(int who) {
        return board.count(who, Threats.FOUR)
                        + board.count(who, Threats.FOUR_PLUS)
                        + board.count(who, Threats.FOUR_THREE)
                        + board.count(who, Threats.OPEN_FOUR)
                > 0;
    }

    /**
     * The plies in which the mover wins by making four after four, each built on the one before, or
     * {@link #NO_WIN}. Neither side may have a five to make.
     */
    int winByFours(Budget budget) {
        return chain(0, Points.NONE, budget);
    }

    private int chain(int length, int previous, Budget budget) {
        int me = board.side();
        // Against renju's Black, any four may win by landing on a forbidden point.
        int weakest = board.isRestricted(me ^ 1) ? Threats.FOUR : Threats.FOUR_PLUS;
        Moves moves = fours[length];
        moves.listThreats(weakest, Threats.FOUR_THREE);
        for (int i = 0; i < moves.size(); i++) {
            int point = moves.point(i);
            if (length == 0 || Points.inLine(point, previous, board.rule().reach())) {
                int plies = tryFour(point, length, budget);
                if (plies != NO_WIN) {
                    return plies;
                }
            }
        }
        return NO_WIN;
    }

    private int tryFour(int point, int length, Budget budget) {
        if (length + 1 >= MAX_FOURS || !board.isAllowed(point) || budget.spend()) {
            return NO_WIN;
        }
        int me = board.side();
        board.play(point);
        int block = board.find(me, Threats.FIVE);
        int plies = BY_OPEN_FOUR;
        if (board.count(me, Threats.FIVE) == 1 && board.isAllowed(block)) {
            board.play(block);
            int rest = afterBlock(point, length + 1, budget);
            plies = rest == NO_WIN ? NO_WIN : rest + 2;
            board.undo();
        }
        board.undo();
        return plies;
    }

    private int afterBlock(int previous, int length, Budget budget) {
        int me = board.side();
        int counters = board.count(me ^ 1, Threats.FIVE);
        if (counters == 0) {
            int plain = plainWin();
            return plain != NO_WIN ? plain : chain(length, previous, budget);
        }
        int forced = board.find(me ^ 1, Threats.FIVE);
        return counters == 1 && board.threat(me, forced) >= Threats.FOUR ? tryFour(forced, length, budget) : NO_WIN;
    }
}
