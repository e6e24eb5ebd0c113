package snapjaw.games.rope.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Action;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.cord.Frame;
import snapjaw.games.rope.solver.Plan;
import snapjaw.games.rope.view.look.Easel;

/**
 * Gives a level's lesson. The hand makes the solution's own moves, up to the first that works the new toy, so copying
 * it is never a mistake. At a toy that works by itself, it just points.
 */
final class Teacher {
    /** A move is shown this many ticks before the solution makes it. */
    private static final int NOTICE_TICKS = 25;

    private final Lesson lesson;
    private final RopeLevel level;
    private final int toy;
    private final List<Plan.Step> moves;
    private final List<Plan.Step> left = new ArrayList<>();

    /** How far the player is behind the solution, in ticks. */
    private int lag;

    private boolean learnt;

    Teacher(Lesson lesson, RopeLevel level, Plan solution) {
        this.lesson = lesson;
        this.level = level;
        toy = lesson.toyIn(level).orElseThrow();
        int first = IntStream.range(0, solution.steps().size())
                .filter(i -> worksTheToy(solution.steps().get(i).action()))
                .findFirst()
                .orElse(-1);
        moves = solution.steps().subList(0, first + 1);
        startOver();
    }

    private boolean worksTheToy(Action action) {
        Class<?> kind = level.toys().get(toy).getClass();
        return switch (action) {
            case Action.Cut cut -> lesson == Lesson.ROPE;
            case Action.Tap tap -> kind.isInstance(level.toys().get(tap.toy()));
            case Action.Move drag -> kind.isInstance(level.toys().get(drag.toy()));
        };
    }

    void startOver() {
        left.clear();
        left.addAll(moves);
        lag = moves.isEmpty() ? 0 : -moves.getFirst().tick();
    }

    /** The key of the lesson's line, until the player has worked the toy in this try. */
    Optional<String> caption() {
        return Optional.of(lesson.textKey()).filter(key -> moves.isEmpty() || !left.isEmpty());
    }

    void watch(List<Action> done, int tick) {
        for (Action action : done) {
            learnt |= moves.isEmpty() || worksTheToy(action);
            left.stream()
                    .filter(step -> step.action().sameTarget(action))
                    .findFirst()
                    .ifPresent(step -> {
                        left.remove(step);
                        lag = tick - step.tick();
                    });
        }
    }

    void draw(Easel easel, Frame frame) {
        if (learnt || frame.scene().outcome().isOver()) {
            return;
        }
        if (left.isEmpty()) {
            Vec at = frame.scene().poses().get(toy).at();
            double side = at.x() > Field.WIDTH - 200 ? -1 : 1;
            double away = (lesson == Lesson.TIMED_JAW ? 100 : 44) + 7 * easel.wave(1.2, 0);
            easel.put("hand", at.plus(new Vec(side * away, 28)), -58 * side, side, 1);
        } else if (frame.scene().tick() - lag >= left.getFirst().tick() - NOTICE_TICKS) {
            Gesture.of(left.getFirst().action(), level, frame).ifPresent(gesture -> gesture.loop(easel));
        }
    }
}
