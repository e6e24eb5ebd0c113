package snapjaw.games.runner.view;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.shape.ArcType;
import javafx.scene.text.Font;
import snapjaw.core.Vec;
import snapjaw.games.runner.model.Biome;
import snapjaw.games.runner.model.Feat;
import snapjaw.games.runner.model.Flight;
import snapjaw.games.runner.model.Power;
import snapjaw.games.runner.model.RunnerEvent;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Satchel;
import snapjaw.games.runner.model.Supply;
import snapjaw.games.runner.model.Treat;
import snapjaw.ui.Text;
import snapjaw.ui.Theme;
import snapjaw.ui.Viewport;
import snapjaw.ui.art.Sprites;

/** Energy, letters and timers at the top left, the score and the stars' goals in the middle, and progress below. */
final class Hud {
    private static final Font LARGE = Theme.bold(30);
    private static final Font MEDIUM = Theme.bold(20);
    private static final double LETTER_SPACING = 39;

    /** The share of its swelling that an icon keeps from tick to tick, after its treat has arrived. */
    private static final double SETTLING = 0.86;

    private static final int HOMING_TICKS = 24;

    /** A treat on its way from the runner to its place in the HUD. */
    private record Homing(Treat treat, int letter, double fromY, int born) {}

    private final Map<Treat, Double> swelling = new EnumMap<>(Treat.class);
    private final Deque<Homing> homing = new ArrayDeque<>();
    private final Sprites sprites;
    private final RunnerSimulation simulation;
    private final Satchel satchel;
    private final RouteBar route;
    private final EnergyGauge gauge;
    private double shownScore;
    private int now;

    Hud(Sprites sprites, RunnerSimulation simulation, Puppet puppet) {
        this.sprites = sprites;
        this.simulation = simulation;
        route = new RouteBar(sprites, simulation, puppet);
        satchel = simulation.satchel();
        gauge = new EnergyGauge(sprites, simulation);
        shownScore = (double) satchel.tally().score();
    }

    void tick(List<RunnerEvent> events) {
        now++;
        gauge.tick(events);
        swelling.replaceAll((treat, size) -> size * SETTLING);
        while (!homing.isEmpty() && now - homing.getFirst().born() >= HOMING_TICKS) {
            swell(homing.removeFirst().treat());
        }
        for (RunnerEvent event : events) {
            if (event instanceof RunnerEvent.Collected(Treat treat, Vec at)) {
                if (treat == Treat.COIN || treat == Treat.LETTER || treat.energy() > 0) {
                    homing.add(new Homing(treat, satchel.letters() - 1, Camera.stageY(at.y()), now));
                } else {
                    swell(treat);
                }
            }
        }
        shownScore += ((double) satchel.tally().score() - shownScore) * 0.3;
    }

    private void swell(Treat treat) {
        swelling.put(treat, treat.isGift() ? 0.7 : 0.35);
    }

    void draw(GraphicsContext g, Camera camera, double blend, double record, boolean reducedMotion) {
        Rectangle2D area = camera.area();
        Vec heart = new Vec(area.getMinX() + 44, area.getMinY() + 38);
        Vec letters = heart.plus(new Vec(0, 50));
        Vec coins = new Vec(Viewport.WIDTH / 2 + 126, heart.y());
        gauge.drawGlow(g, camera, reducedMotion);
        gauge.draw(g, camera, heart.x(), heart.y(), Math.max(sizeOf(Treat.SMALL_POTION), sizeOf(Treat.LARGE_POTION)));
        drawLetters(g, letters);
        drawPowers(g, heart.x() + 2, heart.y() + 108);
        drawScore(g, Viewport.WIDTH / 2, heart.y());
        drawCounter(g, Treat.COIN, Text.of("ui.number", count(Feat.COINS)), coins, 104);
        drawGoals(g, coins.plus(new Vec(114, 0)));
        route.draw(g, Viewport.WIDTH / 2, area.getMaxY() - 24, record);
        for (Homing treat : homing) {
            Vec home =
                    switch (treat.treat()) {
                        case COIN -> coins;
                        case LETTER -> letters.plus(new Vec(treat.letter() % Flight.LETTERS * LETTER_SPACING, 0));
                        default -> heart;
                    };
            double share = (now - treat.born() + blend) / HOMING_TICKS;
            Vec at = new Vec(Camera.RUNNER_X, treat.fromY()).towards(home, share * share);
            sprites.get(Names.treat(treat.treat(), Biome.JUNGLE, treat.letter()), 0.72)
                    .draw(g, at.x(), at.y());
        }
    }

