package snapjaw.core;

import org.jspecify.annotations.Nullable;

/** Something that a player typed or opened can't be used. The reason names the cause. */
public class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message reason;

    /** The key and values are those of a {@link Message}. */
    public BadInputException(String key, Object... values) {
        this(Message.of(key, values));
    }

    public BadInputException(Message reason) {
        this(reason, null);
    }

    public BadInputException(Message reason, @Nullable Throwable cause) {
        super(cause);
        this.reason = reason;
    }

    public Message reason() {
        return reason;
    }

    /** The reason in English. */
    @Override
    public String getMessage() {
        return reason.toString();
    }
}
