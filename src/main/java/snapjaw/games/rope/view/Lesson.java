package snapjaw.games.rope.view;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import snapjaw.core.Ids;
import snapjaw.games.rope.model.Ant;
import snapjaw.games.rope.model.Bouncer;
import snapjaw.games.rope.model.Bubble;
import snapjaw.games.rope.model.Carrier;
import snapjaw.games.rope.model.Crate;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Elastic;
import snapjaw.games.rope.model.Fruit;
import snapjaw.games.rope.model.GravitySwitch;
import snapjaw.games.rope.model.MovingThorns;
import snapjaw.games.rope.model.Peg;
import snapjaw.games.rope.model.Portal;
import snapjaw.games.rope.model.Puffer;
import snapjaw.games.rope.model.Pulley;
import snapjaw.games.rope.model.Ramp;
import snapjaw.games.rope.model.Rope;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.Seesaw;
import snapjaw.games.rope.model.Slider;
import snapjaw.games.rope.model.Star;
import snapjaw.games.rope.model.Thorns;
import snapjaw.games.rope.model.TimedThorns;
import snapjaw.games.rope.model.Toy;
import snapjaw.games.rope.model.Winch;

/** Something new, taught by one line and a moving hand in the first level that has it. */
public enum Lesson {
    ROPE(Rope.class),
    BUBBLE(Bubble.class),
    PEG(Peg.class),
    THORNS(Thorns.class),
    PUFFER(Puffer.class),
    ELASTIC(Elastic.class),
    ANT(Ant.class),
    BOUNCER(Bouncer.class),
    PORTAL(Portal.class),
    MOVING_THORNS(MovingThorns.class),
    SLIDER(Slider.class),
    TIMED_THORNS(TimedThorns.class),
    CARRIER(Carrier.class),
    WINCH(Winch.class),
    PULLEY(Pulley.class),
    SEESAW(Seesaw.class),
    CRATE(Crate.class),
    RAMP(Ramp.class),
    GRAVITY(GravitySwitch.class),
    TIMED_STAR(Star.class),
    TIMED_JAW(Crocodile.class),
    FRUITS(Fruit.class);

    private final Class<? extends Toy> kind;

    Lesson(Class<? extends Toy> kind) {
        this.kind = kind;
    }

    /** The index of the toy that this lesson is about. */
    OptionalInt toyIn(RopeLevel level) {
        return IntStream.range(0, level.toys().size())
                .filter(index -> isAbout(level.toys().get(index), level))
                .findFirst();
    }

    private boolean isAbout(Toy toy, RopeLevel level) {
        return kind.isInstance(toy)
                && switch (toy) {
                    case Star star -> star.seconds() > 0;
                    case Crocodile crocodile -> crocodile.jaw() != Crocodile.Jaw.EAGER;
                    case Fruit fruit -> !fruit.equals(level.all(Fruit.class).getFirst());
                    default -> true;
                };
    }

    boolean isARace() {
        return this == ANT || this == TIMED_STAR;
    }

    String textKey() {
        return "rope.lesson." + Ids.of(this);
    }
}
