package snapjaw.ui;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Objects;
import java.util.regex.Pattern;
import javafx.application.Application;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import snapjaw.files.Resources;

/** The arcade's font and style sheet, which replace JavaFX's own. */
public final class Theme {
    /** The outline and the lettering of whatever a canvas draws itself, as in {@code theme.css}. */
    public static final Color OUTLINE = Color.web("#3b2314");

    public static final Color CREAM = Color.web("#fff6dd");
    public static final Color GOLD = Color.web("#ffc531");
    public static final Color CORAL = Color.web("#f2604d");
    public static final Color JUNGLE = Color.web("#0f3d2e");

    /** Text this large is easy to read already, so the text size setting takes nothing beyond it. */
    private static final double HEADING_PIXELS = 26;

    private Theme() {}

    /** Call once, on the UI thread, before the first scene is made. */
    public static void install() {
        for (String weight : new String[] {"Regular", "Bold"}) {
            String file = Resources.url("com/formdev/flatlaf/fonts/inter/Inter-" + weight + ".otf")
                    .toExternalForm();
            Objects.requireNonNull(Font.loadFont(file, 16), file);
        }
        restyle();
    }

    /** Follows the look that is in force. */
    static void restyle() {
        String theme = Look.inForce().highContrast() ? rewritten(text("theme") + text("contrast")) : sheet("theme");
        if (!theme.equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(theme);
        }
    }

    public static Font bold(double size) {
        return Font.font("Inter", FontWeight.BOLD, size);
    }

    /** The address of {@code resources/css/NAME.css}, with its text at the size that the player chose. */
    public static String sheet(String name) {
        return Look.inForce().textPercent() == Look.USUAL.textPercent()
                ? Resources.url("css/" + name + ".css").toExternalForm()
                : rewritten(text(name));
    }

    private static String text(String name) {
        return new String(Resources.read("css/" + name + ".css"), StandardCharsets.UTF_8);
    }

    /** Rewriting the sizes reaches every game's sheet, where relative units would compound from parent to child. */
    private static String rewritten(String css) {
        String resized = Pattern.compile("-fx-font-size: *([\\d.]+)(px)?(?= *[;}])")
                .matcher(css)
                .replaceAll(size -> {
                    double usual = Double.parseDouble(size.group(1));
                    double grown = Math.min(usual * Look.inForce().textPercent() / 100, HEADING_PIXELS);
                    return "-fx-font-size: " + Math.max(usual, grown) + "px";
                });
        return "data:text/css;base64," + Base64.getEncoder().encodeToString(resized.getBytes(StandardCharsets.UTF_8));
    }
}
