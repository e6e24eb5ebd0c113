package snapjaw.games.runner.view;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.ArcType;
import javafx.scene.text.Font;
import snapjaw.games.runner.model.Feat;
import snapjaw.games.runner.model.Flight;
import snapjaw.games.runner.model.Power;
import snapjaw.games.runner.model.RunnerEvent;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Treat;
import snapjaw.games.runner.model.Tuning;
import snapjaw.ui.Text;
import snapjaw.ui.Theme;
import snapjaw.ui.Viewport;
import snapjaw.ui.art.Sprites;

/** Energy, letters and power-up timers at the top left, the score in the middle, and progress along the bottom. */
final class Hud {
    private static final Font LARGE = Theme.bold(30);
    private static final Font MEDIUM = Theme.bold(20);
    private static final Color ENERGY = Color.web("#ff9a2e");
    private static final Color TRACK = Color.web("#6a4a32");
    private static final Color GLOSS = Color.rgb(255, 255, 255, 0.35);
    private static final double BAR = 330;
    private static final double PROGRESS_BAR = 320;

    /** Energy a tick by which the pale trail of a hit catches up. */
    private static final double TRAIL_SPEED = 0.5;

    /** The share of its swelling that an icon keeps from tick to tick, after its treat is picked up. */
    private static final double SETTLING = 0.86;

    private final Map<Treat, Double> swelling = new EnumMap<>(Treat.class);
    private final Sprites sprites;
    private final RunnerSimulation simulation;
    private final Puppet puppet;
    private double shownEnergy;
    private double trail;
    private double shownScore;

    Hud(Sprites sprites, RunnerSimulation simulation, Puppet puppet) {
        this.sprites = sprites;
        this.simulation = simulation;
        this.puppet = puppet;
        shownEnergy = simulation.satchel().energy();
        shownScore = (double) simulation.satchel().tally().score();
    }

    void tick(List<RunnerEvent> events) {
        swelling.replaceAll((treat, size) -> size * SETTLING);
        for (RunnerEvent event : events) {
            if (event instanceof RunnerEvent.Collected got) {
                swelling.put(got.treat(), got.treat().isGift() ? 0.9 : 0.35);
            }
        }
        double energy = simulation.satchel().energy();
        trail = Math.max(shownEnergy, trail - TRAIL_SPEED);
        shownEnergy = Math.min(energy, shownEnergy + 3 * TRAIL_SPEED);
        shownScore += ((double) simulation.satchel().tally().score() - shownScore) * 0.3;
    }

    void draw(GraphicsContext g, Camera camera) {
        Rectangle2D area = camera.area();
        drawEnergy(g, camera, area.getMinX() + 44, area.getMinY() + 38);
        drawLetters(g, area.getMinX() + 44, area.getMinY() + 88);
        drawPowers(g, area.getMinX() + 46, area.getMinY() + 146);
        drawScore(g, Viewport.WIDTH / 2, area.getMinY() + 38);
        drawProgress(g, Viewport.WIDTH / 2, area.getMaxY() - 24);
    }

    private void drawEnergy(GraphicsContext g, Camera camera, double x, double y) {
        boolean weary = Gait.isWeary(simulation);
        bar(g, Lettering.PLATE, x, y, BAR + 28, 36);
        bar(g, TRACK, x + 22, y, BAR, 24);
        bar(g, Theme.CREAM, x + 22, y, BAR * trail / Tuning.FULL_ENERGY, 24);
        bar(g, weary ? Theme.CORAL : ENERGY, x + 22, y, BAR * shownEnergy / Tuning.FULL_ENERGY, 24);
        bar(g, GLOSS, x + 30, y - 5, BAR * shownEnergy / Tuning.FULL_ENERGY - 16, 6);
        double beat = 1 + (weary ? 0.2 : 0.05) * Math.max(0, camera.wave(weary ? 2.5 : 1, 0));
        double size = beat * Math.max(sizeOf(Treat.SMALL_POTION), sizeOf(Treat.LARGE_POTION));
        sprites.get("runner/hud/heart").draw(g, x, y, 0, size, size);
    }

