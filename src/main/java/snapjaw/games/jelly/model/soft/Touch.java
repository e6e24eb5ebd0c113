package snapjaw.games.jelly.model.soft;

import java.util.ArrayList;
import java.util.List;
import org.jbox2d.collision.WorldManifold;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.contacts.ContactEdge;
import snapjaw.core.Vec;

/**
 * One of a blob's circles against another body.
 *
 * @param normal points out of the other body
 */
public record Touch(Body node, Body other, Vec normal) {
    public static List<Touch> allOf(Blob blob) {
        List<Touch> touches = new ArrayList<>();
        WorldManifold manifold = new WorldManifold();
        for (Body node : blob.bodies()) {
            for (ContactEdge edge = node.getContactList(); edge != null; edge = edge.next) {
                if (edge.contact.isTouching()) {
                    edge.contact.getWorldManifold(manifold);
                    int side = edge.contact.getFixtureB().getBody().equals(node) ? 1 : -1;
                    touches.add(new Touch(node, edge.other, new Vec(manifold.normal.x, manifold.normal.y).times(side)));
                }
            }
        }
        return touches;
    }

    public boolean isFixed() {
        return other.getType() == BodyType.STATIC;
    }
}
