package snapjaw.dist;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import snapjaw.ui.art.Svg;

/** Writes the app's icon for each platform. The Windows and macOS formats are a short header around a PNG. */
public final class Icons {
    private static final int ICO_HEADER_BYTES = 22;
    private static final int ICNS_HEADER_BYTES = 8;

    private Icons() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        Files.write(folder.resolve("snapjaw.png"), png(256));
        Files.write(folder.resolve("snapjaw.ico"), ico(png(256)));
        Files.write(folder.resolve("snapjaw.icns"), icns(png(512)));
    }

    private static byte[] png(int pixels) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(Svg.fitted("icon", pixels, pixels, false), "png", bytes);
        return bytes.toByteArray();
    }

    /** One image of one plane and 32 bits; a width and height of zero mean 256. */
    private static byte[] ico(byte[] png) {
        return ByteBuffer.allocate(ICO_HEADER_BYTES + png.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(new byte[] {0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0})
                .putInt(png.length)
                .putInt(ICO_HEADER_BYTES)
                .put(png)
                .array();
    }

    private static byte[] icns(byte[] png) {
        int entry = ICNS_HEADER_BYTES + png.length;
        return ByteBuffer.allocate(ICNS_HEADER_BYTES + entry)
                .put("icns".getBytes(StandardCharsets.US_ASCII))
                .putInt(ICNS_HEADER_BYTES + entry)
                .put("ic09".getBytes(StandardCharsets.US_ASCII))
                .putInt(entry)
                .put(png)
                .array();
    }
}
