package snapjaw.games.rope.view.look;

import java.util.Optional;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.Geometry;
import snapjaw.games.rope.model.Scenery;
import snapjaw.ui.art.Ease;

/** What passes through each world's distance now and then. It is small and pale, so that nobody takes it for a toy. */
final class Wildlife {
    /** Units beyond the stage's sides at which a flock turns up, out of sight in all but the widest windows. */
    private static final double WINGS = 260;

    /**
     * One of the appearances of something that comes again and again.
     *
     * @param progress from 0 to 1
     * @param luck from 0 to 1, and different each time
     */
    private record Visit(double progress, double luck) {
        /** Present for the last {@code lasts} seconds of {@code every}. */
        static Optional<Visit> at(double time, double every, double lasts) {
            double progress = 1 - (every - time % every) / lasts;
            double luck = (Math.floor(time / every) * Weather.GOLDEN + 0.3) % 1;
            return progress < 0 ? Optional.empty() : Optional.of(new Visit(progress, luck));
        }

        /** 1 to the right, or -1 to the left. */
        double way() {
            return luck < 0.5 ? 1 : -1;
        }

        /** A place across the stage, clear of the foliage at its sides. */
        double x() {
            return Field.WIDTH * (0.2 + 0.6 * luck);
        }
    }

    private Wildlife() {}

    static void draw(Easel easel, Scenery scenery) {
        if (easel.calm()) {
            return;
        }
        double time = easel.time();
        switch (scenery) {
            case MORNING -> Visit.at(time, 19, 18).ifPresent(visit -> flock(easel, visit, "life/bird", 3, 2.2));
            case MANGROVE -> Visit.at(time, 14, 13).ifPresent(visit -> flock(easel, visit, "life/dragonfly", 2, 11));
            case CAVE -> Visit.at(time, 13, 10).ifPresent(visit -> flock(easel, visit, "life/bat", 4, 4));
            case STORM -> Visit.at(time + 4, 8, 0.7).ifPresent(visit -> lightning(easel, visit));
            case SUNSET -> boat(easel);
            case NIGHT -> Visit.at(time + 3, 7, 1.1).ifPresent(visit -> comet(easel, visit));
        }
        Visit.at(time + 5, 9, 0.9).ifPresent(visit -> fish(easel, visit));
    }

    private static void flock(Easel easel, Visit visit, String kind, int count, double beatsPerSecond) {
        double lead = Field.WIDTH / 2 + visit.way() * (2 * visit.progress() - 1) * (Field.WIDTH / 2 + WINGS);
        double opacity = 0.7 * Math.min(1, 12 * Math.min(visit.progress(), 1 - visit.progress()));
        easel.faded(opacity, () -> {
            for (int i = 0; i < count; i++) {
                Vec at = new Vec(
                        lead - visit.way() * 56 * i,
                        130 + 150 * visit.luck() + 30 * (i % 2) + 16 * easel.wave(0.3, 2 * i));
                double size = 0.9 - 0.12 * i;
                double beat = 0.3 + 0.7 * easel.wave(beatsPerSecond, 2 * i);
                easel.put(kind + "-wing", at, 0, size * visit.way(), size * beat);
                easel.put(kind, at, 0, size * visit.way(), size);
            }
        });
    }

    /** One stroke that dies away. The sky itself never flashes. */
    private static void lightning(Easel easel, Visit visit) {
        easel.faded(
                0.8 * (1 - Ease.SMOOTH.at(visit.progress())),
                () -> easel.put("life/lightning", new Vec(visit.x(), 90)));
    }

    private static void boat(Easel easel) {
        Vec mooring = new Vec(770 + 14 * easel.wave(0.04, 0), Field.WATER - 3 + 1.5 * easel.wave(0.3, 1));
        easel.put("life/boat", mooring, 2.5 * easel.wave(0.25, 0), 0.8, 0.8);
    }

    private static void comet(Easel easel, Visit visit) {
        double degrees = 90 - 68 * visit.way();
        Vec at = new Vec(visit.x(), 70).plus(Geometry.heading(degrees).times(420 * visit.progress()));
        easel.faded(Math.sin(Math.PI * visit.progress()), () -> easel.put("life/comet", at, degrees));
    }

    private static void fish(Easel easel, Visit visit) {
        double along = 2 * visit.progress() - 1;
        Vec at = new Vec(visit.x() + 44 * along * visit.way(), Field.WATER + 22 - 62 * (1 - along * along));
        easel.faded(
                Math.min(0.85, 4 * (1 - Math.abs(along))),
                () -> easel.put("life/fish", at, 65 * along * visit.way(), 0.8 * visit.way(), 0.8));
    }
}
