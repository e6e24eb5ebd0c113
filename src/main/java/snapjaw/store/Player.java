package snapjaw.store;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** Someone with progress and settings of their own. */
public record Player(int id, String name, Avatar avatar, int gamesPlayed, int achievements) {
    /** In characters as a reader counts them, whatever the script. */
    public static final int LONGEST_NAME = 9;

    /** Room for nine of the longest emoji, but not for a letter under a tower of accents. */
    private static final int MOST_CODE_UNITS = 160;

    private static final Pattern CHARACTER = Pattern.compile("\\X");
    private static final Pattern BLANKS = Pattern.compile("[\\p{Z}\\p{Cc}\\u200B\\uFEFF]+");

    /** A name as it is stored: composed, with single spaces inside and none around. */
    public static String tidy(String typed) {
        return BLANKS.matcher(Normalizer.normalize(typed, Normalizer.Form.NFC))
                .replaceAll(" ")
                .strip();
    }

    public static boolean isName(String tidied) {
        return !tidied.isEmpty()
                && tidied.length() <= MOST_CODE_UNITS
                && CHARACTER.matcher(tidied).results().count() <= LONGEST_NAME;
    }
}
