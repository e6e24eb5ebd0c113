package snapjaw.ui;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The languages that the texts come in. Each goes by its own name, so that anyone can find theirs. */
public enum Language {
    ENGLISH("en", "English"),
    KOREAN("ko", "한국어"),
    CHINESE("zh", "简体中文");

    private final String code;
    private final String ownName;

    Language(String code, String ownName) {
        this.code = code;
        this.ownName = ownName;
    }

    /** The language of a code such as {@code ko}, or failing that of the computer, or failing that English. */
    public static Language of(String code, Locale computer) {
        return find(code).or(() -> find(computer.getLanguage())).orElse(ENGLISH);
    }

    public String code() {
        return code;
    }

    public String ownName() {
        return ownName;
    }

    private static Optional<Language> find(String code) {
        return Arrays.stream(values())
                .filter(language -> language.code.equals(code))
                .findFirst();
    }
}
