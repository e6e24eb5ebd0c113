package snapjaw.games.rope.editor;

import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import snapjaw.core.BadInputException;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Carrier;
import snapjaw.games.rope.model.Toy;

/** Reads and changes a toy's fields by the names that they have in a level file, so one editor serves every toy. */
final class Fields {
    private Fields() {}

    /** By name, in the record's order. */
    static Map<String, Object> of(Toy toy) {
        Map<String, Object> fields = new LinkedHashMap<>();
        try {
            for (RecordComponent component : toy.getClass().getRecordComponents()) {
                fields.put(component.getName(), component.getAccessor().invoke(toy));
            }
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
        return fields;
    }

    static <T> T get(Toy toy, String name, Class<T> type) {
        return type.cast(Objects.requireNonNull(of(toy).get(name), name));
    }

    static double number(Toy toy, String name) {
        return get(toy, name, Double.class);
    }

    /** The names of the fields of one type. */
    static List<String> named(Toy toy, Class<?> type) {
        return of(toy).entrySet().stream()
                .filter(field -> type.isInstance(field.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** A copy with some fields changed. The toy's own checks refuse what it can't be. */
    static Toy with(Toy toy, Map<String, ?> changes) {
        Map<String, Object> fields = of(toy);
        fields.putAll(changes);
        Class<?>[] types = Stream.of(toy.getClass().getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
        try {
            return toy.getClass()
                    .getConstructor(types)
                    .newInstance(fields.values().toArray());
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof BadInputException refusal) {
                throw refusal;
            }
            throw new LinkageError(e.getMessage(), e);
        }
    }

    /** A copy with every one of its points moved. */
    static Toy withPoints(Toy toy, UnaryOperator<Vec> move) {
        Map<String, Object> changes = new HashMap<>();
        named(toy, Vec.class).forEach(name -> changes.put(name, move.apply(get(toy, name, Vec.class))));
        if (toy instanceof Carrier carrier) {
            changes.put("path", carrier.path().stream().map(move).toList());
        }
        return with(toy, changes);
    }
}
