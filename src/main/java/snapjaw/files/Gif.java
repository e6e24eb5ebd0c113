package snapjaw.files;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * An animated GIF that loops, built a frame at a time. A frame holds only the pixels that changed: each has a palette
 * of its own, so scenery that was written again would flicker.
 */
public final class Gif {
    private static final String METADATA = "javax_imageio_gif_image_1.0";

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes);
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final int hundredthsAFrame;
    private int[] previous = {};

    public Gif(int hundredthsAFrame) {
        this.hundredthsAFrame = hundredthsAFrame;
        writer.setOutput(stream);
    }

    public void add(BufferedImage whole) {
        boolean started = previous.length > 0;
        BufferedImage frame = changesIn(whole);
        try {
            IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(frame), null);
            IIOMetadataNode tree = new IIOMetadataNode(METADATA);
            tree.appendChild(timing());
            if (!started) {
                tree.appendChild(looping());
                writer.prepareWriteSequence(null);
            }
            // Replacing the whole tree drops the default palette, so that the writer makes one to fit the frame.
            metadata.setFromTree(METADATA, tree);
            writer.writeToSequence(new IIOImage(frame, null, metadata), null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private BufferedImage changesIn(BufferedImage whole) {
        int width = whole.getWidth();
        int height = whole.getHeight();
        int[] pixels = whole.getRGB(0, 0, width, height, null, 0, width);
        BufferedImage changes = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < pixels.length; i++) {
            // One pixel always stays, because the writer can't make a palette of no colours.
            if (i == 0 || i >= previous.length || pixels[i] != previous[i]) {
                changes.setRGB(i % width, i / width, pixels[i]);
            }
        }
        previous = pixels;
        return changes;
    }

    public byte[] finish() {
        try (stream) {
            writer.endWriteSequence();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private IIOMetadataNode timing() {
        IIOMetadataNode control = new IIOMetadataNode("GraphicControlExtension");
        control.setAttribute("disposalMethod", "doNotDispose");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "FALSE");
        control.setAttribute("transparentColorIndex", "0");
        control.setAttribute("delayTime", String.valueOf(hundredthsAFrame));
        return control;
    }

    private static IIOMetadataNode looping() {
        IIOMetadataNode forever = new IIOMetadataNode("ApplicationExtension");
        forever.setAttribute("applicationID", "NETSCAPE");
        forever.setAttribute("authenticationCode", "2.0");
        forever.setUserObject(new byte[] {1, 0, 0});
        IIOMetadataNode extensions = new IIOMetadataNode("ApplicationExtensions");
        extensions.appendChild(forever);
        return extensions;
    }
}
