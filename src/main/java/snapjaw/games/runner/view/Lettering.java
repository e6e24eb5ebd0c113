package snapjaw.games.runner.view;

import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import snapjaw.ui.Theme;

/** Words on the canvas, centred on a point. */
final class Lettering {
    static final Color PLATE = Color.rgb(43, 25, 14, 0.88);

    private static final Font SMALL = Theme.bold(15);
    private static final Font LOUD = Theme.bold(26);

    private Lettering() {}

    static void plain(GraphicsContext g, String words, Font font, double x, double y) {
        set(g, font);
        g.setFill(Theme.CREAM);
        g.fillText(words, x, y);
    }

    /** A few letters on a dark plate. */
    static void tag(GraphicsContext g, String words, double x, double y) {
        double width =
                18 + words.chars().map(letter -> letter < 0x2E80 ? 9 : 15).sum();
        g.setFill(PLATE);
        g.fillRoundRect(x - width / 2, y - 12, width, 24, 24, 24);
        plain(g, words, SMALL, x, y);
    }

    /** Outlined, to read over any scenery. */
    static void loud(GraphicsContext g, String words, Color colour, double x, double y) {
        set(g, LOUD);
        g.setStroke(Theme.OUTLINE);
        g.setLineWidth(6);
        g.setLineJoin(StrokeLineJoin.ROUND);
        g.strokeText(words, x, y);
        g.setFill(colour);
        g.fillText(words, x, y);
    }

    private static void set(GraphicsContext g, Font font) {
        g.setFont(font);
        g.setTextAlign(TextAlignment.CENTER);
        g.setTextBaseline(VPos.CENTER);
    }
}
