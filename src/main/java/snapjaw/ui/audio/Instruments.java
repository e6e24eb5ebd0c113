package snapjaw.ui.audio;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import snapjaw.files.Json;

/** Instruments by name. */
record Instruments(Map<String, List<Layer>> instruments) {
    private static final Instruments SHARED = Json.resource("sound/instruments.json", Instruments.class);

    /** The instruments that every file may use, and those of one file, which take precedence. */
    static Instruments sharedAnd(@Nullable Map<String, List<Layer>> own) {
        Map<String, List<Layer>> all = new HashMap<>(SHARED.instruments());
        if (own != null) {
            all.putAll(own);
        }
        return new Instruments(all);
    }

    List<Layer> named(String name) {
        List<Layer> layers = instruments.get(name);
        if (layers == null) {
            throw new IllegalArgumentException("there is no instrument \"" + name + "\"");
        }
        return layers;
    }
}
