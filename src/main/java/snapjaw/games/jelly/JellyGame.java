package snapjaw.games.jelly;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.core.BadInputException;
import snapjaw.core.Daily;
import snapjaw.files.Campaign;
import snapjaw.files.Json;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.games.jelly.model.course.Course;
import snapjaw.games.jelly.model.gadgets.Happening;
import snapjaw.games.jelly.model.hero.Controls;
import snapjaw.games.jelly.view.adventure.AdventureScreen;
import snapjaw.games.jelly.view.adventure.CourseViews;
import snapjaw.games.jelly.view.adventure.Outing;
import snapjaw.games.jelly.view.adventure.Pad;
import snapjaw.games.jelly.view.blob.Skin;
import snapjaw.games.jelly.view.playground.Keymap;
import snapjaw.games.jelly.view.playground.PlaygroundScreen;
import snapjaw.store.Store;
import snapjaw.ui.Achievement;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.FileDialogs;
import snapjaw.ui.Game;
import snapjaw.ui.PlayRequest;
import snapjaw.ui.ReplayKind;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.play.Control;
import snapjaw.ui.play.LevelMap;
import snapjaw.ui.play.Remappable;

/** Jelly: an adventure for one soft blob, and a playground for a hundred. */
public final class JellyGame implements Game, Remappable, AdventureScreen.Guide {
    @Override
    public String id() {
        return "jelly";
    }

    @Override
    public Screen home(Arcade arcade) {
        return new LevelMap(
                        arcade,
                        id(),
                        Journey.worlds(),
                        id -> arcade.show(play(arcade, Journey.level(id))),
                        List.of(
                                Buttons.primary(
                                        "jelly.playground",
                                        FontAwesomeSolid.SHAPES,
                                        () -> arcade.show(playground(arcade))),
                                Buttons.plain(
                                        "jelly.openLevel", FontAwesomeSolid.FOLDER_OPEN, () -> chooseLevel(arcade))))
                .opening(file -> openOwn(arcade, file));
    }

    private PlaygroundScreen playground(Arcade arcade) {
        return new PlaygroundScreen(arcade, left -> left.show(home(left)));
    }

    private Screen play(Arcade arcade, Outing outing) {
        return new AdventureScreen(arcade, this, outing);
    }

    private void chooseLevel(Arcade arcade) {
        FileDialogs.open(arcade.window()).ifPresent(file -> openOwn(arcade, file));
    }

    private void openOwn(Arcade arcade, Path file) {
        arcade.screen()
                .ifPresent(map -> map.inBackground(() -> open(file), outing -> arcade.show(play(arcade, outing))));
    }

    @Override
    public Function<Arcade, Screen> prepare(PlayRequest request) {
        if (request.isClassic()) {
            Optional<Skin> skin = request.picture().map(PlaygroundScreen::skinFrom);
            return arcade -> {
                PlaygroundScreen screen = playground(arcade);
                skin.ifPresent(screen::wear);
                return screen;
            };
        }
        if (request.picture().isPresent()) {
            throw new BadInputException("jelly.problem.picture");
        }
        Outing outing = Journey.CAMPAIGN
                .find(request.level())
                .map(Journey::level)
                .orElseGet(() -> Journey.of(Journey.CAMPAIGN.open(request.level())));
        return arcade -> play(arcade, outing);
    }

    @Override
    public Outing open(Path file) {
        return Journey.of(Json.read(file, Course.class));
    }

    @Override
    public Optional<Outing> after(Arcade arcade, String id) {
        return Journey.after(arcade, id);
    }

    @Override
    public Optional<String> milestone(Store store, String id) {
        return Journey.milestone(store, id);
    }

    @Override
    public String progress(Store store) {
        return Text.of(
                "jelly.progress",
                Journey.stars(store),
                Course.FRUITS * Journey.CAMPAIGN.ids().size());
    }

    @Override
    public Screen daily(Arcade arcade, Daily daily) {
        return play(arcade, Journey.daily(daily));
    }

    @Override
    public List<Achievement> achievements() {
        return Feats.all();
    }

    @Override
    public ReplayKind<Course, Controls, Happening, Adventure> replays() {
        return new ReplayKind<>(
                Adventure.ENGINE,
                new CourseViews(),
                Optional.of((arcade, replay) ->
                        play(arcade, Journey.of(replay.level()).against(replay))));
    }

    @Override
    public Optional<Campaign<?, ?>> campaign() {
        return Optional.of(Journey.CAMPAIGN);
    }

    @Override
    public Map<String, String> levels() {
        Map<String, String> levels = new LinkedHashMap<>(Map.of(Campaign.CLASSIC, "Playground"));
        levels.putAll(Game.super.levels());
        return levels;
    }

    @Override
    public List<Object> commands() {
        return List.of(new JellyCommand());
    }

    @Override
    public List<Control> controls() {
        return Pad.CONTROLS;
    }

    @Override
    public Map<String, List<Control>> otherModes() {
        return Map.of("jelly.playground", Keymap.CONTROLS);
    }
}
