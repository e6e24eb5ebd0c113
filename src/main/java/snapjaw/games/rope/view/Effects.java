package snapjaw.games.rope.view;

import snapjaw.core.Vec;
import snapjaw.games.rope.model.Fate;
import snapjaw.games.rope.model.RopeEvent;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.view.look.Easel;
import snapjaw.ui.art.Particles;
import snapjaw.ui.audio.Audio;

/** Turns what happened into sound and flying bits. */
final class Effects {
    private static final double UP = -Math.PI / 2;
    private static final Particles.Style FIBRES = bits("fibre", 190, Math.PI, 500, 0.55, 12);
    private static final Particles.Style SPARKLES = bits("sparkle", 260, Math.PI, 60, 0.6, 5);
    private static final Particles.Style GLINT = bits("sparkle", 70, Math.PI, 0, 0.25, 6);
    private static final Particles.Style SPRAY = bits("drop", 470, 0.55, 1100, 0.85, 0);
    private static final Particles.Style SUDS = bits("drop", 280, Math.PI, 350, 0.4, 0);
    private static final Particles.Style AIR = bits("drop", 40, 0.7, -50, 0.7, 0);
    private static final Particles.Style CHUNKS = bits("chunk", 400, 2, 900, 1.1, 9);
    private static final Particles.Style SLICES = bits("slice", 380, 1.3, 900, 1.4, 7);
    private static final Particles.Style CRUMBS = bits("chunk", 260, 1.2, 900, 0.5, 9);
    private static final Particles.Style LEAVES = bits("leaf", 220, 2, 260, 1, 6);
    private static final Particles.Style DUST = bits("cloud", 70, Math.PI, -30, 0.45, 1);
    private static final Particles.Style HEARTS = new Particles.Style("rope/croc/heart", 190, UP, 0.9, 20, 1.5, 0.2);
    private static final Particles.Style ANT = new Particles.Style("rope/ant-0", 220, UP, 0.7, 800, 1.4, 8);

    /** Stars taken in a row climb a major chord. */
    private static final int STEPS_PER_STAR = 2;

    /** A thump harder than this, from 0 to 1, jolts the stage. */
    private static final double HARD = 0.5;

    private final Flashes flashes = new Flashes();
    private final Audio audio;
    private final Particles particles = new Particles();

    Effects(Audio audio) {
        this.audio = audio;
    }

    private static Particles.Style bits(
            String sprite, double speed, double spread, double gravity, double seconds, double spin) {
        return new Particles.Style("rope/bits/" + sprite, speed, UP, spread, gravity, seconds, spin);
    }

    void show(RopeEvent event) {
        Vec at = event.at();
        switch (event) {
            case RopeEvent.RopeCut cut -> {
                both(cut.elastic() ? "rope/twang" : "rope/cut", FIBRES, at, 9);
                flashes.add(Flashes.Kind.SLASH, at);
            }
            case RopeEvent.PegCaught caught -> both("rope/catch", LEAVES, at, 4);
            case RopeEvent.StarTaken star -> {
                audio.playStep("rope/star", STEPS_PER_STAR * (star.count() - 1));
                particles.burst(SPARKLES, at, 16);
                flashes.add(Flashes.Kind.GOLD_RING, at);
            }
            case RopeEvent.StarExpired expired -> both("rope/fade", DUST, at, 5);
            case RopeEvent.BubbleEntered entered -> both("rope/bubble", GLINT, at, 4);
            case RopeEvent.BubblePopped popped -> {
                both("rope/pop", SUDS, at, 18);
                flashes.add(Flashes.Kind.WHITE_RING, at);
            }
            case RopeEvent.Puffed puff -> {
                double way = Math.toRadians(puff.angle());
                Particles.Style gust = new Particles.Style("rope/bits/cloud", 760, way, 0.24, 0, 0.5, 2);
                both("rope/puff", gust, at.plus(Vec.polar(way, 50)), 9);
            }
            case RopeEvent.Bounced bounced -> {
                both("rope/bounce", DUST, at, 3);
                flashes.add(Flashes.Kind.POW, at);
            }
            case RopeEvent.Teleported trip -> {
                both("rope/portal", GLINT, at, 6);
                particles.burst(SPARKLES, trip.exit(), 8);
            }
            case RopeEvent.GravityFlipped flip -> both("rope/gravity", SPARKLES, at, 8);
            case RopeEvent.ThornsSwitched switched -> audio.play("rope/thorns", switched.out() ? 1 : 0.5);
            case RopeEvent.Slid slid -> audio.play("rope/slide");
            case RopeEvent.Wound wound -> audio.play("rope/winch");
            case RopeEvent.AntStarted started -> audio.play("rope/ant");
            case RopeEvent.AntDropped dropped -> both("rope/ant", ANT, at, 1);
            case RopeEvent.Thumped thump -> thump(at, thump.strength());
            case RopeEvent.JawMoved jaw -> audio.play(jaw.open() ? "rope/gape" : "rope/shut");
            case RopeEvent.Eaten eaten -> {
                both("rope/bite", CRUMBS, at, 10);
                flashes.jolt(5);
            }
            case RopeEvent.Splashed splash -> {
                both("rope/splash", SPRAY, at, 22);
                flashes.add(Flashes.Kind.SPLASH, at);
            }
            case RopeEvent.Burst burst -> burst(at);
            case RopeEvent.Stolen stolen -> both("rope/steal", CRUMBS, at, 5);
            case RopeEvent.Won won -> particles.burst(HEARTS, at.plus(new Vec(0, -30)), 6);
            case RopeEvent.Lost lost -> audio.play("rope/sulk");
        }
    }

    private void burst(Vec at) {
        both("rope/burst", CHUNKS, at, 10);
        particles.burst(SLICES, at, 4);
        particles.burst(LEAVES, at, 6);
        flashes.add(Flashes.Kind.POW, at);
        flashes.jolt(10);
    }

    private void thump(Vec at, double strength) {
        audio.play("rope/thump", strength);
        if (strength > HARD) {
            particles.burst(DUST, at, 4);
            flashes.jolt(6 * strength);
        }
    }

    private void both(String sound, Particles.Style style, Vec at, int count) {
        audio.play(sound);
        particles.burst(style, at, count);
    }

    void tick(Scene scene) {
        flashes.tick();
        particles.tick();
        for (Scene.FruitState fruit : scene.fruits()) {
            if (fruit.fate() == Fate.SUNK && fruit.age() > 45 && fruit.age() < 150 && fruit.age() % 10 == 0) {
                particles.burst(AIR, fruit.at(), 1);
            }
        }
    }

    double dip(double blend) {
        return flashes.dip(blend);
    }

    void draw(Easel easel, double blend) {
        flashes.draw(easel, blend);
        particles.draw(easel.g(), easel.sprites(), blend);
    }
}
