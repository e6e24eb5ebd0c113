package snapjaw.ui;

import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/**
 * The settings that a screen is built with, so that a change shows from the next screen on.
 *
 * @param language a code, or empty for the computer's
 * @param textPercent the size of ordinary text
 */
public record Look(String language, int textPercent, boolean highContrast) {
    public static final List<Integer> TEXT_PERCENTS = List.of(100, 112, 125);
    public static final Look USUAL = new Look("", 100, false);

    private static final String LANGUAGE = "look.language";
    private static final String TEXT_PERCENT = "look.textPercent";
    private static final String HIGH_CONTRAST = "look.highContrast";

    private static volatile Look inForce = USUAL;

    /** Reads the settings by name. A value that makes no sense counts as the usual one. */
    public static Look read(UnaryOperator<String> setting) {
        String percent = setting.apply(TEXT_PERCENT);
        return new Look(
                setting.apply(LANGUAGE),
                TEXT_PERCENTS.stream()
                        .filter(size -> size.toString().equals(percent))
                        .findFirst()
                        .orElse(USUAL.textPercent),
                Boolean.parseBoolean(setting.apply(HIGH_CONTRAST)));
    }

    public static Look inForce() {
        return inForce;
    }

    public void write(BiConsumer<String, String> setting) {
        setting.accept(LANGUAGE, language);
        setting.accept(TEXT_PERCENT, String.valueOf(textPercent));
        setting.accept(HIGH_CONTRAST, String.valueOf(highContrast));
    }

    /** Call this on the UI thread. Until it is first called, all text is in English. */
    public void apply() {
        inForce = this;
        Text.speak(Language.of(language, Locale.getDefault(Locale.Category.DISPLAY)));
        Theme.restyle();
    }
}
