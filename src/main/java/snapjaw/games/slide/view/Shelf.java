package snapjaw.games.slide.view;

import static snapjaw.games.slide.model.SlideRules.GAME;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snapjaw.games.slide.model.Attempt;
import snapjaw.store.Store;

/** Unfinished puzzles, one for each of the last few sizes and modes, so that a quick 3x3 doesn't cost a long 16x16. */
public record Shelf(Store store) {
    private static final int ROOM = 4;
    private static final String LEVELS = "slide.unfinished";
    private static final String SLOT = "unfinished-";

    /** The most recently played first. */
    public List<Attempt.Saved> all() {
        return levels().stream().flatMap(level -> find(level).stream()).toList();
    }

    public Optional<Attempt.Saved> find(String level) {
        return store.saves().load(GAME, SLOT + level, Attempt.Saved.class);
    }

    void keep(Attempt.Saved attempt) {
        store.saves().save(GAME, SLOT + attempt.level(), attempt);
        List<String> levels = levels();
        levels.remove(attempt.level());
        levels.addFirst(attempt.level());
        store.settings().put(LEVELS, String.join(" ", levels));
        levels.stream().skip(ROOM).forEach(this::drop);
    }

    void drop(String level) {
        List<String> levels = levels();
        levels.remove(level);
        store.settings().put(LEVELS, String.join(" ", levels));
        store.saves().delete(GAME, SLOT + level);
    }

    private List<String> levels() {
        return new ArrayList<>(Stream.of(store.settings().text(LEVELS, "").split(" "))
                .filter(level -> !level.isEmpty())
                .toList());
    }
}
