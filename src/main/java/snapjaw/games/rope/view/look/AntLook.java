package snapjaw.games.rope.view.look;

import java.util.Optional;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Ant;
import snapjaw.games.rope.model.Pose;
import snapjaw.games.rope.model.cord.Strand;

/** An ant that follows the curve of its cord. */
final class AntLook {
    private static final double SIZE = 0.85;

    private AntLook() {}

    static void draw(Easel easel, Moment moment, Ant toy, int index) {
        Pose pose = moment.pose(index);
        if (!pose.active()) {
            return;
        }
        Optional<Strand> cord = moment.current().cordOf(toy.lineIn(moment.scene(), index));
        if (cord.isEmpty() || pose.amount() == 0) {
            double hop = 2 * Math.abs(easel.wave(pose.countdown() < 45 ? 3 : 0.8, 0));
            easel.put("ant-0", pose.at().plus(new Vec(0, -26 - hop)), 0, SIZE, SIZE);
            return;
        }
        Vec way = cord.get().along(pose.amount() + 0.05).minus(cord.get().along(pose.amount() - 0.05));
        double upright = way.x() < -1 ? -1 : 1;
        easel.within(
                cord.get().along(pose.amount()),
                Math.toDegrees(way.angle()),
                () -> easel.put(
                        easel.wave(4, 0) > 0 ? "ant-0" : "ant-1", new Vec(0, -12 * upright), 0, SIZE, SIZE * upright));
    }
}
