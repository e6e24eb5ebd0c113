package snapjaw.games.jelly.view.land;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import snapjaw.core.Vec;
import snapjaw.games.jelly.view.gadgets.Brush;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Sprites;

/** The plants along a course. They are scenery alone, but the small ones nod as the hero brushes past. */
final class Undergrowth {
    private static final List<String> SMALL = List.of("plant-1", "plant-2", "plant-3", "plant-4");
    private static final List<String> LARGE = List.of("tree-1", "tree-2", "bush");

    /** Half the width of the widest picture, and the height of the tallest. */
    private static final double SPREAD = 150;

    private static final double HEIGHT = 300;
    private static final double BRUSH = 110;

    private record Plant(String picture, Vec at, boolean small) {}

    private final Relit pictures;
    private final List<Plant> plants = new ArrayList<>();

    /** Nothing grows where {@code taken} says that a gadget needs to be seen. */
    Undergrowth(Terrain terrain, Relit pictures, Predicate<Vec> taken) {
        this.pictures = pictures;
        Random random = new Random(terrain.lawns.size());
        for (List<Vec> lawn : terrain.lawns) {
            for (int i = 8 + random.nextInt(20); i < lawn.size() - 8; i += 28 + random.nextInt(50)) {
                Vec at = lawn.get(i);
                boolean level = Math.abs(lawn.get(i - 6).y() - lawn.get(i + 6).y()) < 26;
                if (level
                        && !taken.test(at)
                        && !terrain.shape.intersects(at.x() - 60, at.y() - HEIGHT, 120, HEIGHT - 30)) {
                    plants.addFirst(new Plant(LARGE.get(random.nextInt(LARGE.size())), at, false));
                }
            }
            for (int i = 2 + random.nextInt(6); i < lawn.size() - 2; i += 4 + random.nextInt(17)) {
                Vec at = lawn.get(i);
                if (!taken.test(at) && !terrain.shape.contains(at.x(), at.y() - 60)) {
                    plants.add(new Plant(SMALL.get(random.nextInt(SMALL.size())), at, true));
                }
            }
        }
        hang(terrain, random);
    }

    private void hang(Terrain terrain, Random random) {
        for (List<Vec> edge : terrain.edges) {
            for (int i = 1 + random.nextInt(6); i < edge.size(); i += 5 + random.nextInt(12)) {
                Vec at = edge.get(i);
                if (at.minus(edge.get(i - 1)).unit().x() < -0.6
                        && !terrain.shape.intersects(at.x() - 2, at.y() + 30, 4, 110)) {
                    plants.add(new Plant("hanging-" + random.nextInt(1, 3), at, true));
                }
            }
        }
    }

    void load(Sprites sprites) {
        plants.forEach(plant -> pictures.get(sprites, plant.picture()));
    }

    void draw(Brush brush, Vec hero) {
        for (Plant plant : plants) {
            Vec at = plant.at();
            if (brush.view().intersects(at.x() - SPREAD, at.y() - HEIGHT, 2 * SPREAD, 1.5 * HEIGHT)) {
                Sprite sprite = pictures.get(brush.sprites(), plant.picture());
                double stirred = plant.small() ? 1 - at.distance(hero) / BRUSH : 0;
                if (stirred > 0) {
                    double lean = Math.tanh((at.x() - hero.x()) / 25) + 0.3 * Math.sin(brush.seconds() * 11);
                    sprite.draw(brush.g(), at.x(), at.y(), stirred * lean);
                } else {
                    sprite.draw(brush.g(), at.x(), at.y());
                }
            }
        }
    }
}
