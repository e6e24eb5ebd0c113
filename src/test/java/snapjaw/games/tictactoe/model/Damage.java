package snapjaw.games.tictactoe.model;

import java.util.Random;

/** Spoils text, for testing parsers. */
public final class Damage {
    private static final String JUNK = "xoXO./|,;- \t\n\r019azİ\0٣#\"";

    private Damage() {}

    /** The text with a few characters dropped, changed or repeated. */
    public static String to(String text, long seed) {
        Random random = new Random(seed);
        StringBuilder damaged = new StringBuilder(text);
        for (int edits = random.nextInt(1, 5); edits > 0 && !damaged.isEmpty(); edits--) {
            int at = random.nextInt(damaged.length());
            String junk = String.valueOf(JUNK.charAt(random.nextInt(JUNK.length())));
            switch (random.nextInt(4)) {
                case 0 -> damaged.delete(at, at + random.nextInt(1, 8));
                case 1 -> damaged.replace(at, at + 1, junk);
                case 2 -> damaged.insert(at, junk.repeat(random.nextInt(1, 30)));
                default -> damaged.insert(at, damaged.substring(random.nextInt(at + 1), at));
            }
        }
        return damaged.toString();
    }
}
