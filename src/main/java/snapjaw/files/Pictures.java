package snapjaw.files;

import java.awt.Rectangle;
import java.awt.color.ColorSpace;
import java.awt.geom.AffineTransform;
import java.awt.image.AffineTransformOp;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import net.coobird.thumbnailator.Thumbnails;
import net.coobird.thumbnailator.filters.Flip;
import net.coobird.thumbnailator.util.exif.ExifUtils;
import net.coobird.thumbnailator.util.exif.Orientation;
import snapjaw.core.BadInputException;
import snapjaw.core.Message;

/** Opens a player's own picture, upright and at a workable size. It is slow, so call it off the UI thread. */
public final class Pictures {
    public static final int MAX_MEGAPIXELS = 250;

    /** Patterns for a file chooser. Some choosers match letter case, so the usual spellings are all here. */
    public static final List<String> PATTERNS = Stream.of("Jpg", "Jpeg", "Png", "Gif", "Bmp", "Webp")
            .flatMap(ending -> Stream.of(ending.toLowerCase(Locale.ROOT), ending.toUpperCase(Locale.ROOT), ending))
            .map(ending -> "*." + ending)
            .toList();

    /** Skipping pixels is coarse, so it stops here and smooth scaling does the rest. */
    private static final int MIN_DECODED_SIDE = 1200;

    private static final float JPEG_QUALITY = 0.93f;
    private static final long PIXELS_PER_MEGAPIXEL = 1_000_000;
    private static final Message ADVICE = Message.of("picture.advice");

    private Pictures() {}

