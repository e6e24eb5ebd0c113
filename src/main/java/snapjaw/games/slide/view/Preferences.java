package snapjaw.games.slide.view;

import java.util.List;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Mode;
import snapjaw.store.Settings;

/** How the player likes to play, kept between runs. */
record Preferences(Settings settings) {
    /** Each is the name of a setting and the key of its text. */
    static final String NUMBERED = "slide.numbered";

    static final String HOVER = "slide.hover";
    static final String SNAP = "slide.snap";
    static final String REVERSED = "slide.reversed";
    static final List<String> OPTIONS = List.of(NUMBERED, HOVER, SNAP, REVERSED);

    static final String GUIDE = "slide.guide";

    private static final String SIZE = "slide.size";
    private static final String MODE = "slide.mode";

    Grid grid() {
        return Grid.parse(settings.text(SIZE, Grid.CLASSIC.toString()));
    }

    Mode mode() {
        return Mode.named(settings.text(MODE, "")).orElse(Mode.CLASSIC);
    }

    void choose(Grid grid, Mode mode) {
        settings.put(SIZE, grid);
        settings.put(MODE, mode.id());
    }

    boolean isOn(String option) {
        return settings.flag(option, false);
    }

    void set(String option, boolean on) {
        settings.put(option, on);
    }

    /** Turns an option on or off, unless the player has had it either way before. */
    void suggest(String option, boolean on) {
        set(option, settings.flag(option, on));
    }
}
