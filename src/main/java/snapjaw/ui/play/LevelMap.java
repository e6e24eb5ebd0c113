package snapjaw.ui.play;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.store.Avatar;
import snapjaw.store.Best;
import snapjaw.store.Settings;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Labels;
import snapjaw.ui.Motion;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;

/** A game's home: its worlds, one at a time, each a trail of levels with their stars. */
public final class LevelMap extends Screen {
    /**
     * Up to twelve levels that share their scenery.
     *
     * @param backdrop a picture that covers the window
     * @param starsNeeded how many stars, over the whole game, open this world
     */
    public record World(String name, String backdrop, int starsNeeded, List<Stop> stops) {}

    /** A level on the trail. */
    public record Stop(String id, String name) {}

    static final int STARS_A_LEVEL = 3;

    private static final Help HELP = new Help(
            Stream.of("stump", "star", "padlock", "bulb")
                    .map(name -> new Help.Tip("ui/" + name, "ui.map.tip." + name))
                    .toList(),
            List.of());

    private final List<World> worlds;
    private final Consumer<String> play;
    private final Map<String, Best> bests;
    private final Avatar avatar;
    private final int stars;
    private final VBox heading = new VBox();
    private final StackPane trailHolder = new StackPane();
    private final Button previous = Buttons.round("ui.world.previous", FontAwesomeSolid.CHEVRON_LEFT, () -> turn(-1));
    private final Button following = Buttons.round("ui.world.next", FontAwesomeSolid.CHEVRON_RIGHT, () -> turn(1));
    private Consumer<Path> opener = super::dropped;
    private int shownWorld;
    private Node upNext = trailHolder;

    /** {@code play} gets a level's id. The modes, such as Classic and Endless, go along the bottom. */
    public LevelMap(Arcade arcade, String gameId, List<World> worlds, Consumer<String> play, List<Button> modes) {
        super(arcade, gameId);
        this.worlds = worlds;
        this.play = play;
        bests = arcade.store().results().bests(gameId);
        avatar = arcade.store().players().current().avatar();
        stars = worlds.stream().mapToInt(this::starsIn).sum();
        int possible = worlds.stream().mapToInt(LevelMap::starsOffered).sum();
        Label total = Labels.of(Text.of("ui.fraction", stars, possible), "pill");
        total.setGraphic(arcade.art().view("ui/star", 30, 30));
        HBox corner = new HBox(
                Buttons.round("ui.lobby", FontAwesomeSolid.HOME, arcade::showLobby),
                Buttons.round("ui.help", FontAwesomeSolid.QUESTION, this::showHelp));
        corner.getStyleClass().add("map-corner");
        corner.setPickOnBounds(false);
        heading.getStyleClass().add("map-heading");
        StackPane top = new StackPane(heading, corner, total);
        top.getStyleClass().add("map-top");

        StackPane.setAlignment(total, Pos.CENTER_RIGHT);
        HBox bottom = new HBox(modes.toArray(Node[]::new));
        bottom.getStyleClass().add("map-modes");
        HBox middle = new HBox(previous, trailHolder, following);
        middle.getStyleClass().add("map-middle");
        content.getChildren().add(new BorderPane(middle, top, null, bottom, null));
        int remembered = (int) arcade.store().settings().number(worldSetting(gameId), 0);
        showWorld(Math.clamp(remembered, 0, worlds.size() - 1));
    }

    /** Makes the map open on this world next time, as it should when play has moved on to it. */
    public static void remember(Arcade arcade, String gameId, int world) {
        arcade.store().settings().put(worldSetting(gameId), world);
    }

    private static String worldSetting(String gameId) {
        return gameId + ".world";
    }

    /** Hands the game each level file that is dropped on the map. */
    public LevelMap opening(Consumer<Path> levelFile) {
        opener = levelFile;
        return this;
    }

    @Override
    protected void dropped(Path file) {
        opener.accept(file);
    }

    @Override
    protected void shown() {
        focusTrail();
        tellOfNewWorld();
    }

    private void tellOfNewWorld() {
        Settings settings = arcade.store().settings();
        String setting = name() + ".worldsOpen";
        List<World> open =
                worlds.stream().filter(world -> stars >= world.starsNeeded()).toList();
        if (open.size() > settings.number(setting, open.size())) {
            arcade.announce(
                    Text.of("ui.world.opened", open.getLast().name()),
                    arcade.art().view("ui/stump-won", 48, 48));
            arcade.audio().play("ui/best");
        }
        settings.put(setting, open.size());
    }

    @Override
    protected void keyPressed(KeyEvent event) {
        if (event.getCode() == KeyCode.PAGE_UP || event.getCode() == KeyCode.PAGE_DOWN) {
            turn(event.getCode() == KeyCode.PAGE_UP ? -1 : 1);
        } else if (event.getCode() == KeyCode.F1) {
            showHelp();
        }
    }

    private void showHelp() {
        open(HelpCard.of(arcade, HELP, "ui.map.keys"));
    }

    private Best bestOn(Stop stop) {
        return bests.getOrDefault(stop.id(), Best.NONE);
    }

    private int starsIn(World world) {
        return world.stops().stream().mapToInt(stop -> bestOn(stop).stars()).sum();
    }

    private static int starsOffered(World world) {
        return STARS_A_LEVEL * world.stops().size();
    }

    /** A dot for each world, for the mouse. The keyboard has the arrows at the sides. */
    private Node pips() {
        HBox pips = new HBox();
        pips.getStyleClass().add("pips");
        for (World world : worlds) {
            int index = worlds.indexOf(world);
            Button pip = new Button();
            pip.getStyleClass()
                    .setAll(
                            "pip",
                            stars < world.starsNeeded() ? "shut" : "open",
                            index == shownWorld ? "shown" : "other");
            pip.setId("world-" + index);
            pip.setFocusTraversable(false);
            pip.setOnAction(event -> turn(index - shownWorld));
            pips.getChildren()
                    .add(Buttons.explained(
                            pip, Text.of("ui.world.pip", world.name(), starsIn(world), starsOffered(world))));
        }
        return pips;
    }

    private void turn(int step) {
        int wanted = shownWorld + step;
        if (wanted >= 0 && wanted < worlds.size()) {
            showWorld(wanted);
            animate(Motion.pop(trailHolder, 0.94));
            focusTrail();
        }
    }

    private void showWorld(int index) {
        shownWorld = index;
        World world = worlds.get(index);
        setBackdrop(world.backdrop());
        heading.getChildren().setAll(Labels.outlined(world.name(), 44), pips());
        previous.setVisible(index > 0);
        following.setVisible(index < worlds.size() - 1);
        Trail trail = new Trail(arcade, avatar, world.stops(), this::bestOn, id -> {
            remember(arcade, name(), index);
            play.accept(id);
        });
        upNext = trail.upNext();
        trailHolder.getChildren().setAll(trail.node());
        if (stars < world.starsNeeded()) {
            trail.shut();
            Label lock = Labels.of(Text.of("ui.world.locked", world.starsNeeded() - stars), "pill", "world-lock");
            lock.setGraphic(arcade.art().view("ui/padlock", 64, 64));
            trailHolder.getChildren().add(lock);
        }
    }

    private void focusTrail() {

        // On a locked world, Enter keeps turning pages.
        Button arrow = following.isFocused() && following.isVisible() ? following : previous;
        (upNext.isDisabled() ? arrow : upNext).requestFocus();
    }
}