    private void drawLetters(GraphicsContext g, double x, double y) {
        for (int i = 0; i < Flight.LETTERS; i++) {
            String picture = i < simulation.satchel().letters() ? Names.letter(i) : "runner/hud/letter-" + i;
            double size = i + 1 == simulation.satchel().letters() ? sizeOf(Treat.LETTER) : 1;
            sprites.get(picture, 0.72).draw(g, x + i * 39, y, 0, size, size);
        }
    }

    /** Each badge has a ring that empties as its time runs out. */
    private void drawPowers(GraphicsContext g, double left, double y) {
        double x = left;
        for (Power power : Power.values()) {
            int ticks = simulation.satchel().powers().ticksLeft(power);
            if (ticks > 0) {
                g.setFill(Lettering.PLATE);
                g.fillOval(x - 31, y - 31, 62, 62);
                g.setFill(Theme.GOLD);
                g.fillArc(x - 28, y - 28, 56, 56, 90, 360.0 * ticks / power.ticks(), ArcType.ROUND);
                sprites.get(Names.treat(power.treat()), 0.7).draw(g, x, y);
                x += 68;
            }
        }
    }

    private void drawScore(GraphicsContext g, double x, double y) {
        bar(g, Lettering.PLATE, x - 95, y, 190, 48);
        Lettering.plain(g, Text.of("ui.number", Math.round(shownScore)), LARGE, x, y);
        counter(g, Treat.COIN, Text.of("ui.number", count(Feat.COINS)), x + 108, y, 108);
        if (simulation.jellyGoal() > 0) {
            counter(
                    g,
                    Treat.JELLY,
                    Text.of("ui.fraction", count(Feat.JELLIES), simulation.jellyGoal()),
                    x + 226,
                    y,
                    162);
            if (simulation.hasJellyStar()) {
                sprites.get("runner/bits/star").draw(g, x + 384, y - 14);
            }
        }
    }

    private void counter(GraphicsContext g, Treat treat, String words, double left, double y, double width) {
        bar(g, Lettering.PLATE, left, y, width, 40);
        String icon = Names.treat(treat, simulation.stretch().chunk().biome(), 0);
        sprites.get(icon).draw(g, left + 22, y, 0, sizeOf(treat), sizeOf(treat));
        Lettering.plain(g, words, MEDIUM, left + 15 + width / 2, y);
    }

    private void drawProgress(GraphicsContext g, double x, double y) {
        Flight flight = simulation.flight();
        double finish = simulation.course().finish();
        if (flight == null && Double.isInfinite(finish)) {
            bar(g, Lettering.PLATE, x - 70, y, 140, 34);
            Lettering.plain(g, Text.of("runner.metres", count(Feat.METRES)), MEDIUM, x, y);
            return;
        }
        double done = flight == null
                ? Math.min(1, simulation.body().x() / finish)
                : 1 - (double) flight.ticksLeft() / Flight.TICKS;
        double left = x - PROGRESS_BAR / 2;
        bar(g, Lettering.PLATE, left - 6, y, PROGRESS_BAR + 12, 20);
        bar(g, TRACK, left, y, PROGRESS_BAR, 8);
        bar(g, Theme.GOLD, left, y, PROGRESS_BAR * done, 8);
        sprites.get("runner/hud/flag").draw(g, left + PROGRESS_BAR + 6, y - 10);
        puppet.drawHead(g, left + PROGRESS_BAR * done, y + 11, 0.5);
    }

    private double sizeOf(Treat treat) {
        return 1 + swelling.getOrDefault(treat, 0.0);
    }

    private int count(Feat feat) {
        return simulation.satchel().tally().count(feat);
    }

    private static void bar(GraphicsContext g, Color colour, double left, double y, double width, double height) {
        if (width > 0) {
            g.setFill(colour);
            g.fillRoundRect(left, y - height / 2, width, height, height, height);
        }
    }
}
