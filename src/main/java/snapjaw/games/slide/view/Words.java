package snapjaw.games.slide.view;

import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import snapjaw.games.slide.model.Attempt;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Mode;
import snapjaw.games.slide.model.Times;
import snapjaw.ui.Text;

/** How the game's figures and names are written. */
final class Words {
    static final String NOTHING = "–";

    private static final long MINUTE = 60_000;

    private Words() {}

    /** {@code 9.41}, or {@code 1:09.41}. */
    static String time(long millis) {
        String whole = millis < MINUTE ? String.valueOf(millis / 1000) : Text.clock(millis);
        return String.format(Locale.ROOT, "%s.%02d", whole, millis % 1000 / 10);
    }

    static String time(OptionalLong millis) {
        return millis.isPresent() ? time(millis.getAsLong()) : NOTHING;
    }

    /** Tiles a second, once there has been time for that to mean something. */
    static String pace(int slides, long millis) {
        return millis < 100 ? NOTHING : String.format(Locale.ROOT, "%.1f", slides * 1000.0 / millis);
    }

    static String size(Grid grid) {
        return grid.width() + "×" + grid.height();
    }

    static String average(int count) {
        return Text.of("slide.average", count);
    }

    /** The shorter averages, of those that there are enough solves for. */
    static String averages(Times times) {
        return Times.AVERAGES.stream()
                .limit(2)
                .filter(count -> times.latestAverage(count).isPresent())
                .map(count -> Text.of("slide.figure", average(count), time(times.latestAverage(count))))
                .collect(Collectors.joining("  ·  "));
    }

    /** A replay or a save from a later release may name a picture that this one lacks. */
    static String picture(String picture) {
        return Text.orElse("slide.picture." + picture, Text.of("slide.picture." + Album.FRINGE));
    }

    static String title(Attempt attempt) {
        if (attempt.isDaily()) {
            return Text.of("slide.daily");
        }
        Grid grid = attempt.puzzle().grid();
        int boards = attempt.puzzle().scrambles().size();
        if (boards > 1) {
            return Text.of(
                    "slide.stage",
                    mode(Mode.RELAY),
                    boards - attempt.position().waiting().size(),
                    boards);
        }
        return attempt.isPractice()
                ? Text.of("slide.variant", size(grid), Text.of("slide.word.practice"))
                : variant(attempt.puzzle().mode(), grid);
    }

    static String variant(Mode mode, Grid grid) {
        return Text.of("slide.variant", size(grid), mode(mode));
    }

    static String mode(Mode mode) {
        return Text.of("slide.mode." + mode.id());
    }
}
