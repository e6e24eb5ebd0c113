package snapjaw.games.rope.view;

import java.util.ArrayList;
import java.util.List;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Fate;
import snapjaw.games.rope.model.Fruit;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.view.look.Easel;

/**
 * The way that the fruit went in an earlier try, so that the next can be aimed by it.
 *
 * @param cuts where the fruit was each time that one of its ropes was cut
 */
record Trace(List<Vec> dots, List<Vec> cuts) {
    static final Trace NONE = new Trace(List.of(), List.of());

    /** Units between two dots. A way that is gone over again gets no more. */
    private static final double SPACING = 24;

    private static final int MAX_DOTS = 120;

    /** Works back from the end, as that is the part to keep of a long try. */
    static Trace of(List<Scene> scenes) {
        List<Vec> dots = new ArrayList<>();
        List<Vec> cuts = new ArrayList<>();
        for (int i = scenes.size() - 1; i >= 0 && dots.size() < MAX_DOTS; i--) {
            for (Scene.FruitState fruit : scenes.get(i).fruits()) {
                // Marks where it starts would only cover the fruit itself.
                boolean away = fruit.fate() == Fate.IN_PLAY
                        && fruit.at()
                                        .distance(scenes.getFirst()
                                                .poses()
                                                .get(fruit.toy())
                                                .at())
                                > 2 * Fruit.RADIUS;
                if (away && dots.stream().allMatch(dot -> dot.distance(fruit.at()) > SPACING)) {
                    dots.add(fruit.at());
                }
                if (away && justCut(scenes.get(i), fruit)) {
                    cuts.add(fruit.at());
                }
            }
        }
        return new Trace(dots, cuts);
    }

    /** A cut is made before its tick is counted, so it is first seen one tick old. */
    private static boolean justCut(Scene scene, Scene.FruitState fruit) {
        return scene.lines().stream()
                .anyMatch(line -> line.load() == fruit.toy() && line.status() == Scene.Status.CUT && line.age() == 1);
    }

    void draw(Easel easel) {
        dots.forEach(dot -> easel.put("bits/trace", dot));
        cuts.forEach(cut -> easel.put("bits/trace-cut", cut));
    }
}
