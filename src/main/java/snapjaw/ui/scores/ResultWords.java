package snapjaw.ui.scores;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snapjaw.core.Daily;
import snapjaw.store.Best;
import snapjaw.store.Result;
import snapjaw.ui.Text;

/** Puts any game's results into words, leaving out the measures that the game doesn't use. */
public final class ResultWords {
    private ResultWords() {}

    public static String of(Best best) {
        return measures(best.stars(), best.score(), best.millis(), best.moves(), best.assisted());
    }

    public static String of(Result result) {
        return measures(result.stars(), result.score(), result.millis(), result.moves(), result.assisted());
    }

    /** What there is to beat, without the stars. It is empty if only assisted results are known. */
    public static String record(Best best) {
        return measures(0, best.score(), best.millis(), best.moves(), false);
    }

    public static String summary(Result result) {
        return outcome(result) + "   " + of(result);
    }

    public static String outcome(Result result) {
        String outcome = Text.of("ui.outcome." + result.outcome());
        boolean alone = result.opponent().isEmpty() || result.opponent().equals(Result.PRACTICE);
        return alone ? outcome : Text.of("ui.outcome.against", outcome, opponent(result.game(), result.opponent()));
    }

    /** Results are filed under one name in every language. A game translates it with {@code GAME.opponent.NAME}. */
    static String opponent(String game, String name) {
        return Text.orElse(game + ".opponent." + name, Text.player(name));
    }

    /**
     * A game names a level with the text {@code GAME.level.ID} or {@code GAME.variant.ID}. Any other id is spelled out,
     * with {@code GAME.word.WORD} for each word between its dashes that has one, and 4x4 as 4×4.
     */
    public static String level(String game, String level) {
        String id = Stream.of(level.split("-"))
                .map(word -> Text.orElse(game + ".word." + word, word.replaceAll("(?<=\\d)x(?=\\d)", "×")))
                .collect(Collectors.joining(" "));
        String spelled = id.isEmpty() ? id : Character.toUpperCase(id.charAt(0)) + id.substring(1);
        return Daily.ofLevel(level)
                .map(daily -> Text.of("ui.daily", Text.date(daily.date())))
                .orElseGet(
                        () -> Text.orElse(game + ".level." + level, Text.orElse(game + ".variant." + level, spelled)));
    }

    private static String measures(int stars, long score, long millis, int moves, boolean assisted) {
        List<String> parts = new ArrayList<>();
        if (stars > 0) {
            parts.add("★".repeat(stars));
        }
        if (score > 0) {
            parts.add(Text.of("ui.points", score));
        }
        if (millis > 0) {
            parts.add(Text.clock(millis));
        }
        if (moves > 0) {
            parts.add(Text.of("ui.moves", moves));
        }
        if (assisted) {
            parts.add(Text.of("ui.assisted"));
        }
        return String.join(" · ", parts);
    }
}
