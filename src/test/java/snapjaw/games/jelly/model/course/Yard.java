package snapjaw.games.jelly.model.course;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.gadgets.Happening;
import snapjaw.games.jelly.model.gadgets.Plan;
import snapjaw.games.jelly.model.hero.Controls;
import snapjaw.games.jelly.model.hero.Form;
import snapjaw.games.jelly.model.hero.Hero;

/** A hero on a long, level floor at y = 0, with whatever a test puts there. */
final class Yard {
    static final Controls RIGHT = new Controls(1, 0, false, Form.PLAIN, false);
    static final Controls JUMP = new Controls(0, 0, true, Form.PLAIN, false);
    static final Controls SQUASH = new Controls(0, 1, false, Form.PLAIN, false);

    final Adventure adventure;
    final List<Happening.Kind> happened = new ArrayList<>();

    /** The greatest height of the hero's underside so far. */
    double peak;

    Yard(Plan... gadgets) {
        this(List.of(), gadgets);
    }

    Yard(List<Ground> more, Plan... gadgets) {
        List<Ground> ground = new ArrayList<>(more);
        ground.add(block(-2000, 0, 4000, 300, false));
        Vec away = new Vec(-9000, -9000);
        adventure = new Adventure(new Course(
                1,
                "Yard",
                Course.Theme.MEADOW,
                60,
                List.of(Form.values()),
                new Vec(0, -Hero.RADIUS),
                away,
                900,
                List.of(away, away, away),
                List.of(),
                ground,
                List.of(gadgets),
                List.of()));
        hold(Controls.IDLE, 30);
    }

    static Ground block(double x, double y, double width, double height, boolean smooth) {
        return new Ground(
                List.of(
                        new Ground.Corner(x, y, 10),
                        new Ground.Corner(x + width, y, 10),
                        new Ground.Corner(x + width, y + height, 10),
                        new Ground.Corner(x, y + height, 10)),
                smooth);
    }

    Yard hold(Controls controls, int ticks) {
        for (int i = 0; i < ticks; i++) {
            adventure.step(controls).forEach(happening -> happened.add(happening.kind()));
            peak = Math.max(peak, height());
        }
        return this;
    }

    double x() {
        return adventure.hero().centre().x();
    }

    double height() {
        return -adventure.hero().centre().y() - Hero.RADIUS;
    }

    Vec velocity() {
        return adventure.hero().blob().velocity();
    }

    long count(Happening.Kind kind) {
        return Collections.frequency(happened, kind);
    }
}
