package snapjaw.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snapjaw.core.BadInputException;

class PicturesTest {
    private static final Path SAMPLES = Path.of("../shared/data/pictures");
    private static final int PNG_WIDTH_OFFSET = 16;
    private static final int JFIF_HEADER_BYTES = 20;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8})
    void everyExifOrientationShowsUpright(int orientation) {
        assumeTrue(Files.isDirectory(SAMPLES));
        BufferedImage plain = Pictures.read(SAMPLES.resolve("exif/Landscape_1.jpg"), 60);
        BufferedImage turned = Pictures.read(SAMPLES.resolve("exif/Landscape_" + orientation + ".jpg"), 60);
        assertThat(turned.getWidth()).isGreaterThan(turned.getHeight());
        assertThat(difference(plain, turned)).isLessThan(20);
    }

    /** One side is odd and the other even, as in a 3:2 photo that is fitted to 2000 pixels. */
    @ParameterizedTest
    @CsvSource({"1, 0, 0", "2, 40, 0", "3, 40, 23", "4, 0, 23", "5, 0, 0", "6, 23, 0", "7, 23, 40", "8, 0, 40"})
    void aTurnedPhotoKeepsEveryPixel(int orientation, int x, int y) {
        BufferedImage stored = new BufferedImage(41, 24, BufferedImage.TYPE_INT_RGB);
        stored.createGraphics().fillRect(0, 0, 5, 5);
        BufferedImage shown = Pictures.parse(withOrientation(Pictures.jpeg(stored), orientation), 100);
        assertThat(shown.getWidth()).isEqualTo(orientation < 5 ? 41 : 24);
        assertThat(shown.getRGB(x, y) & 255).isGreaterThan(200);
        assertThat(sortedPixels(shown)).isEqualTo(sortedPixels(Pictures.parse(Pictures.jpeg(stored), 100)));
    }

    @Test
    void everySampleOpens() throws IOException {
        assumeTrue(Files.isDirectory(SAMPLES));
        try (Stream<Path> files = Files.walk(SAMPLES)) {
            List<Path> pictures = files.filter(
                            file -> file.getFileName().toString().matches(".*\\.(png|webp)|flower.*"))
                    .toList();
            assertThat(pictures)
                    .hasSizeGreaterThan(20)
                    .allSatisfy(file ->
                            assertThat(Pictures.read(file, 32).getType()).isEqualTo(BufferedImage.TYPE_INT_ARGB));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "gif", "bmp", "jpg"})
    void theContentDecidesTheFormatAndLargePicturesShrink(String format) throws IOException {
        Path file = folder.resolve("Holiday.JpEg");
        ImageIO.write(new BufferedImage(300, 150, BufferedImage.TYPE_INT_RGB), format, file.toFile());
        BufferedImage picture = Pictures.read(file, 100);
        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(100, 50);
    }

    @Test
    void aKeptPictureComesBackTheSame() {
        BufferedImage picture = new BufferedImage(3, 2, BufferedImage.TYPE_INT_ARGB);
        picture.setRGB(2, 1, 0xff12ab56);
        assertThat(Pictures.parse(Pictures.png(picture), 10).getRGB(2, 1)).isEqualTo(0xff12ab56);
    }

    @Test
    void aHugePictureIsRefusedFromItsHeader() {
        byte[] png = Pictures.png(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB));
        ByteBuffer.wrap(png).putInt(PNG_WIDTH_OFFSET, 16_000).putInt(PNG_WIDTH_OFFSET + Integer.BYTES, 16_000);
        assertThatThrownBy(() -> Pictures.parse(png, 100)).hasMessageContaining("250 megapixels");
    }

    @Test
    void unusableFilesSayWhatToDo() throws IOException {
        Path heic = Files.write(
                folder.resolve("IMG_1.HEIC"), "\0\0\0\30ftypheic\0\0\0\0".getBytes(StandardCharsets.US_ASCII));
        assertThatThrownBy(() -> Pictures.read(heic, 100))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("IMG_1.HEIC", "export it as a JPEG");
        byte[] png = Pictures.png(new BufferedImage(50, 50, BufferedImage.TYPE_INT_RGB));
        assertThatThrownBy(() -> Pictures.parse(Arrays.copyOf(png, 45), 100)).hasMessageContaining("damaged");
        assertThatThrownBy(() -> Pictures.read(folder.resolve("gone.png"), 100)).hasMessageContaining("no such file");
    }

    /** Puts an EXIF segment that holds this one tag after the JFIF header. */
    private static byte[] withOrientation(byte[] jpeg, int orientation) {
        byte[] exif = HexFormat.of()
                .parseHex("ffe100224578696600004d4d002a000000080001011200030000000100%02x000000000000"
                        .formatted(orientation));
        return ByteBuffer.allocate(jpeg.length + exif.length)
                .put(jpeg, 0, JFIF_HEADER_BYTES)
                .put(exif)
                .put(jpeg, JFIF_HEADER_BYTES, jpeg.length - JFIF_HEADER_BYTES)
                .array();
    }

    private static int[] sortedPixels(BufferedImage picture) {
        int width = picture.getWidth();
        return Arrays.stream(picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width))
                .sorted()
                .toArray();
    }

    /** The mean difference in the green channel, from 0 to 255. */
    private static double difference(BufferedImage first, BufferedImage second) {
        double sum = 0;
        for (int y = 0; y < first.getHeight(); y++) {
            for (int x = 0; x < first.getWidth(); x++) {
                sum += Math.abs(((first.getRGB(x, y) >> 8) & 255) - ((second.getRGB(x, y) >> 8) & 255));
            }
        }
        return sum / (first.getWidth() * first.getHeight());
    }
}
