package snapjaw.games.slide.model;

import java.util.List;
import snapjaw.core.BadInputException;
import snapjaw.core.Engine;
import snapjaw.core.Outcome;
import snapjaw.core.Rules;
import snapjaw.core.Turns;

/** Push tiles into the blank until every one is home. */
public final class SlideRules implements Rules<Position, Move> {
    public static final String GAME = "slide";
    public static final Engine<Puzzle, Turns.Input, Move, Turns<Position, Move>> ENGINE = Turns.engine(
            GAME, 1, Puzzle.class, puzzle -> new Turns<>(new SlideRules(), puzzle.start(), Position::fingerprint));

    @Override
    public Position apply(Position position, Move move) {
        return position.after(move);
    }

    @Override
    public Outcome outcome(Position position) {
        return position.board().isSolved() ? Outcome.WON : Outcome.PLAYING;
    }

    @Override
    public Move parse(String text) {
        List<Move> moves = Move.parseAll(text);
        if (moves.size() != 1) {
            throw new BadInputException("slide.refuse.moves", moves.size());
        }
        return moves.getFirst();
    }

    @Override
    public String format(Move move) {
        return move.toString();
    }
}
