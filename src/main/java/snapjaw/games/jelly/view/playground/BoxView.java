package snapjaw.games.jelly.view.playground;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.playground.Box;
import snapjaw.games.jelly.model.playground.Mould;
import snapjaw.games.jelly.model.playground.Obstacle;
import snapjaw.games.jelly.model.playground.Playground;
import snapjaw.games.jelly.model.playground.Toy;
import snapjaw.games.jelly.model.playground.Tuning;
import snapjaw.games.jelly.model.soft.Blob;
import snapjaw.games.jelly.model.soft.Outline;
import snapjaw.games.jelly.view.blob.BlobSheet;
import snapjaw.games.jelly.view.blob.Contour;
import snapjaw.games.jelly.view.blob.Ink;
import snapjaw.ui.Arcade;
import snapjaw.ui.Comfort;
import snapjaw.ui.Theme;
import snapjaw.ui.Viewport;
import snapjaw.ui.art.Particles;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Sprites;

/** How the playground looks and sounds. */
final class BoxView {
    private static final String BACKDROP = "jelly/playground/box";
    private static final Rectangle2D INSIDE =
            new Rectangle2D(Box.LEFT - 4, Box.TOP - 4, Box.RIGHT - Box.LEFT + 8, Box.BOTTOM - Box.TOP + 8);
    private static final Color BARK = Color.web("#b97a45");
    private static final Color BARK_LIGHT = Color.web("#dba66b");
    private static final Color BARK_SHADE = Color.web("#8a5430");
    private static final Color VEIL = Color.web("#0e3d4b", 0.72);
    private static final Color PREVIEW = Color.web("#ffffff", 0.3);
    private static final Color SPOKE = Color.web("#8fe3d8");
    private static final Color JOINT = Color.web("#ffc531");

    /** The change of velocity that makes the loudest bump. */
    private static final double HARD_BUMP = 900;

    /** A plumb line hangs from here, to show which way is down. */
    private static final Vec PLUMB = new Vec(1130, 210);

    /** A blob this far above the floor casts no shadow. */
    private static final double SHADOW_REACH = 380;

    /** A bigger crowd hides the floor. */
    private static final int MOST_SHADOWS = 40;

    private final Arcade arcade;
    private final Sprites sprites;
    private final Wardrobe wardrobe;
    private final BlobSheet sheet = new BlobSheet();
    private final Particles particles = new Particles();
    private double plumbAngle;
    private double plumbSpeed;
    private int ticks;

    BoxView(Arcade arcade, Sprites sprites, Wardrobe wardrobe) {
        this.arcade = arcade;
        this.sprites = sprites;
        this.wardrobe = wardrobe;
    }

    void load() {
        sprites.get(BACKDROP);
        wardrobe.load();
    }

    void ticked(List<Playground.Event> events, Tuning tuning) {
        ticks++;
        // Clockwise on screen is to the left of straight down, and a positive tilt pulls to the right.
        plumbSpeed += 0.02 * (-Math.toRadians(tuning.tilt()) - plumbAngle) - 0.07 * plumbSpeed;
        plumbAngle += plumbSpeed;
        particles.tick();
        for (Playground.Event event : events) {
            switch (event) {
                case Playground.Event.Bumped(Toy toy, double strength) ->
                    arcade.audio()
                            .play(
                                    toy.mould().radius() > 55 ? "jelly/bump-big" : "jelly/bump",
                                    Math.min(1, strength / HARD_BUMP));
                case Playground.Event.Popped(Mould mould, Vec at) -> {
                    particles.burst(Ink.juice(Wardrobe.flavourOf(mould.skin()).juice()), at, mould.radius() / 4);
                    arcade.audio().play("jelly/pop");
                }
            }
        }
    }

    void draw(GraphicsContext g, Playground box, double blend, boolean showJoints) {
        drawBackdrop(g);
        Comfort.veilScenery(g, arcade.viewport().visible());
        drawPlumb(g);
        if (box.toys().size() <= MOST_SHADOWS) {
            box.toys().forEach(toy -> drawShadow(g, toy.blob(), blend));
        }
        box.obstacles().forEach(obstacle -> drawObstacle(g, obstacle));
        List<BlobSheet.Dressed> dressed = box.toys().stream()
                .map(toy -> new BlobSheet.Dressed(
                        toy.blob(), wardrobe.skinOf(toy, box.held().equals(Optional.of(toy)), ticks)))
                .toList();
        sheet.draw(g, arcade.art().density().get(), INSIDE, dressed, blend);
        if (showJoints) {
            g.setFill(VEIL);
            g.fillRect(Box.LEFT, Box.TOP, Box.RIGHT - Box.LEFT, Box.BOTTOM - Box.TOP);
            box.toys().forEach(toy -> drawJoints(g, toy.blob(), blend));
        }
        for (Toy toy : box.toys()) {
            if (toy.isPinned()) {
                Vec at = toy.blob().node(Blob.RING, blend);
                sprites.get("jelly/playground/pin")
                        .draw(g, at.x(), at.y() - toy.mould().radius() * 0.5);
            }
        }
        particles.draw(g, sprites, blend);
    }

