package snapjaw.core;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Something that a player typed or opened can't be used. The message names the cause and is shown as it is. */
public class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        this(message, null);
    }

    public BadInputException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
