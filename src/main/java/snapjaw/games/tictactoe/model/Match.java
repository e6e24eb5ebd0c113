package snapjaw.games.tictactoe.model;

import java.util.List;
import snapjaw.core.BadInputException;

/**
 * A position, and who acts in it. The players sit in seats: 0 for the one who starts and 1 for the
 * other. In Swap2 the starter lays three stones, and sides are only picked afterwards.
 *
 * @param swapped whether seat 1 has the first side
 */
public record Match(Position position, Phase phase, boolean swapped) {
    /** The stages of Swap2, and then ordinary play. */
    public enum Phase {
        LAY_THREE,
        FIRST_PICK,
        LAY_TWO,
        SECOND_PICK,
        PLAY
    }

    public static Match start(Variant variant, boolean swap2) {
        if (swap2 && !variant.hasGomokuBoard()) {
            throw new BadInputException("tictactoe.refused.swap2", variant.id());
        }
        return new Match(Position.empty(variant), swap2 ? Phase.LAY_THREE : Phase.PLAY, false);
    }

    public int seatToAct() {
        return switch (phase) {
            case LAY_THREE, SECOND_PICK -> 0;
            case FIRST_PICK, LAY_TWO -> 1;
            case PLAY -> seatOf(position.toMove());
        };
    }

    public int seatOf(Side side) {
        return swapped ? side.other().index() : side.index();
    }

    public Side sideOf(int seat) {
        return seatOf(Side.FIRST) == seat ? Side.FIRST : Side.SECOND;
    }

    /** The decisions on offer; none when a stone is to be placed. */
    public List<Move.Pick> picks() {
        return switch (phase) {
            case FIRST_PICK -> List.of(Move.Pick.values());
            case SECOND_PICK -> List.of(Move.Pick.BLACK, Move.Pick.WHITE);
            case LAY_THREE, LAY_TWO, PLAY -> List.of();
        };
    }

    public Match after(Move move) {
        return switch (move) {
            case Move.Place place -> afterPlacing(place.cell());
            case Move.Pick pick -> afterPicking(pick);
        };
    }

    private Match afterPlacing(int cell) {
        if (!picks().isEmpty()) {
            throw new BadInputException("tictactoe.refused.pickFirst");
        }
        Position next = position.play(cell);
        if (phase == Phase.LAY_THREE && next.stoneCount() == 3) {
            return new Match(next, Phase.FIRST_PICK, false);
        }
        boolean laid = phase == Phase.LAY_TWO && next.stoneCount() == 5;
        return new Match(next, laid ? Phase.SECOND_PICK : phase, swapped);
    }

    private Match afterPicking(Move.Pick pick) {
        if (!picks().contains(pick)) {
            throw new BadInputException("tictactoe.refused.pick", position.stoneCount());
        }
        return pick == Move.Pick.TWO
                ? new Match(position, Phase.LAY_TWO, false)
                : new Match(position, Phase.PLAY, (pick == Move.Pick.BLACK) == (seatToAct() == 1));
    }
}
