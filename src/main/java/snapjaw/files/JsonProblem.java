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
import snapjaw.core.Message;
import snapjaw.core.Require.BadFieldException;

/** Rewords Jackson's failures for someone who edits a level and has never heard of Java. */
final class JsonProblem {
    private JsonProblem() {}

    /** Such as "cave.json, line 7: toys[2].length must be from 20 to 900, not 0". */
    static Message describe(JsonProcessingException failure, byte[] json, String source) {
        Throwable cause = failure.getCause();
        if (cause instanceof JsonProcessingException inner) {
            return describe(inner, json, source);
        }
        JsonLocation location = failure.getLocation();
        int line = location == null ? 1 : Math.max(1, location.getLineNr());
        if (!(failure instanceof JsonMappingException mapping)) {
            return Message.of("problem.line", source, line, syntaxProblem(failure));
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
        Message problem = Message.of("problem.field", name(path), valueProblem(mapping));
        return Message.of("problem.line", source, lineOf(path, json, line), problem);
    }

    private static Message syntaxProblem(JsonProcessingException failure) {
        return switch (failure) {
            case JsonEOFException ended -> Message.of("problem.json.ends");
            case StreamConstraintsException limit -> Message.of("problem.json.deep", Json.MAX_DEPTH);
            default ->
                Message.of(
                        "problem.json.syntax",
                        failure.getOriginalMessage().replaceAll("( ?\\((for |start marker)|: enable ).*", ""));
        };
    }

    private static Message valueProblem(JsonMappingException failure) {
        if (failure.getCause() instanceof BadFieldException bad) {
            return bad.problem();
        }
        if (failure.getCause() instanceof BadInputException bad) {
            return Message.of("problem.wrong", bad.reason());
        }
        return switch (failure) {
            case UnrecognizedPropertyException unknown ->
                Message.of("problem.json.field", listed(unknown.getKnownPropertyIds()));
            case InvalidTypeIdException type ->
                type.getTypeId() == null
                        ? Message.of("problem.missing")
                        : Message.of("problem.json.type", type.getTypeId());
            case MismatchedInputException missing
            when missing.getOriginalMessage().startsWith("Missing") -> Message.of("problem.missing");
            case MismatchedInputException mismatch -> expected(mismatch.getTargetType());
            default -> Message.of("problem.json.incomplete");
        };
    }

    private static Message expected(@Nullable Class<?> type) {
        if (type == null || type.isRecord()) {
            return Message.of("problem.wants.object");
        }
        if (type.isEnum()) {
            return Message.of(
                    "problem.wants.choice",
                    listed(Arrays.asList(type.getEnumConstants())).toLowerCase(Locale.ROOT));
        }
        if (type.isArray() || Collection.class.isAssignableFrom(type)) {
            return Message.of("problem.wants.list");
        }
        return Message.of(
                switch (type.getSimpleName().toLowerCase(Locale.ROOT)) {
                    case "int", "integer", "long" -> "problem.wants.integer";
                    case "double", "float" -> "problem.wants.number";
                    case "boolean" -> "problem.wants.boolean";
                    case "string" -> "problem.wants.text";
                    default -> "problem.wants.object";
                });
    }

    private static String listed(Collection<?> names) {
        return names.stream().map(String::valueOf).sorted().collect(Collectors.joining(", "));
    }

    private static Message name(List<String> path) {
        return path.isEmpty()
                ? Message.of("problem.json.root")
                : Message.verbatim(String.join(".", path).replaceAll("\\.(\\d+)", "[$1]"));
    }

    /** Jackson reports the end of the enclosing record; this finds the field, or where its record starts. */
    private static int lineOf(List<String> path, byte[] json, int reported) {
        String wanted = "/" + String.join("/", path).replace('.', '/').toLowerCase(Locale.ROOT) + "/";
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
