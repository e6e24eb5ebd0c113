package snapjaw.ui;

import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** Text in the arcade's styles. */
public final class Labels {
    private Labels() {}

    /** The style classes in {@code theme.css} are heading, caption, problem, pill and keycap. */
    public static Label of(String text, String... styleClasses) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styleClasses);
        return label;
    }

    public static Label paragraph(String text, String... styleClasses) {
        Label label = of(text, styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Big lettering with a thick outline, which reads over any scenery. */
    public static Node outlined(String text, double size) {
        Group layers = new Group();
        for (String layer : new String[] {"shadow", "outline", "face"}) {
            javafx.scene.text.Text letters = new javafx.scene.text.Text(text);
            letters.setFont(Theme.bold(size));
            letters.setStrokeWidth(size / 5);
            letters.getStyleClass().add("lettering-" + layer);
            layers.getChildren().add(letters);
        }
        layers.getChildren().getFirst().setTranslateY(size / 14);
        layers.setAccessibleText(text);
        layers.setMouseTransparent(true);
        layers.setCache(true);
        return layers;
    }
}
