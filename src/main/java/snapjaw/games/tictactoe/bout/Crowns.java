package snapjaw.games.tictactoe.bout;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snapjaw.core.Outcome;
import snapjaw.core.Require;
import snapjaw.games.tictactoe.model.Variant;

/** The computer opponents that a player has got the better of, without help. */
public record Crowns(int format, List<Crown> crowns) {
    static final int FORMAT = 1;
    static final Crowns NONE = new Crowns(FORMAT, List.of());

    /** An opponent, on the board with this {@link Variant#id()}. */
    public record Crown(String board, Animal animal) {
        public Variant variant() {
            return Variant.parse(board);
        }
    }

    public Crowns {
        Require.format(format, FORMAT);
        crowns = Require.list("crowns", crowns, Integer.MAX_VALUE);
    }

    /** What a finished game earns. Perfect can't be beaten, so against it a draw is enough. */
    public static Optional<Crown> earnedBy(Bout bout) {
        Setup setup = bout.setup();
        Animal rival = setup.right().animal();
        boolean perfect = setup.variant().equals(Variant.CLASSIC) && rival == Animal.SNAPJAW;
        boolean earned = bout.outcomeFor(setup.leftSeat()) == (perfect ? Outcome.DRAWN : Outcome.WON);
        return earned && setup.right().computer() && !bout.isAssisted()
                ? Optional.of(new Crown(setup.board(), rival))
                : Optional.empty();
    }

    public boolean has(Variant variant, Animal animal) {
        return crowns.contains(new Crown(variant.id(), animal));
    }

    Crowns with(Crown crown) {
        return new Crowns(
                FORMAT,
                Stream.concat(crowns.stream(), Stream.of(crown)).distinct().toList());
    }
}
