package snapjaw.games.rope;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import javafx.scene.control.Button;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.core.Daily;
import snapjaw.files.Campaign;
import snapjaw.files.Json;
import snapjaw.games.rope.editor.EditorScreen;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.solver.Generator;
import snapjaw.games.rope.view.Course;
import snapjaw.games.rope.view.Feats;
import snapjaw.games.rope.view.Modes;
import snapjaw.games.rope.view.RopeHelp;
import snapjaw.games.rope.view.RopeView;
import snapjaw.store.Store;
import snapjaw.ui.Achievement;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Game;
import snapjaw.ui.PlayRequest;
import snapjaw.ui.ReplayKind;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.play.Control;
import snapjaw.ui.play.LevelMap;
import snapjaw.ui.play.Remappable;

/** Cut ropes to feed pineapples to a crocodile. */
public final class RopeGame implements Game, Remappable {
    @Override
    public String id() {
        return "rope";
    }

    @Override
    public Screen home(Arcade arcade) {
        Modes modes = modes(arcade);
        List<Button> others = List.of(
                Buttons.plain(
                        "rope.level.classic",
                        FontAwesomeSolid.CUT,
                        () -> arcade.show(
                                modes.classic(ThreadLocalRandom.current().nextInt()))),
                Buttons.plain("rope.level.endless", FontAwesomeSolid.INFINITY, () -> arcade.show(modes.endless())),
                Buttons.plain("rope.editor", FontAwesomeSolid.PEN, () -> arcade.show(editor(arcade))));
        return new LevelMap(arcade, id(), Course.worlds(), id -> arcade.show(modes.level(Course.stop(id))), others)
                .opening(file -> arcade.show(modes.custom(Json.read(file, RopeLevel.class), 0)));
    }

    private Screen editor(Arcade arcade) {
        return new EditorScreen(arcade, () -> arcade.show(home(arcade)));
    }

    private Modes modes(Arcade arcade) {
        return new Modes(arcade, () -> arcade.show(home(arcade)));
    }

    @Override
    public Function<Arcade, Screen> prepare(PlayRequest request) {
        long seed = request.seedOrRandom();
        if (request.isClassic()) {
            return arcade -> modes(arcade).classic(seed);
        }
        if (request.level().equalsIgnoreCase("editor")) {
            return this::editor;
        }
        if (request.level().equalsIgnoreCase(Modes.ENDLESS)) {
            Generator.Result made = Generator.generate(seed);
            return arcade -> modes(arcade).endless(seed, made);
        }
        Optional<Course.Stop> stop = Course.CAMPAIGN.find(request.level()).map(Course::stop);
        if (stop.isPresent()) {
            return arcade -> modes(arcade).level(stop.get());
        }
        RopeLevel level = Course.CAMPAIGN.open(request.level());
        return arcade -> modes(arcade).custom(level, seed);
    }

    @Override
    public String progress(Store store) {
        return Text.of("rope.progress", Course.stars(store), Course.allStars());
    }

    @Override
    public Screen daily(Arcade arcade, Daily daily) {
        return modes(arcade).daily(daily);
    }

    @Override
    public List<Achievement> achievements() {
        return Feats.all();
    }

    @Override
    public ReplayKind<?, ?, ?, ?> replays() {
        return new ReplayKind<>(RopeWorld.ENGINE, RopeView::new, Optional.empty());
    }

    @Override
    public Optional<Campaign<?, ?>> campaign() {
        return Optional.of(Course.CAMPAIGN);
    }

    @Override
    public List<Object> commands() {
        return List.of(new RopeCommand());
    }

    @Override
    public List<Control> controls() {
        return RopeHelp.CONTROLS;
    }
}
