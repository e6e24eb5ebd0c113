package snapjaw.ui;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.ResourceBundle;
import snapjaw.core.BadInputException;
import snapjaw.core.Bundles;
import snapjaw.core.Message;
import snapjaw.store.Player;

/** The words that players see, from the {@link Bundles}, in the language that they chose. */
public final class Text {
    private static final String FIRST_PLAYER = "Player";

    private static volatile Locale locale = Locale.ROOT;

    private Text() {}

    static void speak(Language language) {
        locale = language == Language.ENGLISH ? Locale.ROOT : Locale.of(language.code());
    }

    /** Fills {@code {0}} and the like with the values. Apostrophes need no doubling. */
    public static String of(String key, Object... values) {
        return Bundles.format(locale, key, values);
    }

    public static String of(Message message) {
        return message.in(locale);
    }

    public static String of(BadInputException problem) {
        return of(problem.reason());
    }

    public static String orElse(String key, String fallback) {
        return Bundles.holding(locale, key).containsKey(key) ? of(key) : fallback;
    }

    /** A stored name as it is shown: the one that a new data file starts with is translated, and no other. */
    public static String player(String name) {
        return name.equals(FIRST_PLAYER) ? of("ui.firstPlayer") : name;
    }

    /** The name to store for a field that was filled in with {@link #player}. Leaving it alone renames nobody. */
    public static String storedName(String typed, String filledIn) {
        String tidied = Player.tidy(typed);
        return tidied.equals(player(filledIn)) ? filledIn : tidied;
    }

    /** Minutes and seconds, such as {@code 1:07}. */
    public static String clock(long millis) {
        return String.format(Locale.ROOT, "%d:%02d", millis / 60_000, millis / 1000 % 60);
    }

    /** Such as {@code 5 Jan 2027}. */
    public static String date(LocalDate day) {
        return of("ui.date", String.valueOf(day.getYear()), month(day.getMonth()), day.getDayOfMonth());
    }

    /** The date and the time of day, where the computer is. */
    public static String moment(Instant instant) {
        LocalDateTime local = LocalDateTime.ofInstant(instant, ZoneId.systemDefault());
        return date(local.toLocalDate()) + " " + local.toLocalTime().truncatedTo(ChronoUnit.MINUTES);
    }

    /** From the bundle, so that the packaged runtime needs none of the JDK's locale data. */
    public static String month(Month month) {
        return of("ui.months").split(",", -1)[month.ordinal()];
    }

    public static ResourceBundle bundle(String name) {
        return Bundles.named(locale, name);
    }
}
