package snapjaw.games.tictactoe.solver.ultimate;

import snapjaw.games.tictactoe.model.Ultimate;
import snapjaw.games.tictactoe.solver.search.Score;

/**
 * Judges an Ultimate position. Each small board has a chance of going to each side, worked out for
 * every way it can stand; a line of boards is worth the product of its three chances.
 */
final class BoardOdds {
    /** How often a side gets to play its best square in a board, rather than any. */
    private static final double FREEDOM = 0.53;

    /** What a chance keeps of its worth for each move that it lies ahead. */
    private static final float PATIENCE = 0.85f;

    /** How far the board to be played in counts as the mover's turn there. */
    private static final float TURN_SHARE = 0.74f;

    /** The pull towards an even score while neither side's lines are worth much. */
    private static final float DRAW_WEIGHT = 0.44f;

    // What a free move adds to the mover's lead, and what being sent to one board takes off.
    private static final float FREE_MOVE = 0.24f;
    private static final float BOUND_MOVE = 0.075f;

    /** The points of {@link Score} in a lead of 1. */
    private static final float SCALE = 500;

    private static final int STATES = 19_683;
    private static final int[] TERNARY = new int[Ultimate.ALL + 1];

    static {
        for (int mask = 1; mask <= Ultimate.ALL; mask++) {
            TERNARY[mask] = 3 * TERNARY[mask >> 1] + (mask & 1);
        }
    }

    /** By state: a side's chance of taking the board, when it may be anyone's turn there. */
    private final float[] chance = new float[STATES];

    /** By state: the same when the side plays there next, and when its opponent does. */
    private final float[] movingFirst = new float[STATES];

    private final float[] movingSecond = new float[STATES];

    private final float[] own = new float[Ultimate.BOARDS];
    private final float[] enemy = new float[Ultimate.BOARDS];

    BoardOdds() {
        // Fuller boards first, since a board's chances follow from theirs.
        for (int taken = Ultimate.ALL; taken >= 0; taken--) {
            for (int mine = taken; ; mine = (mine - 1) & taken) {
                workOut(mine, taken & ~mine);
                if (mine == 0) {
                    break;
                }
            }
        }
    }

    private static int state(int mine, int theirs) {
        return TERNARY[mine] + 2 * TERNARY[theirs];
    }

    private void workOut(int mine, int theirs) {
        int state = state(mine, theirs);
        int free = Ultimate.ALL & ~(mine | theirs);
        if (free == 0 || Ultimate.lineIn(mine) != 0 || Ultimate.lineIn(theirs) != 0) {
            chance[state] = Ultimate.lineIn(mine) != 0 ? 1 : 0;
            return;
        }
        double best = 0;
        double worst = 1;
        double afterMine = 0;
        double afterTheirs = 0;
        for (int squares = free; squares != 0; squares &= squares - 1) {
            int square = Integer.lowestOneBit(squares);
            best = Math.max(best, chance[state(mine | square, theirs)]);
            worst = Math.min(worst, chance[state(mine, theirs | square)]);
            afterMine += chance[state(mine | square, theirs)] / Integer.bitCount(free);
            afterTheirs += chance[state(mine, theirs | square)] / Integer.bitCount(free);
        }
        movingFirst[state] = (float) (FREEDOM * best + (1 - FREEDOM) * afterMine);
        movingSecond[state] = (float) (FREEDOM * worst + (1 - FREEDOM) * afterTheirs);
        chance[state] = (movingFirst[state] + movingSecond[state]) / 2 * PATIENCE;
    }

    /** The static {@link Score} for the side to move. */
    int evaluate(UltimateBoard board) {
        int me = board.side();
        for (int i = 0; i < Ultimate.BOARDS; i++) {
            own[i] = chance[state(board.squares(me, i), board.squares(me ^ 1, i))];
            enemy[i] = chance[state(board.squares(me ^ 1, i), board.squares(me, i))];
        }
        int playable = board.playable();
        boolean free = Integer.bitCount(playable) > 1;
        if (!free) {
            int i = Integer.numberOfTrailingZeros(playable);
            int mine = board.squares(me, i);
            int theirs = board.squares(me ^ 1, i);
            own[i] += TURN_SHARE * (movingFirst[state(mine, theirs)] - own[i]);
            enemy[i] += TURN_SHARE * (movingSecond[state(theirs, mine)] - enemy[i]);
        }
        float mine = lines(own);
        float theirs = lines(enemy);
        return (int) (SCALE * ((mine - theirs) / (mine + theirs + DRAW_WEIGHT) + (free ? FREE_MOVE : -BOUND_MOVE)));
    }

    private static float lines(float[] p) {
        return p[4] * (p[0] * p[8] + p[1] * p[7] + p[2] * p[6] + p[3] * p[5])
                + p[0] * (p[1] * p[2] + p[3] * p[6])
                + p[8] * (p[2] * p[5] + p[6] * p[7]);
    }
}
