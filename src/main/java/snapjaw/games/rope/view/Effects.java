package snapjaw.games.rope.view;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Fate;
import snapjaw.games.rope.model.RopeEvent;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.view.look.Easel;
import snapjaw.ui.Theme;
import snapjaw.ui.art.Ease;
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
    private static final Particles.Style CRUMBS = bits("chunk", 260, 1.2, 900, 0.5, 9);
    private static final Particles.Style LEAVES = bits("leaf", 220, 2, 260, 1, 6);
    private static final Particles.Style DUST = bits("cloud", 70, Math.PI, -30, 0.45, 1);
    private static final Particles.Style HEARTS = new Particles.Style("rope/croc/heart", 190, UP, 0.9, 20, 1.5, 0.2);
    private static final Particles.Style ANT = new Particles.Style("rope/ant-0", 220, UP, 0.7, 800, 1.4, 8);

    /** Stars taken in a row climb a major chord. */
    private static final int STEPS_PER_STAR = 2;

    private static final double FLASH_TICKS = 22;

    /** A ring that spreads and fades. */
    private record Flash(Vec at, int born, Color colour) {}

    private final List<Flash> flashes = new ArrayList<>();
    private final Audio audio;
    private final Particles particles = new Particles();
    private int now;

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
                particles.burst(GLINT, at, 3);
            }
            case RopeEvent.PegCaught caught -> both("rope/catch", LEAVES, at, 4);
            case RopeEvent.StarTaken star -> {
                audio.playStep("rope/star", STEPS_PER_STAR * (star.count() - 1));
                particles.burst(SPARKLES, at, 16);
                flashes.add(new Flash(at, now, Theme.GOLD));
            }
            case RopeEvent.StarExpired expired -> both("rope/fade", DUST, at, 5);
            case RopeEvent.BubbleEntered entered -> both("rope/bubble", GLINT, at, 4);
            case RopeEvent.BubblePopped popped -> {
                both("rope/pop", SUDS, at, 18);
                flashes.add(new Flash(at, now, Color.WHITE));
            }
            case RopeEvent.Puffed puff -> {
                double way = Math.toRadians(puff.angle());
                Particles.Style gust = new Particles.Style("rope/bits/cloud", 760, way, 0.24, 0, 0.5, 2);
                both("rope/puff", gust, at.plus(Vec.polar(way, 50)), 9);
            }
            case RopeEvent.Bounced bounced -> both("rope/bounce", DUST, at, 3);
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
            case RopeEvent.Thumped thump -> audio.play("rope/thump", thump.strength());
            case RopeEvent.JawMoved jaw -> audio.play(jaw.open() ? "rope/gape" : "rope/shut");
            case RopeEvent.Eaten eaten -> both("rope/bite", CRUMBS, at, 6);
            case RopeEvent.Splashed splash -> both("rope/splash", SPRAY, at, 30);
            case RopeEvent.Burst burst -> {
                both("rope/burst", CHUNKS, at, 14);
                particles.burst(LEAVES, at, 6);
            }
            case RopeEvent.Stolen stolen -> both("rope/steal", CRUMBS, at, 5);
            case RopeEvent.Won won -> particles.burst(HEARTS, at.plus(new Vec(0, -30)), 6);
            case RopeEvent.Lost lost -> audio.play("rope/sulk");
        }
    }

    private void both(String sound, Particles.Style style, Vec at, int count) {
        audio.play(sound);
        particles.burst(style, at, count);
    }

    void tick(Scene scene) {
        now++;
        flashes.removeIf(flash -> now - flash.born() >= FLASH_TICKS);
        particles.tick();
        for (Scene.FruitState fruit : scene.fruits()) {
            if (fruit.fate() == Fate.SUNK && fruit.age() > 45 && fruit.age() < 150 && fruit.age() % 10 == 0) {
                particles.burst(AIR, fruit.at(), 1);
            }
        }
    }

    void draw(Easel easel, double blend) {
        for (Flash flash : flashes) {
            double age = (now + blend - flash.born()) / FLASH_TICKS;
            double radius = 24 + 50 * Ease.OUT.at(age);
            GraphicsContext g = easel.g();
            g.setStroke(flash.colour());
            g.setLineWidth(9 * (1 - age) * (1 - age));
            g.strokeOval(flash.at().x() - radius, flash.at().y() - radius, 2 * radius, 2 * radius);
        }
        particles.draw(easel.g(), easel.sprites(), blend);
    }
}
