package snapjaw.games.jelly.model.soft;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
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
        return of(blob, other -> true);
    }

    /** Only those against bodies that never move. In a pile, this saves working out most of the normals. */
    public static List<Touch> fixedOf(Blob blob) {
        return of(blob, Touch::isFixed);
    }

    private static List<Touch> of(Blob blob, Predicate<Body> wanted) {
        List<Touch> touches = new ArrayList<>();
        WorldManifold manifold = new WorldManifold();
        for (Body node : blob.bodies()) {
            for (ContactEdge edge = node.getContactList(); edge != null; edge = edge.next) {
                if (wanted.test(edge.other) && edge.contact.isTouching()) {
                    edge.contact.getWorldManifold(manifold);
                    int side = edge.contact.getFixtureB().getBody().equals(node) ? 1 : -1;
                    touches.add(new Touch(node, edge.other, new Vec(manifold.normal.x, manifold.normal.y).times(side)));
                }
            }
        }
        return touches;
    }

    public boolean isFixed() {
        return isFixed(other);
    }

    private static boolean isFixed(Body body) {
        return body.getType() == BodyType.STATIC;
    }
}