    /**
     * Reads a JPEG, PNG, GIF, BMP or WebP, whatever the file is called, shrunk if need be to fit {@code maxSide}
     * pixels. The result is of {@link BufferedImage#TYPE_INT_ARGB}.
     */
    public static BufferedImage read(Path file, int maxSide) {
        // Opening it this way first gives the cause, such as "no such file", in plain words.
        try (InputStream probe = Files.newInputStream(file)) {
            if (probe.read() < 0) {
                throw new BadInputException("picture.empty", file.getFileName());
            }
            // TwelveMonkeys gives a buffered stream here. Without one, a lossless WebP costs system calls for each
            // byte.
            try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
                if (in == null) {
                    throw new NoSuchFileException(file.toString());
                }
                return read(in, Message.verbatim(String.valueOf(file.getFileName())), maxSide);
            }
        } catch (IOException e) {
            throw Disk.unreadable(file, e);
        }
    }

    /** Reads a picture that was kept with {@link #png} or {@link #jpeg}. */
    public static BufferedImage parse(byte[] bytes, int maxSide) {
        return read(
                new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes)), Message.of("picture.saved"), maxSide);
    }

    /** Clockwise. Thumbnailator's rotation would blur it by half a pixel when one side is odd and the other even. */
    public static BufferedImage turned(BufferedImage picture, int quarters) {
        AffineTransform turn = AffineTransform.getQuadrantRotateInstance(quarters);
        Rectangle bounds =
                turn.createTransformedShape(picture.getRaster().getBounds()).getBounds();
        turn.preConcatenate(AffineTransform.getTranslateInstance(-bounds.x, -bounds.y));
        return new AffineTransformOp(turn, AffineTransformOp.TYPE_NEAREST_NEIGHBOR).filter(picture, null);
    }

    public static byte[] png(BufferedImage picture) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        return encode(picture, writer, writer.getDefaultWriteParam());
    }

    /** Far smaller and quicker than {@link #png} for a photo. The picture must be opaque. */
    public static byte[] jpeg(BufferedImage picture) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam parameters = writer.getDefaultWriteParam();
        parameters.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        parameters.setCompressionQuality(JPEG_QUALITY);
        return encode(picture, writer, parameters);
    }

    private static byte[] encode(BufferedImage picture, ImageWriter writer, ImageWriteParam parameters) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(picture, null, null), parameters);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    private static BufferedImage read(ImageInputStream in, Message name, int maxSide) {
        Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
        if (!readers.hasNext()) {
            throw new BadInputException("picture.unknown", name, ADVICE);
        }
        ImageReader reader = readers.next();
        try {
            reader.setInput(in);
            return upright(fitted(withTrueGreys(decode(reader, name, maxSide)), maxSide), reader);
        } catch (BadInputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // Decoders meet a damaged file with all manner of unchecked exceptions.
            throw new BadInputException(Message.of("picture.damaged", name, ADVICE), e);
        } catch (OutOfMemoryError e) {
            throw new BadInputException(Message.of("picture.memory", name, ADVICE), e);
        } finally {
            reader.dispose();
        }
    }

    /** Skips pixels while decoding, so that a huge photo is never in memory whole. Only lossless WebP can't. */
    private static BufferedImage decode(ImageReader reader, Message name, int maxSide) throws IOException {
        int width = reader.getWidth(0);
        int height = reader.getHeight(0);
        if ((long) width * height > MAX_MEGAPIXELS * PIXELS_PER_MEGAPIXEL) {
            throw new BadInputException("picture.huge", name, width, height, MAX_MEGAPIXELS);
        }

        ImageReadParam parameters = reader.getDefaultReadParam();
        int step = Math.max(1, Math.max(width, height) / Math.max(maxSide, MIN_DECODED_SIDE));
        parameters.setSourceSubsampling(step, step, 0, 0);
        return reader.read(0, parameters);
    }

    /** Java 2D takes grey with alpha to be linear, and would wash it out. */
    private static BufferedImage withTrueGreys(BufferedImage picture) {
        Raster samples = picture.getRaster();
        if (picture.getColorModel().getColorSpace().getType() != ColorSpace.TYPE_GRAY || samples.getNumBands() != 2) {
            return picture;
        }
        int excessBits = Math.max(0, samples.getSampleModel().getSampleSize(0) - Byte.SIZE);
        BufferedImage colour = new BufferedImage(picture.getWidth(), picture.getHeight(), BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < picture.getHeight(); y++) {
            for (int x = 0; x < picture.getWidth(); x++) {
                int grey = samples.getSample(x, y, 0) >> excessBits;
                int alpha = samples.getSample(x, y, 1) >> excessBits;
                colour.setRGB(x, y, (alpha << 24) | (grey * 0x010101));
            }
        }
        return colour;
    }

    private static BufferedImage fitted(BufferedImage picture, int maxSide) throws IOException {
        double scale = Math.min(1, (double) maxSide / Math.max(picture.getWidth(), picture.getHeight()));
        return Thumbnails.of(picture)
                .forceSize(scaled(picture.getWidth(), scale), scaled(picture.getHeight(), scale))
                .imageType(BufferedImage.TYPE_INT_ARGB)
                .asBufferedImage();
    }

    private static int scaled(int pixels, double scale) {
        return (int) Math.max(1, Math.round(pixels * scale));
    }

    private static BufferedImage upright(BufferedImage picture, ImageReader reader) {
        try {
            boolean jpeg = reader.getFormatName().equalsIgnoreCase("jpeg");
            Orientation orientation = jpeg ? ExifUtils.getExifOrientation(reader, 0) : null;
            return orientation == null ? picture : upright(picture, orientation);
        } catch (IOException | RuntimeException e) {
            return picture; // Damaged metadata is no reason to refuse a picture that has been read.
        }
    }

    private static BufferedImage upright(BufferedImage picture, Orientation orientation) {
        return switch (orientation) {
            case TOP_LEFT -> picture;
            case RIGHT_TOP -> turned(picture, 1);
            case BOTTOM_RIGHT -> turned(picture, 2);
            case LEFT_BOTTOM -> turned(picture, 3);
            case TOP_RIGHT -> Flip.HORIZONTAL.apply(picture);
            case BOTTOM_LEFT -> Flip.VERTICAL.apply(picture);
            case LEFT_TOP -> Flip.HORIZONTAL.apply(turned(picture, 1));
            case RIGHT_BOTTOM -> Flip.VERTICAL.apply(turned(picture, 1));
        };
    }
}
