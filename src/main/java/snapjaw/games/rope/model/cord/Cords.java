package snapjaw.games.rope.model.cord;

import java.util.ArrayList;
import java.util.List;
import org.jbox2d.dynamics.World;
import snapjaw.games.rope.model.Bodies;
import snapjaw.games.rope.model.Scene;

/** Every cord of a scene. Their tips have a world of their own, so they cannot pull on a fruit. */
final class Cords {
    private static final int ITERATIONS = 4;

    private final World tips;
    private final List<Cord> cords = new ArrayList<>();

    /** Cords that carry on from a frame. */
    Cords(Frame frame) {
        List<Scene.LineState> lines = frame.scene().lines();
        tips = Bodies.world(2 * lines.size());
        for (int i = 0; i < lines.size(); i++) {
            cords.add(new Cord(tips, i));
        }
        for (Strand strand : frame.strands()) {
            cords.get(strand.line()).resume(strand, lines.get(strand.line()));
        }
    }

    Frame step(Scene scene) {
        for (int i = 0; i < cords.size(); i++) {
            Scene.LineState state = scene.lines().get(i);
            cords.get(i).follow(state, scene.poses().get(state.load()), scene.upwards());
        }
        tips.setGravity(Bodies.gravity(scene.upwards()));
        Bodies.step(tips, ITERATIONS, ITERATIONS);
        List<Strand> strands = new ArrayList<>();
        for (int i = 0; i < cords.size(); i++) {
            cords.get(i).step(scene.lines().get(i), scene.upwards(), strands);
        }
        return new Frame(scene, List.copyOf(strands));
    }
}
