package snapjaw.games.runner.model;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Require;

/** The training and the supplies that a team takes on one run. */
public record Kit(Map<Skill, Integer> ranks, List<Supply> supplies) {
    public static final Kit NONE = new Kit(Map.of(), List.of());

    public Kit {
        ranks = counts("ranks", ranks, Skill.TOP_RANK);
        supplies = Require.list("supplies", supplies, Supply.values().length);
    }

    /** A checked copy, in the keys' own order so that it is always written alike. A map that was left out is empty. */
    public static <K extends Enum<K>> Map<K, Integer> counts(String field, @Nullable Map<K, Integer> counts, int most) {
        Map<K, Integer> sorted = counts == null ? Map.of() : new TreeMap<>(counts);
        sorted.values().forEach(count -> Require.range(field, Require.present(field, count), 0, most));
        return Collections.unmodifiableMap(sorted);
    }

    /** What is left of a cost that the skill lowers. */
    double lessened(Skill skill, double cost) {
        return cost * (1 - percentOf(skill) / 100.0);
    }

    /** What becomes of an amount that the skill raises. */
    int raised(Skill skill, int amount) {
        return amount + amount * percentOf(skill) / 100;
    }

    private int percentOf(Skill skill) {
        return skill.percentAt(ranks.getOrDefault(skill, 0));
    }
}
