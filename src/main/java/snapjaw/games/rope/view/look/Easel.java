package snapjaw.games.rope.view.look;

import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.ArcType;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import snapjaw.core.Vec;
import snapjaw.ui.Theme;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Sprites;

/**
 * What one frame is drawn with.
 *
 * @param time seconds, for movements that the rules know nothing of, such as breathing
 * @param calm whether the player has asked for reduced motion
 */
public record Easel(GraphicsContext g, Sprites sprites, double time, boolean calm) {
    private static final Font KEY_FONT = Theme.bold(17);

    public Easel {
        g.setLineCap(StrokeLineCap.ROUND);
        g.setLineJoin(StrokeLineJoin.ROUND);
    }

    /** A picture in {@code art/rope}. */
    public Sprite sprite(String name) {
        return sprites.get("rope/" + name);
    }

    public void put(String name, Vec at) {
        sprite(name).draw(g, at.x(), at.y());
    }

    public void put(String name, Vec at, double degrees) {
        put(name, at, degrees, 1, 1);
    }

    public void put(String name, Vec at, double degrees, double scaleX, double scaleY) {
        sprite(name).draw(g, at.x(), at.y(), Math.toRadians(degrees), scaleX, scaleY);
    }

    /** Draws with the origin moved to a point and the axes turned. */
    public void within(Vec origin, double degrees, Runnable drawing) {
        g.save();
        g.translate(origin.x(), origin.y());
        g.rotate(degrees);
        drawing.run();
        g.restore();
    }

    /** Draws see-through. */
    public void faded(double opacity, Runnable drawing) {
        g.setGlobalAlpha(opacity);
        drawing.run();
        g.setGlobalAlpha(1);
    }

    /** Swings between -1 and 1. Things with different phases don't move in step. */
    public double wave(double hertz, double phase) {
        return Math.sin(2 * Math.PI * hertz * time + phase);
    }

    public void line(Vec from, Vec to, Color colour, double width) {
        g.setStroke(colour);
        g.setLineWidth(width);
        g.strokeLine(from.x(), from.y(), to.x(), to.y());
    }

    /** A row of dots, which marks a way that something travels. */
    public void dots(Vec from, Vec to) {
        int count = (int) Math.max(1, Math.round(from.distance(to) / 22));
        for (int i = 0; i <= count; i++) {
            put("bits/dot", from.towards(to, (double) i / count));
        }
    }

    /** A keycap with a letter or a number on it. */
    public void key(String letter, Vec at, boolean gold) {
        put(gold ? "key-held" : "key", at);
        g.setFont(KEY_FONT);
        g.setTextAlign(TextAlignment.CENTER);
        g.setTextBaseline(VPos.CENTER);
        g.setFill(Theme.OUTLINE);
        g.fillText(letter, at.x(), at.y() - 2);
    }

    /** An outlined arc, clockwise from the top, that covers a share of its circle. */
    public void ring(Vec at, double radius, double share, Color colour) {
        for (int pass = 0; pass < 2; pass++) {
            g.setStroke(pass == 0 ? Theme.OUTLINE : colour);
            g.setLineWidth(pass == 0 ? 8 : 4.5);
            g.strokeArc(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius, 90, -360 * share, ArcType.OPEN);
        }
    }
}
