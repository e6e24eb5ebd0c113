package snapjaw.ui.art;

import java.nio.charset.StandardCharsets;
import javafx.geometry.Rectangle2D;
import snapjaw.files.Resources;

/** Finds a picture's view box in its text, because loading the XML parser would hold up the first frame. */
final class ViewBoxes {
    private static final String ATTRIBUTE = "viewBox=\"";

    private ViewBoxes() {}

    /** Scaled, and rounded to whole stage units. */
    static Rectangle2D of(String name, double scale) {
        String svg = new String(Resources.read("art/" + name + ".svg"), StandardCharsets.UTF_8);
        int start = svg.indexOf(ATTRIBUTE) + ATTRIBUTE.length();
        String[] numbers = svg.substring(start, svg.indexOf('"', start)).split(" ", 4);
        double[] box = new double[numbers.length];
        for (int i = 0; i < box.length; i++) {
            box[i] = Math.rint(Double.parseDouble(numbers[i]) * scale);
        }
        return new Rectangle2D(box[0], box[1], box[2], box[3]);
    }
}
