package snapjaw.shell.lobby;

import java.nio.charset.StandardCharsets;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.transform.Rotate;
import snapjaw.files.Resources;
import snapjaw.ui.art.Art;
import snapjaw.ui.art.ArtView;

/** Makes nodes of the pictures in {@code art/lobby}, each with its picture's origin as its own. */
public record Parts(Art art, double scale) {
    private static final String VIEW_BOX = "viewBox=\"";

    /** Finds the view box in the file's text, because an XML parser would hold up the first frame. */
    public ArtView of(String name) {
        String svg = new String(Resources.read("art/lobby/" + name + ".svg"), StandardCharsets.UTF_8);
        int start = svg.indexOf(VIEW_BOX) + VIEW_BOX.length();
        String[] box = svg.substring(start, svg.indexOf('"', start)).split(" ", 4);
        ArtView view = art.view("lobby/" + name, scaled(box[2]), scaled(box[3]));
        view.setX(scaled(box[0]));
        view.setY(scaled(box[1]));
        return view;
    }

    /** The place is in the pictures' own units. */
    public ArtView at(String name, double x, double y) {
        ArtView view = of(name);
        view.setLayoutX(x * scale);
        view.setLayoutY(y * scale);
        return view;
    }

    /** Parts that turn together about a joint at a place. */
    Group hinged(Rotate joint, double x, double y, Node... parts) {
        Group limb = new Group(parts);
        limb.getTransforms().add(joint);
        limb.setLayoutX(x * scale);
        limb.setLayoutY(y * scale);
        return limb;
    }

    private double scaled(String number) {
        return Math.rint(Double.parseDouble(number) * scale);
    }
}
