package snapjaw.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.junit.jupiter.api.Test;

class GifTest {
    @Test
    void eachFrameKeepsItsOwnColours() throws IOException {
        int[] colours = {0xff1fa3a8, 0xffffc531, 0xfff2604d};
        Gif gif = new Gif(5);
        for (int colour : colours) {
            BufferedImage frame = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
            frame.setRGB(3, 4, colour);
            gif.add(frame);
        }
        ImageReader reader = readerOf(gif);
        assertThat(reader.getNumImages(true)).isEqualTo(colours.length);
        for (int i = 0; i < colours.length; i++) {
            assertThat(reader.read(i).getRGB(3, 4)).isEqualTo(colours[i]);
        }
    }

    @Test
    void aFrameLeavesWhatDidNotChangeToTheOneBefore() throws IOException {
        Gif gif = new Gif(5);
        BufferedImage frame = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
        gif.add(frame);
        gif.add(frame);
        ImageReader reader = readerOf(gif);
        assertThat(reader.read(0).getRGB(3, 4)).isEqualTo(0xff000000);
        assertThat(reader.read(1).getRGB(3, 4) >>> 24).as("opacity").isZero();
    }

    private static ImageReader readerOf(Gif gif) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(gif.finish())));
        return reader;
    }
}
