package snapjaw.core;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;

/** Finds words by key: {@code rope.title} lives in {@code resources/text/rope.properties}. English is the root. */
public final class Bundles {
    /** A missing translation falls back to English, and never to the computer's own language. */
    private static final ResourceBundle.Control ENGLISH_FALLBACK =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    private Bundles() {}

    /** Fills {@code {0}} and the like with the values. Apostrophes need no doubling. */
    public static String format(Locale language, String key, Object... values) {
        String pattern = holding(language, key).getString(key);
        return values.length == 0 ? pattern : new MessageFormat(pattern.replace("'", "''"), Locale.ROOT).format(values);
    }

    public static ResourceBundle named(Locale language, String name) {
        return ResourceBundle.getBundle("text/" + name, language, ENGLISH_FALLBACK);
    }

    public static ResourceBundle holding(Locale language, String key) {
        return named(language, key.substring(0, key.indexOf('.')));
    }
}
