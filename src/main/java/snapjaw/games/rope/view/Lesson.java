package snapjaw.games.rope.view;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
import snapjaw.ui.play.Help;

/** Something new, taught by one line and a moving hand in the first level that has it. In the order taught. */
public enum Lesson {
    ROPE(Rope.class, "morning-1", "anchor"),
    BUBBLE(Bubble.class, "morning-5", "shelf/bubble"),
    PEG(Peg.class, "morning-7", "peg"),
    THORNS(Thorns.class, "morning-9", "shelf/thorns"),
    FRUITS(Fruit.class, "morning-11", "fruit"),
    PUFFER(Puffer.class, "mangrove-1", "puffer"),
    ELASTIC(Elastic.class, "mangrove-4", "elastic-anchor"),
    ANT(Ant.class, "mangrove-7", "ant-0"),
    TIMED_STAR(Star.class, "mangrove-9", "star"),
    BOUNCER(Bouncer.class, "cave-1", "bouncer"),
    PORTAL(Portal.class, "cave-4", "portal-0"),
    MOVING_THORNS(MovingThorns.class, "cave-7", "shelf/moving-thorns"),
    SLIDER(Slider.class, "storm-1", "slider"),
    TIMED_THORNS(TimedThorns.class, "storm-4", "shelf/timed-thorns"),
    CARRIER(Carrier.class, "storm-6", "carrier"),
    TIMED_JAW(Crocodile.class, "storm-9", "clock"),
    RAMP(Ramp.class, "sunset-1", "shelf/ramp"),
    WINCH(Winch.class, "sunset-3", "winch"),
    SEESAW(Seesaw.class, "sunset-5", "shelf/seesaw"),
    CRATE(Crate.class, "sunset-6", "crate"),
    PULLEY(Pulley.class, "sunset-9", "pulley"),
    GRAVITY(GravitySwitch.class, "night-1", "shelf/gravity");

    private final Class<? extends Toy> kind;
    private final String levelId;
    private final String picture;

    Lesson(Class<? extends Toy> kind, String levelId, String picture) {
        this.kind = kind;
        this.levelId = levelId;
        this.picture = "rope/" + picture;
    }

    /** The picture that stands for a kind of toy. Every kind has a lesson. */
    public static String pictureOf(Class<? extends Toy> kind) {
        return Stream.of(values())
                .filter(lesson -> lesson.kind == kind)
                .findFirst()
                .orElseThrow()
                .picture;
    }

    /** The lessons that a level draws on. */
    static List<Lesson> allIn(RopeLevel level) {
        return Stream.of(values())
                .filter(lesson -> lesson.toyIn(level).isPresent())
                .toList();
    }

    Help.Tip tip() {
        return new Help.Tip(picture, textKey());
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
