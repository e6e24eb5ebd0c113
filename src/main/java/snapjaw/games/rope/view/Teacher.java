package snapjaw.games.rope.view;

import java.util.List;
import java.util.Optional;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Action;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.Pose;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.model.cord.Frame;
import snapjaw.games.rope.solver.Plan;
import snapjaw.games.rope.view.look.Easel;

/** Gives a level's lesson: the hand shows how the new toy is worked, or just points at one that works by itself. */
final class Teacher {
    private final Lesson lesson;
    private final RopeLevel level;
    private final int toy;
    private final Optional<Action> move;
    private boolean learnt;

    /** The hand makes the solution's own move, so that copying it is never a mistake. */
    Teacher(Lesson lesson, RopeLevel level, Scene first, Plan solution) {
        this.lesson = lesson;
        this.level = level;
        toy = lesson.toyIn(level).orElseThrow();
        Class<?> kind = level.toys().get(toy).getClass();
        move = solution.steps().stream()
                .map(Plan.Step::action)
                .filter(action -> switch (action) {
                    case Action.Cut cut ->
                        lesson == Lesson.ROPE
                                && kind.isInstance(level.toys()
                                        .get(first.lines().get(cut.line()).toy()));
                    case Action.Tap tap -> kind.isInstance(level.toys().get(tap.toy()));
                    case Action.Move drag -> kind.isInstance(level.toys().get(drag.toy()));
                })
                .findFirst();
    }

    String caption() {
        return lesson.textKey();
    }

    void watch(List<Action> done) {
        learnt |= done.stream().anyMatch(action -> move.map(action::sameTarget).orElse(true));
    }

    void draw(Easel easel, Frame frame) {
        if (learnt || frame.scene().outcome().isOver()) {
            return;
        }
        Pose pose = frame.scene().poses().get(toy);
        move.flatMap(action -> Gesture.of(action, level, frame)).ifPresentOrElse(gesture -> gesture.loop(easel), () -> {
            double side = pose.at().x() > Field.WIDTH - 200 ? -1 : 1;
            double away = 44 + 7 * easel.wave(1.2, 0);
            easel.put("hand", pose.at().plus(new Vec(side * away, 0.6 * away)), -58 * side, side, 1);
        });
    }
}
