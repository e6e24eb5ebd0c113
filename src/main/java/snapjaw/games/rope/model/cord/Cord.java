package snapjaw.games.rope.model.cord;

import java.util.List;
import org.jbox2d.dynamics.World;
import org.jspecify.annotations.Nullable;
import snapjaw.games.rope.model.Pose;
import snapjaw.games.rope.model.Scene;

/** The look of one rope: whole while it is tied, then two dangling halves. */
final class Cord {
    /** Halves shorter than this, in units, are not kept. */
    private static final double SHORTEST = 8;

    /** A load that moves this far in a tick has gone through a portal, and takes its half along. */
    private static final double LEAP = 45;

    private final World tips;
    private final int line;
    private @Nullable Chain whole;
    private @Nullable Stub upper;
    private @Nullable Stub lower;

    Cord(World tips, int line) {
        this.tips = tips;
        this.line = line;
    }

    /** Takes up the shape that a strand had at an earlier tick. */
    void resume(Strand strand, Scene.LineState state) {
        switch (strand.piece()) {
            case WHOLE -> whole = Chain.along(strand, 0, 1, state.length());
            case UPPER -> upper = stub(strand, 0, 1, state.cutAt() * state.length());
            case LOWER -> lower = stub(strand, 0, 1, (1 - state.cutAt()) * state.length());
        }
    }

    /** Ties, splits or drops the cord to match the rules. Call it before the tips move. */
    void follow(Scene.LineState state, Pose load, boolean upwards) {
        if (state.status() == Scene.Status.TIED && whole == null) {
            whole = new Chain(Catenary.between(state.anchor(), state.end(), state.length(), upwards), state.length());
        } else if (state.status() != Scene.Status.TIED && whole != null) {
            if (state.status() == Scene.Status.CUT) {
                Strand strand = whole.strand(line, Strand.Piece.WHOLE);
                upper = stub(strand, 0, state.cutAt(), state.cutAt() * state.length());
                lower = stub(strand, 1, state.cutAt(), (1 - state.cutAt()) * state.length());
            }
            whole = null;
        }
        if (upper != null) {
            upper.follow(state.anchor());
        }
        if (lower != null) {
            followLoad(lower, load, (1 - state.cutAt()) * state.length());
        }
    }

    private void followLoad(Stub stub, Pose load, double length) {
        if (!load.active()) {
            stub.remove(tips);
            lower = null;
        } else if (stub.held().distance(load.at()) > LEAP) {
            stub.remove(tips);
            lower = new Stub(tips, new Chain(List.of(load.at(), load.at()), length), load.at(), length);
        } else {
            stub.follow(load.at());
        }
    }

    private @Nullable Stub stub(Strand strand, double from, double to, double length) {
        return length < SHORTEST
                ? null
                : new Stub(tips, Chain.along(strand, from, to, length), strand.along(from), length);
    }

    void step(Scene.LineState state, boolean upwards, List<Strand> strands) {
        if (whole != null) {
            whole.step(state.anchor(), state.end(), state.length(), upwards);
            strands.add(whole.strand(line, Strand.Piece.WHOLE));
        }
        if (upper != null) {
            strands.add(upper.step(line, Strand.Piece.UPPER, upwards));
        }
        if (lower != null) {
            strands.add(lower.step(line, Strand.Piece.LOWER, upwards));
        }
    }
}
