package snapjaw.games.slide.model;

import java.util.ArrayList;
import java.util.List;

/** How long each part of a solve took: each board of a relay, or else each row or column as it was first settled. */
public final class Splits {
    private Splits() {}

    /** In milliseconds, which add up to the clock's reading at the last move. The attempt must be won. */
    public static List<Long> of(Attempt attempt) {
        Position position = attempt.puzzle().start();
        boolean relay = !position.waiting().isEmpty();
        Settled farthest = Settled.of(position.board());
        List<Move> moves = attempt.moves();
        List<Long> splits = new ArrayList<>();
        long began = 0;
        for (int i = 0; i < moves.size(); i++) {
            Position next = position.after(moves.get(i));
            Settled settled = farthest.max(Settled.of(next.board()));
            boolean partDone =
                    relay ? next.waiting().size() < position.waiting().size() : !settled.equals(farthest);
            if (partDone || i == moves.size() - 1) {
                splits.add(attempt.millisAt(i) - began);
                began = attempt.millisAt(i);
            }
            position = next;
            farthest = settled;
        }
        return splits;
    }
}
