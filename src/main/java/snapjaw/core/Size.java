package snapjaw.core;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A width and a height, written {@code 4x3}. */
public record Size(int width, int height) {
    private static final Pattern TYPED = Pattern.compile("(\\d{1,5})(?:\\s*[xX×*]\\s*(\\d{1,5}))?");

    /** One number alone means a square. */
    public static Size parse(String text) {
        Matcher parts = TYPED.matcher(text.strip());
        if (!parts.matches()) {
            throw new BadInputException("problem.size", text);
        }
        int width = Integer.parseInt(parts.group(1));
        return new Size(width, parts.group(2) == null ? width : Integer.parseInt(parts.group(2)));
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
