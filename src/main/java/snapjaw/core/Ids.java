package snapjaw.core;

import java.util.Locale;

/** How enum constants are spelled in text keys, in the names of pictures and sounds, and on the command line. */
public final class Ids {
    private Ids() {}

    /** {@code DOUBLE_JUMP} is {@code double_jump}, whatever the computer's language. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
