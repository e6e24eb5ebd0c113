package snapjaw.files;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;
import java.util.function.ObjIntConsumer;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Reads text as people save it: any line ending, with or without a byte order mark or blank lines. */
public final class TextLines {
    private TextLines() {}

    /** Hands over each line that isn't blank, stripped, with its number. Without a file, reads standard input. */
    public static void forEach(@Nullable Path file, ObjIntConsumer<String> action) {
        if (file == null) {
            try {
                forEachIn(System.in, action);
                return;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        try (InputStream in = Files.newInputStream(file)) {
            forEachIn(in, action);
        } catch (IOException e) {
            throw Disk.unreadable(file, e);
        }
    }

    /** The lines of a small file that aren't blank, stripped, as one text. */
    public static String read(Path file, int maxBytes) {
        StringJoiner text = new StringJoiner("\n");
        try {
            forEachIn(new ByteArrayInputStream(Disk.read(file, maxBytes)), (line, number) -> text.add(line));
        } catch (IOException e) {
            throw Disk.unreadable(file, e);
        }
        return text.toString();
    }

    private static void forEachIn(InputStream bytes, ObjIntConsumer<String> action) throws IOException {
        BOMInputStream in = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        BufferedReader reader = new BufferedReader(
                new InputStreamReader(in, Charsets.toCharset(in.getBOMCharsetName(), StandardCharsets.UTF_8)));
        int number = 0;
        for (String line = reader.readLine(); line != null; line = reader.readLine()) {
            number++;
            if (!line.isBlank()) {
                action.accept(line.strip(), number);
            }
        }
    }
}
