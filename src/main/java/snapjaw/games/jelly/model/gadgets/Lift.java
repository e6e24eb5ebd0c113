package snapjaw.games.jelly.model.gadgets;

import org.jbox2d.dynamics.BodyType;
import snapjaw.core.FixedStep;
import snapjaw.core.Require;
import snapjaw.core.Vec;

/** A moving platform. */
public final class Lift implements Gadget {
    private final Spec spec;
    private final Prop deck;
    private double trips;

    /**
     * It goes from the area to {@code shift} further on and back, while its channel is on.
     *
     * @param seconds for the round trip
     * @param phase the share of a trip that it has done at the start
     */
    public record Spec(Area area, Vec shift, double seconds, double phase, int channel) implements Plan {
        public Spec {
            Require.present("area", area);
            Shuttle.require(shift, seconds, phase);
            Site.requireChannel(channel, 0);
        }

        @Override
        public Gadget build(Site site) {
            return new Lift(
                    this,
                    site.addProp(BodyType.KINEMATIC, placeAfter(phase), 0)
                            .box(area.width(), area.height(), Vec.ZERO, 0));
        }

        private Vec placeAfter(double trips) {
            return area.centre().plus(shift.times(Shuttle.share(trips)));
        }
    }

    private Lift(Spec spec, Prop deck) {
        this.spec = spec;
        this.deck = deck;
        trips = spec.phase();
    }

    public Spec spec() {
        return spec;
    }

    public Prop deck() {
        return deck;
    }

    @Override
    public void tick(Site site) {
        trips += site.isOn(spec.channel()) ? FixedStep.TICK_SECONDS / spec.seconds() : 0;
        deck.glideTo(spec.placeAfter(trips));
    }
}
