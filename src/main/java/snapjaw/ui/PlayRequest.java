package snapjaw.ui;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import snapjaw.core.Size;
import snapjaw.files.Campaign;

/**
 * The options of {@code snapjaw play}.
 *
 * @param level an id, or the path of a level file
 * @param size a board's size in cells
 */
public record PlayRequest(String level, OptionalLong seed, Optional<Size> size, Optional<Path> picture) {

    public static PlayRequest of(String level, long seed) {
        return new PlayRequest(level, OptionalLong.of(seed), Optional.empty(), Optional.empty());
    }

    public boolean isClassic() {
        return level.equalsIgnoreCase(Campaign.CLASSIC);
    }

    public long seedOrRandom() {
        return seed.orElseGet(() -> ThreadLocalRandom.current().nextInt(1_000_000_000));
    }
}