    /** The supplies that are left stand after the letters. */
    private void drawLetters(GraphicsContext g, Vec first) {
        long arrived = satchel.letters()
                - homing.stream()
                        .filter(flying -> flying.treat() == Treat.LETTER)
                        .count();
        for (int i = 0; i < Flight.LETTERS; i++) {
            String picture = i < arrived ? Names.letter(i) : "runner/hud/letter-" + i;
            double size = i + 1 == arrived ? sizeOf(Treat.LETTER) : 1;
            sprites.get(picture, 0.72).draw(g, first.x() + i * LETTER_SPACING, first.y(), 0, size, size);
        }
        double x = first.x() + Flight.LETTERS * LETTER_SPACING + 18;
        for (Supply supply : satchel.supplies()) {
            sprites.get(Names.supply(supply), 0.5).draw(g, x, first.y() + 2);
            x += LETTER_SPACING;
        }
    }

    /** Each badge has a ring that empties as its time runs out. */
    private void drawPowers(GraphicsContext g, double left, double y) {
        double x = left;
        for (Power power : Power.values()) {
            int ticks = satchel.powers().ticksLeft(power);
            if (ticks > 0) {
                g.setFill(Lettering.PLATE);
                g.fillOval(x - 31, y - 31, 62, 62);
                g.setFill(Theme.GOLD);
                g.fillArc(
                        x - 28,
                        y - 28,
                        56,
                        56,
                        90,
                        360.0 * ticks / satchel.powers().duration(power),
                        ArcType.ROUND);
                sprites.get(Names.treat(power.treat()), 0.7).draw(g, x, y);
                x += 68;
            }
        }
    }

    private void drawScore(GraphicsContext g, double x, double y) {
        Slat.PLAQUE_TALL.draw(g, sprites, x - 98, y, 196);
        sprites.get("runner/hud/sprig").draw(g, x - 90, y - 19);
        Lettering.plain(g, Text.of("ui.number", Math.round(shownScore)), LARGE, x, y);
    }

    /** The two stars of a stage that can be missed: for the jellies, and for staying unhurt. */
    private void drawGoals(GraphicsContext g, Vec jellies) {
        if (simulation.jellyGoal() == 0) {
            return;
        }
        boolean met = simulation.hasJellyStar();
        String eaten = met
                ? Text.of("ui.number", count(Feat.JELLIES))
                : Text.of("ui.fraction", count(Feat.JELLIES), simulation.jellyGoal());
        drawCounter(g, Treat.JELLY, eaten, jellies, 162);
        sprites.get(met ? "runner/hud/star" : "runner/hud/star-empty").draw(g, jellies.x() + 140, jellies.y() + 15);
        sprites.get(simulation.isUnhurt() ? "runner/hud/unhurt" : "runner/hud/hurt")
                .draw(g, jellies.x() + 178, jellies.y());
    }

    private void drawCounter(GraphicsContext g, Treat treat, String words, Vec icon, double width) {
        Slat.PLAQUE.draw(g, sprites, icon.x() - 18, icon.y(), width);
        sprites.get(Names.treat(treat, simulation.stretch().chunk().biome(), 0))
                .draw(g, icon.x(), icon.y(), 0, sizeOf(treat), sizeOf(treat));
        Lettering.plain(g, words, MEDIUM, icon.x() - 5 + width / 2, icon.y());
    }

    private double sizeOf(Treat treat) {
        return 1 + swelling.getOrDefault(treat, 0.0);
    }

    private int count(Feat feat) {
        return satchel.tally().count(feat);
    }
}
