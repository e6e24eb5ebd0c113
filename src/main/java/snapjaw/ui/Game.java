package snapjaw.ui;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import snapjaw.core.BadInputException;
import snapjaw.core.Daily;
import snapjaw.files.Campaign;
import snapjaw.files.Replays;
import snapjaw.store.Store;

/** What a game offers the lobby and the command line. Creating one must cost nothing: all five exist at every start. */
public interface Game {
    /** Names the game's folders and text bundle. The bundle has {@code ID.title} and {@code ID.tagline}. */
    String id();

    /** What the game's cabinet opens. */
    Screen home(Arcade arcade);

    /** Reads and checks what {@code snapjaw play} asked for, before there is a window, and returns how to show it. */
    Function<Arcade, Screen> prepare(PlayRequest request);

    /** A few words for the cabinet, such as "12 of 216 stars". Called off the UI thread. */
    String progress(Store store);

    /** The day's challenge, made from its seed and recorded under its level id. */
    Screen daily(Arcade arcade, Daily daily);

    List<Achievement> achievements();

    ReplayKind<?, ?, ?, ?> replays();

    /** The levels and their solutions, if this is a real-time game. */
    default Optional<Campaign<?, ?>> campaign() {
        return Optional.empty();
    }

    /** Names by id, in order, of everything that {@code --level} accepts. */
    default Map<String, String> levels() {
        Map<String, String> names = new LinkedHashMap<>();
        campaign()
                .ifPresent(campaign -> campaign.ids()
                        .forEach(id -> names.put(id, campaign.level(id).name())));
        return names;
    }

    /** The game's own picocli commands, which go under {@code snapjaw}. */
    default List<Object> commands() {
        return List.of();
    }

    /** The game with this id, in any letter case. */
    static Optional<Game> find(List<Game> games, String id) {
        return games.stream().filter(game -> game.id().equalsIgnoreCase(id)).findFirst();
    }

    /** The game that a replay says it belongs to. */
    static Game ofReplay(List<Game> games, byte[] json, String source) {
        String id = Replays.gameOf(json, source);
        return find(games, id).orElseThrow(() -> new BadInputException("problem.game.unknown", source, id));
    }
}
