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
    ROPE(Rope.class, "morning-1"),
    BUBBLE(Bubble.class, "morning-5"),
    PEG(Peg.class, "morning-7"),
    THORNS(Thorns.class, "morning-9"),
    PUFFER(Puffer.class, "mangrove-1"),
    ELASTIC(Elastic.class, "mangrove-4"),
    ANT(Ant.class, "mangrove-7"),
    BOUNCER(Bouncer.class, "cave-1"),
    PORTAL(Portal.class, "cave-4"),
    MOVING_THORNS(MovingThorns.class, "cave-7"),
    SLIDER(Slider.class, "storm-1"),
    TIMED_THORNS(TimedThorns.class, "storm-4"),
    CARRIER(Carrier.class, "storm-6"),
    WINCH(Winch.class, "sunset-3"),
    PULLEY(Pulley.class, "sunset-9"),
    SEESAW(Seesaw.class, "sunset-5"),
    CRATE(Crate.class, "sunset-6"),
    RAMP(Ramp.class, "sunset-1"),
    GRAVITY(GravitySwitch.class, "night-1"),
    TIMED_STAR(Star.class, "mangrove-9"),
    TIMED_JAW(Crocodile.class, "storm-9"),
    FRUITS(Fruit.class, "morning-11");

    private final Class<? extends Toy> kind;
    private final String levelId;

    Lesson(Class<? extends Toy> kind, String levelId) {
        this.kind = kind;
        this.levelId = levelId;
    }

    String levelId() {
        return levelId;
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

    String textKey() {
        return "rope.lesson." + Ids.of(this);
    }
}
