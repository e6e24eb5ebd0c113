package snapjaw.games.tictactoe.bout;

import snapjaw.core.Checksum;
import snapjaw.core.Engine;
import snapjaw.core.Turns;
import snapjaw.games.tictactoe.model.Match;
import snapjaw.games.tictactoe.model.MatchRules;
import snapjaw.games.tictactoe.model.Move;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Side;

/** Games as replays. */
public final class Recording {
    private static final int RULES_VERSION = 1;

    public static final Engine<Setup, Turns.Input, Move, Turns<Match, Move>> ENGINE = Turns.engine(
            Shelf.GAME,
            RULES_VERSION,
            Setup.class,
            setup -> new Turns<>(
                    new MatchRules(setup.variant()),
                    Match.start(setup.variant(), setup.swap2()),
                    Recording::fingerprint));

    private Recording() {}

    private static long fingerprint(Match match) {
        Checksum sum = new Checksum().add(match.swapped());
        Position position = match.position();
        for (int cell = 0; cell < position.variant().cellCount(); cell++) {
            sum.add((long) position.owner(cell).map(Side::index).orElse(-1));
        }
        return sum.value();
    }
}
