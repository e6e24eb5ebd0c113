package snapjaw.core;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Words whose language is not chosen yet: the window shows them in the player's, and the command line in English.
 *
 * @param key a key in the {@link Bundles}
 * @param values what fills its pattern: other messages, or anything else as {@code toString} writes it
 */
public record Message(String key, List<?> values) {
    public static Message of(String key, Object... values) {
        return new Message(key, Arrays.asList(values));
    }

    /** For words that are the same in every language: a library's, or those that only programs and scripts read. */
    public static Message verbatim(String words) {
        return of("problem.verbatim", words);
    }

    public String in(Locale language) {
        Object[] words = values.stream()
                .map(value -> value instanceof Message inner ? inner.in(language) : String.valueOf(value))
                .toArray();
        return Bundles.format(language, key, words);
    }

    /** In English. */
    @Override
    public String toString() {
        return in(Locale.ROOT);
    }
}
