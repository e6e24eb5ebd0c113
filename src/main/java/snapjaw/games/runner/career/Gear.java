package snapjaw.games.runner.career;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import snapjaw.core.Require;
import snapjaw.games.runner.model.Hat;
import snapjaw.games.runner.model.Kit;
import snapjaw.games.runner.model.Skill;
import snapjaw.games.runner.model.Supply;
import snapjaw.games.runner.model.Tally;

/** What coins have bought besides friends. */
public record Gear(Map<Skill, Integer> ranks, Map<Supply, Integer> stock, List<Hat> hats) {
    public static final Gear NONE = new Gear(Map.of(), Map.of(), List.of());

    /** How many of one supply the camp can keep. */
    public static final int FULL_STOCK = 5;

    public Gear {
        ranks = Kit.counts("ranks", ranks, Skill.TOP_RANK);
        stock = Kit.counts("stock", stock, FULL_STOCK);
        hats = Require.list("hats", hats, Hat.values().length);
    }

    public int rank(Skill skill) {
        return ranks.getOrDefault(skill, 0);
    }

    public int stockOf(Supply supply) {
        return stock.getOrDefault(supply, 0);
    }

    /** The training alone, as on a stage. */
    public Kit training() {
        return new Kit(ranks, List.of());
    }

    /** The training, and one of each supply that is in stock. */
    public Kit packed() {
        return new Kit(
                ranks,
                stock.keySet().stream().filter(supply -> stockOf(supply) > 0).toList());
    }

    Gear trained(Skill skill) {
        return new Gear(oneMore(ranks, skill), stock, hats);
    }

    Gear stocked(Supply supply) {
        return new Gear(ranks, oneMore(stock, supply), hats);
    }

    Gear owning(List<Hat> others) {
        return new Gear(ranks, stock, others);
    }

    Gear after(Tally run) {
        Map<Supply, Integer> left = new HashMap<>(stock);
        left.replaceAll((supply, count) -> run.hasSpent(supply) ? Math.max(0, count - 1) : count);
        return new Gear(ranks, left, hats);
    }

    private static <K> Map<K, Integer> oneMore(Map<K, Integer> counts, K key) {
        Map<K, Integer> more = new HashMap<>(counts);
        more.merge(key, 1, Integer::sum);
        return more;
    }
}
