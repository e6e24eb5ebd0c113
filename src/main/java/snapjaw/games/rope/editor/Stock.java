package snapjaw.games.rope.editor;

import java.util.List;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Ant;
import snapjaw.games.rope.model.Bouncer;
import snapjaw.games.rope.model.Bubble;
import snapjaw.games.rope.model.Carrier;
import snapjaw.games.rope.model.Crate;
import snapjaw.games.rope.model.Elastic;
import snapjaw.games.rope.model.Field;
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
import snapjaw.games.rope.view.Lesson;
import snapjaw.ui.Text;

/** The toys on the editor's shelf, each as it first appears. Every level already has its one crocodile. */
enum Stock {
    FRUIT(Fruit.class),
    STAR(Star.class),
    ROPE(Rope.class),
    ELASTIC(Elastic.class),
    PEG(Peg.class),
    SLIDER(Slider.class),
    CARRIER(Carrier.class),
    WINCH(Winch.class),
    PULLEY(Pulley.class),
    ANT(Ant.class),
    BUBBLE(Bubble.class),
    PUFFER(Puffer.class),
    BOUNCER(Bouncer.class),
    PORTAL(Portal.class),
    GRAVITY(GravitySwitch.class),
    THORNS(Thorns.class),
    MOVING_THORNS(MovingThorns.class),
    TIMED_THORNS(TimedThorns.class),
    RAMP(Ramp.class),
    SEESAW(Seesaw.class),
    CRATE(Crate.class);

    private final Class<? extends Toy> kind;

    Stock(Class<? extends Toy> kind) {
        this.kind = kind;
    }

    static String nameOf(Class<? extends Toy> kind) {
        return Text.of("rope.toy." + kind.getSimpleName());
    }

    String title() {
        return nameOf(kind);
    }

    String picture() {
        return Lesson.pictureOf(kind);
    }

    /** Adds this toy as the level's last. A rope is tied to the nearest fruit or crate. */
    RopeLevel addTo(RopeLevel level, Vec place) {
        Vec at = Edits.inside(place);
        if (this == PULLEY && Edits.loadsNear(level, at).size() < 2) {
            return addTo(CRATE.addTo(level, beside(at).plus(new Vec(0, 160))), at);
        }
        return Edits.add(level, make(level, at));
    }

    private static Vec beside(Vec at) {
        return at.plus(new Vec(at.x() > Field.WIDTH - 240 ? -200 : 200, 0));
    }

    private Toy make(RopeLevel level, Vec at) {
        List<String> loads = Edits.loadsNear(level, at);
        String to = loads.getFirst();
        double span = Math.clamp(Math.ceil(Edits.load(level, to).at().distance(at)), 60, Field.MAX_LENGTH - 200);
        Vec beside = beside(at);
        return switch (this) {
            case FRUIT -> new Fruit(Edits.freeId(level), at);
            case STAR -> new Star(at, 0);
            case ROPE -> new Rope(at, to, span + 20);
            case ELASTIC -> new Elastic(at, to, span - 40);
            case PEG -> new Peg(at, 120);
            case SLIDER -> new Slider(at, beside, 0, to, span);
            case CARRIER -> new Carrier(at, List.of(beside), 80, to, span);
            case WINCH -> new Winch(at, to, span, 60, span + 200);
            case PULLEY -> new Pulley(at, to, beside, loads.get(1));
            case ANT -> new Ant(at, 2, 60);
            case BUBBLE -> new Bubble(at);
            case PUFFER -> new Puffer(at, 0);
            case BOUNCER -> new Bouncer(at, 120, 0);
            case PORTAL -> new Portal(at, -90, beside, 90);
            case GRAVITY -> new GravitySwitch(at);
            case THORNS -> new Thorns(at, 160, 0);
            case MOVING_THORNS -> new MovingThorns(at, beside, 4, 120, 0, 0);
            case TIMED_THORNS -> new TimedThorns(at, 160, 0, 1.5, 1.5, 0);
            case RAMP -> new Ramp(at, 240, 15);
            case SEESAW -> new Seesaw(at, 280, 0);
            case CRATE -> new Crate(Edits.freeId(level), at, 60, 60, 2);
        };
    }
}
