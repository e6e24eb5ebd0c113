package snapjaw.games.rope.view;

import java.util.List;
import snapjaw.core.Ids;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Fate;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.Scene;

/** Why a level was lost, in terms that tell the player what to change. */
final class Miss {
    /** A fruit that passed his reach by no more than this was nearly eaten. */
    private static final double NEARLY = 40;

    /** What happened longer before the loss than this is no longer what the player has in mind. */
    private static final int REMEMBERED_TICKS = 2 * Field.TICKS_PER_SECOND;

    private Miss() {}

    /** The key of the words for an attempt whose last scene is lost. */
    static String textKey(RopeLevel level, List<Scene> scenes) {
        Scene.FruitState lost = scenes.getLast().fruits().stream()
                .filter(fruit -> fruit.fate() != Fate.IN_PLAY && fruit.fate() != Fate.EATEN)
                .findFirst()
                .orElseThrow();
        Crocodile crocodile = level.all(Crocodile.class).getFirst();
        double nearest = scenes.subList(Math.max(0, scenes.size() - REMEMBERED_TICKS), scenes.size()).stream()
                .mapToDouble(scene -> scene.poses().get(lost.toy()).at().distance(crocodile.at()))
                .min()
                .orElseThrow();
        if (lost.fate() != Fate.SUNK || nearest > Crocodile.REACH + NEARLY) {
            return "rope.fate." + Ids.of(lost.fate());
        }
        return nearest < Crocodile.REACH ? "rope.miss.shut" : "rope.miss.close";
    }
}
