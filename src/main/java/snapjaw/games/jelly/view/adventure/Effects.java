package snapjaw.games.jelly.view.adventure;

import java.util.List;
import java.util.stream.Stream;
import snapjaw.core.Ids;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.games.jelly.model.gadgets.Happening;
import snapjaw.games.jelly.model.hero.Form;
import snapjaw.games.jelly.model.hero.Hero;
import snapjaw.games.jelly.view.blob.Ink;
import snapjaw.ui.Arcade;
import snapjaw.ui.art.Particles;
import snapjaw.ui.art.Sprites;
import snapjaw.ui.audio.Audio;

/** Turns what happens in a course into sound, particles and shakes. */
final class Effects {
    private static final double UP = -Math.PI / 2;
    private static final Particles.Style DUST = new Particles.Style("jelly/bits/dust", 170, UP, 1.7, 60, 0.4, 3);
    private static final Particles.Style SPARKS =
            new Particles.Style("jelly/bits/spark", 380, UP, Math.PI, 250, 0.7, 5);
    private static final Particles.Style RUBBLE = new Particles.Style("jelly/bits/rock", 520, UP, 2.2, 1700, 0.9, 8);
    private static final Particles.Style SPRAY =
            new Particles.Style("jelly/bits/drop-blue", 560, UP, 0.7, 1700, 0.6, 2);
    private static final List<Particles.Style> CONFETTI =
            Stream.of("pink", "gold", "green").map(Ink::juice).toList();
    private static final Vec FEET = new Vec(0, Hero.RADIUS - 6);
    private static final int TRAIL_EVERY = 5;

    /** Berries picked within this many ticks of each other climb a scale. */
    private static final int STREAK_TICKS = 50;

    /** Machinery further off than this is heard faintly. */
    private static final double EARSHOT = 900;

    private final Particles particles = new Particles();
    private final Gait gait = new Gait();
    private final Arcade arcade;
    private final Camera camera;
    private final HeroView face;
    private int streak;
    private int lastBerry;

    Effects(Arcade arcade, Camera camera, HeroView face) {
        this.arcade = arcade;
        this.camera = camera;
        this.face = face;
    }

    static void load(Sprites sprites) {
        Stream.concat(Stream.of(DUST, SPARKS, RUBBLE, SPRAY), CONFETTI.stream())
                .forEach(style -> sprites.get(style.sprite()));
    }

    Particles particles() {
        return particles;
    }

    void tick(Adventure adventure, List<Happening> happenings) {
        particles.tick();
        // The hops that follow a win are silent, or they would go on under the result card.
        happenings.stream()
                .filter(happening -> !adventure.outcome().isOver() || happening.kind() == Happening.Kind.WON)
                .forEach(happening -> show(happening, adventure));
        if (!adventure.site().isPopped() && !adventure.outcome().isOver()) {
            gait.tick(adventure.hero()).ifPresent(arcade.audio()::play);
            leaveWake(adventure.hero(), adventure.site().ticks());
        }
    }

    private void leaveWake(Hero hero, int ticks) {
        boolean hurrying = hero.isSupported() && Math.abs(hero.blob().velocity().x()) > 330;
        if (hurrying && !hero.isWet() && ticks % TRAIL_EVERY == 0) {
            boolean slick = hero.form() == Form.SLICK;
            particles.burst(slick ? SPRAY : DUST, hero.centre().plus(slick ? Vec.ZERO : FEET), 1);
        }
    }

    private void show(Happening happening, Adventure adventure) {
        Audio audio = arcade.audio();
        Vec at = happening.at();
        Form form = adventure.hero().form();
        switch (happening.kind()) {
            case JUMPED -> burst(happening.strength() > 0.6 ? "leap" : "jump", DUST, at.plus(FEET), 3);
            case LANDED -> land(happening, form);
            case CHANGED_FORM -> audio.play("jelly/" + Ids.of(form));
            case BOUNCED -> cheer("bounce", at.plus(FEET), 4);
            case SPLASHED -> burst("splash", SPRAY, at, 4 + (int) (12 * happening.strength()));
            case SMASHED, TOPPLED -> {
                burst("smash", RUBBLE, at, 12);
                particles.burst(DUST, at, 8);
                shake(11);
            }
            case CRUMBLED -> burst("crumble", RUBBLE, at, 5);
            case SWITCHED -> burst("switch", SPARKS, at, 5);
            case DOOR_MOVED ->
                audio.play("jelly/door", at.distance(adventure.hero().centre()) < EARSHOT ? 1 : 0.4);
            case CHECKPOINT -> cheer("checkpoint", at.plus(new Vec(0, -54)), 10);
            case BERRY -> pick(at, adventure);
            case FRUIT -> {
                audio.playStep("jelly/fruit", 2 * (adventure.fruitCount() - 1));
                particles.burst(SPARKS, at, 14);
                face.react(HeroView.Mood.GLEE, 45);
            }
            case POPPED -> {
                burst("pop", Ink.juice("pink"), at, 20);
                shake(7);
            }
            case RETURNED -> burst("return", SPARKS, at, 8);
            case WON -> {
                burst("win", SPARKS, at.plus(new Vec(0, -90)), 24);
                CONFETTI.forEach(style -> particles.burst(style, at.plus(new Vec(0, -200)), 12));
                face.react(HeroView.Mood.GLEE, Integer.MAX_VALUE);
            }
        }
    }

    private void pick(Vec berry, Adventure adventure) {
        int now = adventure.site().ticks();
        streak = now - lastBerry < STREAK_TICKS ? streak + 1 : 0;
        lastBerry = now;
        arcade.audio().playStep("jelly/berry", streak);
        particles.burst(SPARKS, berry, 2);
        if (adventure.berryCount() == adventure.course().berries().size()) {
            cheer("last-berry", berry, 20);
        }
    }

    private void land(Happening landing, Form form) {
        arcade.audio().play(form == Form.HEAVY ? "jelly/slam" : "jelly/bump", 0.3 + 0.7 * landing.strength());
        particles.burst(DUST, landing.at().plus(FEET), 2 + (int) (6 * landing.strength()));
        if (form == Form.HEAVY) {
            shake(8 * landing.strength());
        } else if (landing.strength() > 0.75) {
            face.react(HeroView.Mood.STRAIN, 12);
        }
    }

    private void cheer(String sound, Vec at, int sparks) {
        burst(sound, SPARKS, at, sparks);
        face.react(HeroView.Mood.GLEE, 30);
    }

    private void burst(String sound, Particles.Style style, Vec at, int count) {
        arcade.audio().play("jelly/" + sound);
        particles.burst(style, at, count);
    }

    private void shake(double units) {
        if (!arcade.comfort().reducedMotion()) {
            camera.shake(units);
        }
    }
}
