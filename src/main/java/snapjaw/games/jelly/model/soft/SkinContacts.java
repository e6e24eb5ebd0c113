package snapjaw.games.jelly.model.soft;

import org.jbox2d.callbacks.ContactImpulse;
import org.jbox2d.callbacks.ContactListener;
import org.jbox2d.collision.Manifold;
import org.jbox2d.dynamics.contacts.Contact;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Vec;

/** Gives each contact with a blob the grip of its material as it is now and, between blobs, the bounce. */
final class SkinContacts implements ContactListener {
    /**
     * Blobs that meet more slowly than this, in units a second, don't bounce. JBox2D would judge by
     * the two circles alone, which the springs drive together even in a pile at rest.
     */
    private static final double BOUNCE_SPEED = 260;

    /** The restitution at full bounce. The springs return energy too, so 1 would gain height. */
    private static final double MAX_RESTITUTION = 0.9;

    @Override
    public void preSolve(Contact contact, Manifold old) {
        Object first = contact.getFixtureA().getBody().getUserData();
        Object second = contact.getFixtureB().getBody().getUserData();
        if (second instanceof Blob blob) {
            mix(contact, blob, first);
        } else if (first instanceof Blob blob) {
            mix(contact, blob, second);
        }
    }

    private static void mix(Contact contact, Blob blob, @Nullable Object other) {
        double friction = blob.material().friction();
        Vec closing = Vec.ZERO;
        if (other instanceof Blob second) {
            friction = Math.min(friction, second.material().friction());
            closing = blob.velocity().minus(second.velocity());
        }
        boolean hard = closing.dot(closing) > BOUNCE_SPEED * BOUNCE_SPEED;
        contact.setFriction((float) friction);
        contact.setRestitution(hard ? (float) (blob.material().bounce() * MAX_RESTITUTION) : 0);
    }

    @Override
    public void beginContact(Contact contact) {}

    @Override
    public void endContact(Contact contact) {}

    @Override
    public void postSolve(Contact contact, ContactImpulse impulse) {}
}
