package snapjaw.games.rope.model.cord;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Action;
import snapjaw.games.rope.model.Scene;

/** One tick as the player sees it. */
public record Frame(Scene scene, List<Strand> strands) {
    /** A cut for every whole rope that a stroke crosses, at the crossing. */
    public List<Action.Cut> cutsAcross(Vec from, Vec to) {
        return whole().flatMap(strand -> strand.crossing(from, to).stream()).toList();
    }

    /** A cut at the nearest point of any whole rope within {@code reach}, for click-to-cut. */
    public Optional<Action.Cut> cutNear(Vec point, double reach) {
        Optional<Action.Cut> best = Optional.empty();
        double nearest = reach;
        for (Strand strand : whole().toList()) {
            for (int i = 0; i < strand.size(); i++) {
                double distance = strand.point(i).distance(point);
                if (distance <= nearest) {
                    nearest = distance;
                    best = Optional.of(strand.cutAt(i));
                }
            }
        }
        return best;
    }

    /** The cord of a rope, while that is tied. */
    public Optional<Strand> cordOf(int line) {
        return whole().filter(strand -> strand.line() == line).findFirst();
    }

    private Stream<Strand> whole() {
        return strands.stream().filter(strand -> strand.piece() == Strand.Piece.WHOLE);
    }
}
