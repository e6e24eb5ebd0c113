package snapjaw.games.runner.view;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snapjaw.core.Outcome;
import snapjaw.core.Vec;
import snapjaw.games.runner.model.Biome;
import snapjaw.games.runner.model.Body;
import snapjaw.games.runner.model.Body.Stance;
import snapjaw.games.runner.model.Flight;
import snapjaw.games.runner.model.Power;
import snapjaw.games.runner.model.Powers;
import snapjaw.games.runner.model.RunnerEvent;
import snapjaw.games.runner.model.RunnerEvent.Moment;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Treat;
import snapjaw.ui.Text;
import snapjaw.ui.Theme;
import snapjaw.ui.art.Ease;
import snapjaw.ui.art.Particles;
import snapjaw.ui.art.Particles.Style;
import snapjaw.ui.art.Sprites;

/** Turns what happens into particles, floating words and a shake of the screen. */
final class Effects {
    private static final double UP = -Math.PI / 2;
    private static final double ALL_ROUND = Math.PI;
    private static final Style DUST = new Style("runner/bits/dust", 110, UP - 0.7, 0.7, -60, 0.42, 3);
    private static final Style PUFF = new Style("runner/bits/dust", 240, UP, 1.6, 260, 0.4, 4);
    private static final Style SPARKLE = new Style("runner/bits/sparkle", 240, 0, ALL_ROUND, 0, 0.3, 6);
    private static final Style SHOWER = new Style("runner/bits/sparkle", 560, 0, ALL_ROUND, 200, 0.6, 6);
    private static final Style STARS = new Style("runner/bits/star", 620, UP + 0.6, 1, 1300, 0.7, 9);
    private static final Style HEARTS = new Style("runner/bits/heart", 520, UP + 0.9, 0.7, -300, 0.7, 1);
    private static final Style SPLASH = new Style("runner/bits/drop", 720, UP, 0.5, 1700, 0.8, 1);
    private static final Style SWEAT = new Style("runner/bits/drop", 330, UP + 0.7, 0.3, 900, 0.45, 1);
    private static final Style EMBERS = new Style("runner/bits/ember", 640, UP, 0.6, 1500, 0.7, 8);
    private static final List<Style> CONFETTI = Stream.of("pink", "blue", "gold")
            .map(colour -> new Style("runner/bits/confetti-" + colour, 950, UP + 0.2, 0.7, 800, 2, 12))
            .toList();

    private static final int WORD_TICKS = 45;
    private static final int RING_TICKS = 14;

    /** Words stand this many units ahead of a giant, whose face they would cover. */
    private static final double PAST_A_GIANT = 170;

    /** Words that float up from over the runner. */
    private record Word(String text, Color colour, Vec at, int born) {}

    private record Ring(Vec at, double size, int born) {}

    private final Sprites sprites;
    private final RunnerSimulation simulation;
    private final Particles particles = new Particles();
    private final Deque<Word> words = new ArrayDeque<>();
    private final Deque<Ring> rings = new ArrayDeque<>();
    private double shake;
    private double lastHeight;
    private int now;

    Effects(Sprites sprites, RunnerSimulation simulation) {
        this.sprites = sprites;
        this.simulation = simulation;
    }

    void tick(List<RunnerEvent> events) {
        now++;
        shake *= 0.84;
        particles.tick();
        words.removeIf(word -> now - word.born() >= WORD_TICKS);
        rings.removeIf(ring -> now - ring.born() >= RING_TICKS);
        events.forEach(this::show);
        if (simulation.outcome() == Outcome.PLAYING && simulation.flight() == null) {
            leaveTrail();
        }
    }

    private void show(RunnerEvent event) {
        switch (event) {
            case Moment moment -> show(moment);
            case RunnerEvent.Collected got -> show(got.treat(), got.at());
            case RunnerEvent.Empowered started -> {
                say(Names.words("power", started.power()), Theme.GOLD);
                rings.add(new Ring(simulation.body().centre(), 3.5, now));
            }
            case RunnerEvent.Used used -> say(Names.words("used", used.supply()), Theme.GOLD);
            case RunnerEvent.Smashed smashed -> {
                burst(
                        new Style(Names.land(smashed.biome(), "rubble"), 1300, UP + 1, 0.6, 1900, 0.8, 14),
                        smashed.at(),
                        9);
                rings.add(new Ring(smashed.at(), 2, now));
                shake = 6;
            }
            case RunnerEvent.Gilded gilded -> {
                burst(SHOWER, gilded.at(), 8);
                rings.add(new Ring(gilded.at(), 2, now));
            }
            case RunnerEvent.Thudded thud -> {
                burst(PUFF, thud.at(), 6);
                shake = Math.max(shake, 3);
            }
        }
    }

