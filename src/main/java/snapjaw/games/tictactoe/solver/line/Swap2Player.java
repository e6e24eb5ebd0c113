package snapjaw.games.tictactoe.solver.line;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.solver.search.Budget;
import snapjaw.games.tictactoe.solver.search.Choice;
import snapjaw.games.tictactoe.solver.search.Searcher;

/** Plays the Swap2 opening: offers even positions, and takes the better side of uneven ones. */
public final class Swap2Player {
    private static final int OFFERS_TRIED = 16;
    private static final int SPREAD = 4;

    /** Within this score of even, neither side is worth taking. */
    private static final int EVEN = 40;

    private final LineBoard board;
    private final LineSearch search;

    /** The search must be on the same board. */
    public Swap2Player(LineBoard board, LineSearch search) {
        this.board = board;
        this.search = search;
    }

    public static Swap2Player at(Position position) {
        LineBoard board = LineBoard.of(position.variant());
        board.load(position);
        return new Swap2Player(board, new LineSearch(board));
    }

    /**
     * The cells to play on a board of no, three or five stones: three to open, one to take the second
     * side, two to hand the choice back, or none to take the first side. It plans for the time given, and stops
     * sooner if the whole budget runs out.
     */
    public List<Integer> answer(Budget whole, long millis, long seed) {
        int stones = board.rule().width() * board.rule().height() - board.emptyCount();
        if (stones == 0) {
            return evenOffer(3, whole, millis, seed);
        }
        Choice asSecond = search.search(Searcher.ANY_DEPTH, whole.shareMillis(millis / 2));
        if (stones == 3 && Math.abs(asSecond.score()) < EVEN) {
            return evenOffer(2, whole, millis / 2, seed);
        }
        return asSecond.score() < 0 ? List.of() : List.of(asSecond.cell());
    }

    private List<Integer> evenOffer(int stones, Budget whole, long millis, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Integer> best = List.of();
        int bestLead = Integer.MAX_VALUE;
        for (int i = 0; i < OFFERS_TRIED; i++) {
            List<Integer> offer = scatter(stones, random);
            // One share of the time is left over for the work between searches.
            Budget share = whole.shareMillis(millis / (OFFERS_TRIED + 1));
            int lead = Math.abs(search.search(Searcher.ANY_DEPTH, share).score());
            if (lead < bestLead) {
                best = offer;
                bestLead = lead;
            }
            offer.forEach(cell -> board.undo());
        }
        return best;
    }

    private List<Integer> scatter(int stones, SplittableRandom random) {
        List<Integer> cells = new ArrayList<>();
        int middle = Points.of(board.rule().width() / 2, board.rule().height() / 2);
        while (cells.size() < stones) {
            int across = random.nextInt(-SPREAD, SPREAD + 1);
            int point = middle + across + Points.STRIDE * random.nextInt(-SPREAD, SPREAD + 1);
            if (board.isEmpty(point)) {
                board.play(point);
                cells.add(board.cell(point));
            }
        }
        return cells;
    }
}
