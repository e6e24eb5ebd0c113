package snapjaw.ui;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;

/** The words that players see. The key {@code rope.title} lives in {@code resources/text/rope.properties}. */
public final class Text {
    private Text() {}

    /** Fills {@code {0}} and the like with the values. Apostrophes need no doubling. */
    public static String of(String key, Object... values) {
        String pattern = bundleOf(key).getString(key);
        return values.length == 0 ? pattern : new MessageFormat(pattern.replace("'", "''"), Locale.ROOT).format(values);
    }

    public static String orElse(String key, String fallback) {
        return bundleOf(key).containsKey(key) ? of(key) : fallback;
    }

    /** Minutes and seconds, such as {@code 1:07}. */
    public static String clock(long millis) {
        return String.format(Locale.ROOT, "%d:%02d", millis / 60_000, millis / 1000 % 60);
    }

    public static ResourceBundle bundle(String name) {
        return ResourceBundle.getBundle("text/" + name, Locale.ROOT);
    }

    private static ResourceBundle bundleOf(String key) {
        return bundle(key.substring(0, key.indexOf('.')));
    }
}
