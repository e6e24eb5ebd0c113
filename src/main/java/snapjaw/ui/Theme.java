package snapjaw.ui;

import java.util.Objects;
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

    private Theme() {}

    /** Call once, on the UI thread, before the first scene is made. */
    public static void install() {
        for (String weight : new String[] {"Regular", "Bold"}) {
            String file = Resources.url("com/formdev/flatlaf/fonts/inter/Inter-" + weight + ".otf")
                    .toExternalForm();
            Objects.requireNonNull(Font.loadFont(file, 16), file);
        }
        Application.setUserAgentStylesheet(sheet("theme"));
    }

    public static Font bold(double size) {
        return Font.font("Inter", FontWeight.BOLD, size);
    }

    /** The address of {@code resources/css/NAME.css}. */
    public static String sheet(String name) {
        return Resources.url("css/" + name + ".css").toExternalForm();
    }
}
