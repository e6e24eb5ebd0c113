package snapjaw.games.tictactoe.protocol;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Optional;

/** The manager's lines, in capitals and without the blank ones. A search can look at the next without waiting for it. */
final class Inbox {
    /** The rest of a longer line is dropped, so that an endless one can't fill the memory. */
    private static final int MAX_LINE_LENGTH = 1_000;

    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private final Reader in;
    private final StringBuilder partial = new StringBuilder();
    private String whole = "";
    private boolean closed;

    Inbox(Reader in) {
        this.in = in;
    }

    /** Waits for the next line. There is none at the end of the input. */
    Optional<String> take() {
        Optional<String> line = fill(true);
        whole = "";
        return line;
    }

    /** The next line, if all of it has arrived. It stays to be taken. */
    Optional<String> peek() {
        return fill(false);
    }

    private Optional<String> fill(boolean patiently) {
        try {
            while (whole.isEmpty() && !closed && (patiently || in.ready())) {
                accept(in.read());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Optional.of(whole).filter(line -> !line.isEmpty());
    }

    private void accept(int letter) {
        closed = letter < 0;
        if (closed || letter == '\n' || letter == '\r') {
            whole = partial.toString().strip().toUpperCase(Locale.ROOT);
            partial.setLength(0);
        } else if (partial.length() < MAX_LINE_LENGTH && letter != BYTE_ORDER_MARK) {
            partial.append((char) letter);
        }
    }
}
