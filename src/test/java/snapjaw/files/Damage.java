package snapjaw.files;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Breaks a JSON file in one seeded way, as a slip in an editor or a failed copy would. */
public final class Damage {
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|-?[\\d.]+|true|false|[\\[\\]{}]");
    private static final List<String> WRONG = List.of(
            "null", "-1", "0", "1e30", "1e999", "2147483647", "\"\"", "\"x\"", "[]", "{}", "[null]", "true", "");

    private Damage() {}

    public static byte[] of(byte[] json, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        String text = new String(json, StandardCharsets.UTF_8);
        List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
        MatchResult token = tokens.get(random.nextInt(tokens.size()));
        String rest =
                random.nextInt(10) == 0 ? "" : WRONG.get(random.nextInt(WRONG.size())) + text.substring(token.end());
        return (text.substring(0, token.start()) + rest).getBytes(StandardCharsets.UTF_8);
    }
}