    private void show(Moment moment) {
        Vec feet = feet();
        Vec middle = simulation.body().centre();
        switch (moment) {
            case JUMPED, SLID, CRACKED -> burst(PUFF, feet, 3);
            case LANDED, EXHAUSTED -> {
                burst(PUFF, feet, 6);
                shake = simulation.satchel().powers().has(Power.GIANT) ? 9 : shake;
            }
            case AIR_JUMPED, SPRUNG -> {
                rings.add(new Ring(feet, 1.2, now));
                burst(SPARKLE, feet, 5);
            }
            case HIT -> {
                burst(STARS, middle, 7);
                say(Text.of("runner.ouch"), Theme.CORAL);
                shake = 14;
            }
            case SHIELD_BROKE -> burst(SHOWER, middle, 14);
            case RESCUED -> say(Text.of("runner.rescued"), Theme.GOLD);
            case FINISHED -> CONFETTI.forEach(colour -> burst(colour, middle.plus(new Vec(160, 0)), 22));
            case TOOK_OFF, TOUCHED_DOWN -> {
                particles.clear();
                rings.clear();
            }
            case FELL -> shake = 7;
        }
    }

    private void show(Treat treat, Vec at) {
        burst(treat.isGift() ? SHOWER : SPARKLE, at, treat.isGift() ? 9 : 2);
        if (treat.energy() > 0) {
            burst(HEARTS, at, (int) treat.energy() / 3);
        } else if (treat == Treat.BIG_JELLY) {
            say("+" + treat.points(), Theme.CREAM);
        }
    }

    private void leaveTrail() {
        Body body = simulation.body();
        Powers powers = simulation.satchel().powers();
        if (body.stance() == Stance.SLIDING && now % 2 == 0) {
            burst(DUST, feet().minus(new Vec(56, 0)), 1);
        } else if (body.stance() == Stance.RUNNING && now % 11 == 0) {
            burst(DUST, feet().minus(new Vec(16, 0)), 1);
        }
        if (powers.has(Power.GOLD_RUSH) && now % 2 == 0) {
            burst(SPARKLE, body.centre(), 1);
        }
        if (Gait.isWeary(simulation) && now % 24 == 0) {
            burst(SWEAT, feet().plus(new Vec(0, 100)), 2);
        }
        if (body.y() < -Terrain.WATER_DEPTH && lastHeight >= -Terrain.WATER_DEPTH) {
            burst(simulation.stretch().chunk().biome() == Biome.VOLCANO ? EMBERS : SPLASH, feet(), 22);
        }
        lastHeight = body.y();
    }

    void say(String text, Color colour) {
        Flight flight = simulation.flight();
        double height =
                Math.clamp(flight == null ? feet().y() : flight.position().y(), 0, 280) + 150;
        words.removeIf(older -> now - older.born() < WORD_TICKS / 2);
        double aside = simulation.satchel().powers().has(Power.GIANT) ? PAST_A_GIANT : 0;
        words.add(new Word(text, colour, new Vec(Camera.RUNNER_X + aside, height), now));
    }

    private Vec feet() {
        return new Vec(simulation.body().x(), simulation.body().y());
    }

    private void burst(Style style, Vec at, int count) {
        particles.burst(style, new Vec(at.x(), Camera.stageY(at.y())), count);
    }

    /** How far the scene is thrown sideways, in stage units. */
    double shake() {
        return shake * Math.sin(now * 2.1);
    }

    /** The camera is that of the sky during a flight. */
    void draw(GraphicsContext g, Camera camera, double blend) {
        g.save();
        g.translate(camera.stageX(0), 0);
        particles.draw(g, sprites, blend);
        for (Ring ring : rings) {
            double age = (now - ring.born() + blend) / RING_TICKS;
            double size = ring.size() * Ease.OUT.at(age);
            g.setGlobalAlpha(1 - age);
            sprites.get("runner/bits/ring")
                    .draw(g, ring.at().x(), Camera.stageY(ring.at().y()), 0, size, size);
        }
        g.restore();
        for (Word word : words) {
            double age = (now - word.born() + blend) / WORD_TICKS;
            g.setGlobalAlpha(Math.min(1, 4 * (1 - age)));
            Lettering.loud(
                    g,
                    word.text(),
                    word.colour(),
                    word.at().x(),
                    Camera.stageY(word.at().y() + 44 * Ease.OUT.at(age)));
        }
        g.setGlobalAlpha(1);
    }
}
