package snapjaw.games.slide.model;

import java.util.List;
import snapjaw.core.BadInputException;
import snapjaw.core.Outcome;
import snapjaw.core.Rules;

/** Push tiles into the blank until every one is home. */
public final class SlideRules implements Rules<Board, Move> {
    @Override
    public Board apply(Board board, Move move) {
        return board.after(move);
    }

    @Override
    public Outcome outcome(Board board) {
        return board.isSolved() ? Outcome.WON : Outcome.PLAYING;
    }

    @Override
    public Move parse(String text) {
        List<Move> moves = Move.parseAll(text);
        if (moves.size() != 1) {
            throw new BadInputException("expected one move, such as U or L2, but found " + moves.size());
        }
        return moves.getFirst();
    }

    @Override
    public String format(Move move) {
        return move.toString();
    }
}
