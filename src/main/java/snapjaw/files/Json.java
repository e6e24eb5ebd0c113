package snapjaw.files;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.apache.commons.io.function.IOSupplier;
import snapjaw.core.BadInputException;
import snapjaw.core.Message;
import snapjaw.core.Vec;

/** Reads and writes records as JSON. Every failure is a {@link BadInputException} that names the field and line. */
public final class Json {
    public static final int MAX_BYTES = 32 << 20;
    public static final int MAX_DEPTH = 32;

    static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .build())
                    .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build())
            .enable(
                    MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS,
                    MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES,
                    MapperFeature.ACCEPT_CASE_INSENSITIVE_VALUES)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            // A record is its components; a helper such as isEmpty() is not a field.
            .visibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
            .addMixIn(Vec.class, BothCoordinates.class)
            .build();

    /** A point with a coordinate left out is a slip, and reading it as zero would hide that. */
    private record BothCoordinates(
            @JsonProperty(required = true) @JsonSetter(nulls = Nulls.FAIL)
            double x,

            @JsonProperty(required = true) @JsonSetter(nulls = Nulls.FAIL)
            double y) {}

    private Json() {}

    public static <T> T read(Path file, Class<T> type) {
        return parse(Disk.read(file, MAX_BYTES), file.toString(), type);
    }

    /** Reads a file that ships with the game, such as {@code levels/rope/classic.json}. */
    public static <T> T resource(String path, Class<T> type) {
        return parse(Resources.read(path), path, type);
    }

    /** The source says where the text came from, for messages. */
    public static <T> T parse(byte[] json, String source, Class<T> type) {
        return explained(json, source, () -> MAPPER.readValue(json, type));
    }

    static <T> T explained(byte[] json, String source, IOSupplier<T> reading) {
        try {
            T value = reading.get();
            if (value == null) {
                throw new BadInputException("problem.json.null", source);
            }
            return value;
        } catch (JsonProcessingException e) {
            throw new BadInputException(JsonProblem.describe(e, json, source), e);
        } catch (IOException e) {
            throw new BadInputException(Message.of("problem.json.binary", source), e);
        }
    }

    /** Compact JSON, for storage. */
    public static byte[] bytes(Object value) {
        try {
            return MAPPER.writeValueAsBytes(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes a file that people can read and compare: a line for each field and for each entry of a list. */
    public static void write(Path file, Object value) {
        try {
            String text = MAPPER.writer(new ShallowPrinter()).writeValueAsString(value) + "\n";
            Disk.write(file, text.getBytes(StandardCharsets.UTF_8));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
