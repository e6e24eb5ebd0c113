package snapjaw.games.tictactoe.model;

import snapjaw.core.Ids;
import snapjaw.core.Outcome;
import snapjaw.core.Rules;

/** A variant as a turn-based game. Won and lost are as seat 0 sees them. */
public record MatchRules(Variant variant) implements Rules<Match, Move> {
    @Override
    public Match apply(Match match, Move move) {
        return match.after(move);
    }

    @Override
    public Outcome outcome(Match match) {
        Position position = match.position();
        return position.winner()
                .map(side -> match.seatOf(side) == 0 ? Outcome.WON : Outcome.LOST)
                .orElseGet(() -> position.isOver() ? Outcome.DRAWN : Outcome.PLAYING);
    }

    @Override
    public Move parse(String text) {
        for (Move.Pick pick : Move.Pick.values()) {
            if (pick.name().equalsIgnoreCase(text)) {
                return pick;
            }
        }
        return new Move.Place(variant.parseCell(text));
    }

    @Override
    public String format(Move move) {
        return switch (move) {
            case Move.Place place -> variant.cellName(place.cell());
            case Move.Pick pick -> Ids.of(pick);
        };
    }
}
