package snapjaw.games.slide;

import static snapjaw.games.slide.model.SlideRules.GAME;

import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import snapjaw.core.BadInputException;
import snapjaw.core.Daily;
import snapjaw.core.Message;
import snapjaw.files.TextLines;
import snapjaw.games.slide.cli.SlideCommand;
import snapjaw.games.slide.model.Attempt;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Mode;
import snapjaw.games.slide.model.Puzzle;
import snapjaw.games.slide.model.SlideRules;
import snapjaw.games.slide.view.Album;
import snapjaw.games.slide.view.Controls;
import snapjaw.games.slide.view.GalleryScreen;
import snapjaw.games.slide.view.Photo;
import snapjaw.games.slide.view.Progress;
import snapjaw.games.slide.view.Shelf;
import snapjaw.games.slide.view.SlideScreen;
import snapjaw.games.slide.view.SlideView;
import snapjaw.store.Store;
import snapjaw.ui.Achievement;
import snapjaw.ui.Arcade;
import snapjaw.ui.Game;
import snapjaw.ui.PlayRequest;
import snapjaw.ui.ReplayKind;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.play.Control;
import snapjaw.ui.play.Remappable;

/** The sliding puzzle. */
public final class SlideGame implements Game, Remappable {
    private static final int MAX_LEVEL_FILE_BYTES = 256 * 1024;

    @Override
    public String id() {
        return GAME;
    }

    @Override
    public Screen home(Arcade arcade) {
        return new GalleryScreen(arcade);
    }

    /** With no options at all, carries on with the unfinished puzzle if there is one. */
    @Override
    public Function<Arcade, Screen> prepare(PlayRequest request) {
        Optional<Photo> photo = request.picture().map(Photo::read);
        Attempt attempt = attempt(request);
        boolean mayResume = request.isClassic()
                && request.seed().isEmpty()
                && request.size().isEmpty()
                && photo.isEmpty();
        return arcade -> {
            photo.ifPresent(chosen -> chosen.keepIn(arcade.store()));
            Optional<Attempt.Saved> saved =
                    mayResume ? new Shelf(arcade.store()).all().stream().findFirst() : Optional.empty();
            return saved.map(unfinished -> SlideScreen.resume(arcade, unfinished))
                    .orElseGet(() -> new SlideScreen(arcade, attempt));
        };
    }

    private Attempt attempt(PlayRequest request) {
        String level = request.level().toLowerCase(Locale.ROOT);
        boolean known = levels().containsKey(level);
        Optional<Mode> mode = Mode.named(level);
        String named = known && mode.isEmpty() ? level : Album.PAINTINGS.getFirst();
        String picture = request.picture().isPresent() ? Album.PHOTO : named;
        if (known) {
            Grid grid = request.size().map(Grid::of).orElse(Grid.CLASSIC);
            return Attempt.fresh(mode.orElse(Mode.CLASSIC), grid, request.seedOrRandom(), picture);
        }
        return Attempt.practice(Puzzle.typed(read(Path.of(request.level())), picture));
    }

    private String read(Path file) {
        if (Files.notExists(file)) {
            throw new BadInputException(
                    Message.of("slide.refuse.level", file, String.join(", ", levels().keySet())),
                    new NoSuchFileException(file.toString()));
        }
        return TextLines.read(file, MAX_LEVEL_FILE_BYTES);
    }

    @Override
    public Map<String, String> levels() {
        Map<String, String> names = new LinkedHashMap<>();
        for (Mode mode : Mode.values()) {
            names.put(mode.id(), Text.of("slide.mode." + mode.id()));
        }
        for (List<String> pictures : List.of(Album.PAINTINGS, List.of(Album.PLAIN, Album.FRINGE))) {
            pictures.forEach(picture -> names.put(picture, Text.of("slide.picture." + picture)));
        }
        return names;
    }

    @Override
    public String progress(Store store) {
        return Text.of("slide.progress", new Progress(store).picturesFinished(), Album.PAINTINGS.size());
    }

    @Override
    public Screen daily(Arcade arcade, Daily daily) {
        String picture = Album.PAINTINGS.get(Math.floorMod(daily.date().toEpochDay(), Album.PAINTINGS.size()));
        Puzzle puzzle = Puzzle.of(Mode.CLASSIC, Mode.CLASSIC.deal(Grid.square(4), daily.seed()), picture);
        return new Shelf(arcade.store())
                .find(daily.level())
                .map(saved -> SlideScreen.resume(arcade, saved))
                .orElseGet(() -> new SlideScreen(arcade, new Attempt(puzzle, daily.level())));
    }

    @Override
    public List<Achievement> achievements() {
        return Feats.all();
    }

    @Override
    public ReplayKind<?, ?, ?, ?> replays() {
        return new ReplayKind<>(SlideRules.ENGINE, SlideView::new, Optional.empty());
    }

    @Override
    public List<Object> commands() {
        return List.of(new SlideCommand());
    }

    @Override
    public List<Control> controls() {
        return Controls.ALL;
    }
}
