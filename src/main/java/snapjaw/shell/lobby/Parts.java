package snapjaw.shell.lobby;

import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.transform.Rotate;
import snapjaw.ui.art.Art;
import snapjaw.ui.art.ArtView;

/** Makes nodes of the pictures in {@code art/lobby}, each with its picture's origin as its own. */
public record Parts(Art art, double scale) {
    public ArtView of(String name) {
        return art.part("lobby/" + name, scale);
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
}
