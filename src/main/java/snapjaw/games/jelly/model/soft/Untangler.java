package snapjaw.games.jelly.model.soft;

import java.util.List;
import snapjaw.core.Vec;

/**
 * Frees blobs whose rings have crossed. Left alone, the circles would hold each other on the wrong
 * side for good. Both blobs are pressed back from a line between them, and spring out from there.
 */
final class Untangler {
    /** Blobs further apart than this many times their two radii cannot overlap, however flat. */
    private static final double REACH = 1.45;

    private Untangler() {}

    static void separate(List<Blob> blobs) {
        for (int i = 0; i < blobs.size(); i++) {
            Blob first = blobs.get(i);
            Vec centre = first.centre();
            for (int j = 0; j < i; j++) {
                Blob second = blobs.get(j);
                double reach = (first.radius() + second.radius()) * REACH;
                Vec between = second.centre().minus(centre);
                if (between.dot(between) < reach * reach && (pokes(first, second) || pokes(second, first))) {
                    part(first, second);
                }
            }
        }
    }

    private static boolean pokes(Blob blob, Blob into) {
        Vec centre = into.centre();
        double reach = into.radius() * REACH;
        for (int i = 0; i < Blob.RING; i++) {
            Vec offset = blob.node(i).minus(centre);
            if (offset.dot(offset) < reach * reach && into.encloses(blob.node(i))) {
                return true;
            }
        }
        return false;
    }

    private static void part(Blob first, Blob second) {
        Vec between = second.centre().minus(first.centre());
        Vec across = between.length() < 1e-3 ? new Vec(0, -1) : between.unit();
        Vec line = first.centre().towards(second.centre(), first.radius() / (first.radius() + second.radius()));
        first.pressBehind(line.minus(across.times(first.radius() * Blob.SKIN)), across);
        second.pressBehind(line.plus(across.times(second.radius() * Blob.SKIN)), across.times(-1));
    }
}