    /** It fades in as gravity leaves the level. */
    private void drawPlumb(GraphicsContext g) {
        double opacity = Math.min(1, 8 * Math.abs(plumbAngle) + 60 * Math.abs(plumbSpeed));
        if (opacity > 0.02) {
            g.setGlobalAlpha(opacity);
            sprites.get("jelly/playground/plumb").draw(g, PLUMB.x(), PLUMB.y(), plumbAngle);
            g.setGlobalAlpha(1);
        }
    }

    private void drawShadow(GraphicsContext g, Blob blob, double blend) {
        Vec at = blob.node(Blob.RING, blend);
        double nearness = 1 - (Box.BOTTOM - at.y() - blob.radius()) / SHADOW_REACH;
        if (nearness > 0) {
            g.setGlobalAlpha(Math.min(1, nearness));
            sprites.get("jelly/playground/shadow")
                    .draw(g, at.x(), Box.BOTTOM + 3, 0, nearness * blob.radius() / Mould.USUAL_RADIUS, 1);
            g.setGlobalAlpha(1);
        }
    }

    /** The dotted shape of the blob that a click would drop. */
    void drawOutline(GraphicsContext g, Outline outline, double radius, Vec at) {
        g.save();
        g.beginPath();
        Contour.atRest(outline, radius).forEach(point -> g.lineTo(at.x() + point.x(), at.y() + point.y()));
        g.closePath();
        g.setFill(PREVIEW);
        g.fill();
        g.setStroke(Theme.OUTLINE.deriveColor(0, 1, 1, 0.5));
        g.setLineWidth(3);
        g.setLineCap(StrokeLineCap.ROUND);
        g.setLineDashes(5, 9);
        g.stroke();
        g.restore();
    }

    /** A window too wide or too tall for the picture gets the picture's own edges, drawn out. */
    private void drawBackdrop(GraphicsContext g) {
        Sprite backdrop = sprites.get(BACKDROP);
        Rectangle2D visible = arcade.viewport().visible();
        if (visible.getWidth() > backdrop.width() || visible.getHeight() > backdrop.height()) {
            g.drawImage(
                    backdrop.image(),
                    2,
                    0,
                    1,
                    backdrop.image().getHeight(),
                    visible.getMinX(),
                    backdrop.top(),
                    visible.getWidth(),
                    backdrop.height());
            g.drawImage(backdrop.image(), 2, 2, 1, 1, 0, visible.getMinY(), Viewport.WIDTH, -visible.getMinY());
            g.setFill(Color.web("#6e3f22"));
            g.fillRect(visible.getMinX(), Viewport.HEIGHT + 100, visible.getWidth(), visible.getHeight());
        }
        backdrop.draw(g, 0, 0);
    }

    void drawObstacle(GraphicsContext g, Obstacle obstacle) {
        if (obstacle.isPeg()) {
            sprites.get("jelly/playground/peg")
                    .draw(g, obstacle.from().x(), obstacle.from().y());
        } else {
            drawLog(g, obstacle);
        }
    }

    static void drawLog(GraphicsContext g, Obstacle log) {
        Vec up = new Vec(0, -1);
        Ink.cord(g, log.from(), log.to(), BARK_SHADE, 2 * log.radius() - 4);
        Ink.line(g, log.from().plus(up.times(3)), log.to().plus(up.times(3)), BARK, log.radius() + 1);
        Ink.line(
                g,
                log.from().towards(log.to(), 0.1).plus(up.times(5)),
                log.from().towards(log.to(), 0.6).plus(up.times(5)),
                BARK_LIGHT,
                3);
        List.of(log.from(), log.to()).forEach(nail -> Ink.cord(g, nail, nail, BARK_LIGHT, 3));
    }

    private static void drawJoints(GraphicsContext g, Blob blob, double blend) {
        Vec hub = blob.node(Blob.RING, blend);
        double radius = blob.radius() * Blob.SKIN;
        for (int i = 0; i < Blob.BODIES; i++) {
            Vec node = blob.node(i, blend);
            if (i < Blob.RING) {
                Ink.line(g, hub, node, SPOKE, 1);
                Ink.line(g, node, blob.node((i + 1) % Blob.RING, blend), JOINT, 2);
            }
            g.setStroke(Color.WHITE);
            g.setLineWidth(1);
            g.strokeOval(node.x() - radius, node.y() - radius, 2 * radius, 2 * radius);
        }
    }
}
