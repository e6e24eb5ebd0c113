package snapjaw.games.jelly.view.adventure;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.course.Ground;
import snapjaw.games.jelly.model.gadgets.Happening;
import snapjaw.games.jelly.model.gadgets.Site;
import snapjaw.games.jelly.model.hero.Hero;
import snapjaw.games.jelly.model.soft.Blob;
import snapjaw.games.jelly.model.soft.Spot;
import snapjaw.games.jelly.view.gadgets.Brush;
import snapjaw.ui.art.Sprites;

/** What the hero leaves on the land: its shadow, the jam of a hard landing, and a trail when it is sticky or slick. */
final class Traces {
    private static final int MOST_STAINS = 60;
    private static final int STAIN_TICKS = 420;
    private static final int FADE_TICKS = 90;
    private static final double SMEAR_SPACING = 27;

    /** The shadow has faded away when the hero is this high. */
    private static final double SHADOW_REACH = 420;

    private static final double TOUCH_REACH = 2 * Hero.RADIUS;
    private static final Vec DOWN = new Vec(0, 1);

    /** A landing this hard leaves a stain. */
    private static final double SPLAT_STRENGTH = 0.55;

    private record Stain(String picture, Spot spot, int born) {}

    private final Deque<Stain> stains = new ArrayDeque<>();
    private final Site site;

    Traces(Site site) {
        this.site = site;
    }

    static void load(Sprites sprites) {
        Stream.of(
                        "hero/shadow",
                        "bits/splat-pink",
                        "bits/splat-gold",
                        "bits/splat-blue",
                        "bits/smear-gold",
                        "bits/smear-blue")
                .forEach(picture -> sprites.get("jelly/" + picture));
    }

    void tick(List<Happening> happenings) {
        stains.removeIf(stain -> site.ticks() - stain.born() > STAIN_TICKS);
        Hero hero = site.hero();
        if (site.isPopped() || hero.isWet() || hero.support().equals(Vec.ZERO)) {
            return;
        }
        boolean splatted = happenings.stream()
                .anyMatch(happening ->
                        happening.kind() == Happening.Kind.LANDED && happening.strength() > SPLAT_STRENGTH);
        switch (hero.form()) {
            case STICKY -> stain(splatted ? "splat-gold" : "smear-gold");
            case SLICK -> stain(splatted ? "splat-blue" : "smear-blue");
            case PLAIN -> {
                if (splatted) {
                    stain("splat-pink");
                }
            }
            case HEAVY, PUFFED -> {}
        }
    }

    private void stain(String picture) {
        // A gadget would move away from under its stain.
        surface(site.hero().centre(), site.hero().support().times(-TOUCH_REACH))
                .filter(spot -> spot.owner() instanceof Ground)
                .filter(spot -> stains.isEmpty() || stains.getLast().spot().at().distance(spot.at()) > SMEAR_SPACING)
                .ifPresent(spot -> stains.add(new Stain("jelly/bits/" + picture, spot, site.ticks())));
        if (stains.size() > MOST_STAINS) {
            stains.removeFirst();
        }
    }

    /** Goes over the ground. */
    void draw(Brush brush) {
        for (Stain stain : stains) {
            double left = (double) (stain.born() + STAIN_TICKS - site.ticks()) / FADE_TICKS;
            lay(brush, stain.picture(), stain.spot(), Math.min(1, left), 1);
        }
        if (!site.isPopped()) {
            Vec hero = site.hero().blob().node(Blob.RING, brush.blend());
            surface(hero, DOWN.times(SHADOW_REACH)).ifPresent(spot -> {
                double nearness = 1 - spot.at().distance(hero) / SHADOW_REACH;
                lay(brush, "jelly/hero/shadow", spot, nearness, 0.5 + 0.55 * nearness);
            });
        }
    }

    private Optional<Spot> surface(Vec from, Vec reach) {
        return site.world().firstSolid(from, from.plus(reach));
    }

    private static void lay(Brush brush, String picture, Spot spot, double opacity, double width) {
        if (brush.sees(spot.at(), Hero.RADIUS)) {
            double slope = spot.normal().angle() + Math.PI / 2;
            brush.g().setGlobalAlpha(opacity);
            brush.sprites()
                    .get(picture)
                    .draw(brush.g(), spot.at().x(), spot.at().y(), slope, width, 1);
            brush.g().setGlobalAlpha(1);
        }
    }
}
