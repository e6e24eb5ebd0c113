package snapjaw.files;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import snapjaw.core.BadInputException;
import snapjaw.core.Require.BadFieldException;

/** Rewords Jackson's failures for someone who edits a level and has never heard of Java. */
final class JsonProblem {
    private JsonProblem() {}

    /** Such as "line 7: toys[2].length must be from 20 to 900, not 0". */
    static String describe(JsonProcessingException failure, byte[] json) {
        Throwable cause = failure.getCause();
        if (cause instanceof JsonProcessingException inner) {
            return describe(inner, json);
        }
        JsonLocation location = failure.getLocation();
        int line = location == null ? 1 : Math.max(1, location.getLineNr());
        if (!(failure instanceof JsonMappingException mapping)) {
            return "line " + line + ": " + syntaxProblem(failure);
        }
        List<String> path = new ArrayList<>();
        for (JsonMappingException.Reference step : mapping.getPath()) {
            path.add(step.getFieldName() == null ? String.valueOf(step.getIndex()) : step.getFieldName());
        }
        if (cause instanceof BadFieldException bad) {
            path.add(bad.field());
        } else if (failure instanceof InvalidTypeIdException) {
            path.add("type");
        }
        return "line " + lineOf(path, json, line) + ": " + name(path) + " " + valueProblem(mapping);
    }

    private static String syntaxProblem(JsonProcessingException failure) {
        return switch (failure) {
            case JsonEOFException ended -> "the file ends too early";
            case StreamConstraintsException limit ->
                "a value is too long, or nested more than " + Json.MAX_DEPTH + " deep";
            default ->
                "not valid JSON: "
                        + failure.getOriginalMessage().replaceAll("( ?\\((for |start marker)|: enable ).*", "");
        };
    }

    private static String valueProblem(JsonMappingException failure) {
        if (failure.getCause() instanceof BadFieldException bad) {
            return bad.problem();
        }
        if (failure.getCause() instanceof BadInputException bad) {
            return "is wrong: " + bad.getMessage();
        }
        return switch (failure) {
            case UnrecognizedPropertyException unknown ->
                "is not a known field; the fields here are " + listed(unknown.getKnownPropertyIds());
            case InvalidTypeIdException type ->
                type.getTypeId() == null ? "is missing" : "\"" + type.getTypeId() + "\" is not a known type";
            case MismatchedInputException missing
            when missing.getOriginalMessage().startsWith("Missing") -> "is missing";
            case MismatchedInputException mismatch -> "must be " + expected(mismatch.getTargetType());
            default -> "is incomplete";
        };
    }

    private static String expected(@Nullable Class<?> type) {
        if (type == null || type.isRecord()) {
            return "one object in { }";
        }
        if (type.isEnum()) {
            return "one of " + listed(Arrays.asList(type.getEnumConstants())).toLowerCase(Locale.ROOT);
        }
        if (type.isArray() || Collection.class.isAssignableFrom(type)) {
            return "a list in [ ]";
        }
        return switch (type.getSimpleName().toLowerCase(Locale.ROOT)) {
            case "int", "integer", "long" -> "a whole number";
            case "double", "float" -> "a number";
            case "boolean" -> "true or false";
            case "string" -> "text in quotes";
            default -> "one object in { }";
        };
    }

    private static String listed(Collection<?> names) {
        return names.stream().map(String::valueOf).sorted().collect(Collectors.joining(", "));
    }

    private static String name(List<String> path) {
        return path.isEmpty() ? "the file" : String.join(".", path).replaceAll("\\.(\\d+)", "[$1]");
    }

    /** Jackson reports the end of the enclosing record; this finds the field, or where its record starts. */
    private static int lineOf(List<String> path, byte[] json, int reported) {
        String wanted = "/" + String.join("/", path).toLowerCase(Locale.ROOT) + "/";
        int line = reported;
        int matched = 0;
        try (JsonParser parser = Json.MAPPER.createParser(json)) {
            while (matched < wanted.length() && parser.nextToken() != null) {
                String here =
                        parser.getParsingContext().pathAsPointer().toString().toLowerCase(Locale.ROOT) + "/";
                if (here.length() > matched && wanted.startsWith(here)) {
                    matched = here.length();
                    line = parser.currentTokenLocation().getLineNr();
                }
            }
            return line;
        } catch (IOException laterSyntaxError) {
            return line;
        }
    }
}
