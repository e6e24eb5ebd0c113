package snapjaw.ui.play;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.store.Best;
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

    private final List<World> worlds;
    private final Consumer<String> play;
    private final Map<String, Best> bests;
    private final int stars;
    private final StackPane heading = new StackPane();
    private final StackPane trailHolder = new StackPane();
    private final Button previous = Buttons.round("ui.world.previous", FontAwesomeSolid.CHEVRON_LEFT, () -> turn(-1));
    private final Button following = Buttons.round("ui.world.next", FontAwesomeSolid.CHEVRON_RIGHT, () -> turn(1));
    private Consumer<Path> opener = super::dropped;
    private int shownWorld;

    /** {@code play} gets a level's id. The modes, such as Classic and Endless, go along the bottom. */
    public LevelMap(Arcade arcade, String gameId, List<World> worlds, Consumer<String> play, List<Button> modes) {
        super(arcade, gameId);
        this.worlds = worlds;
        this.play = play;
        bests = arcade.store().results().bests(gameId);
        stars = worlds.stream()
                .flatMap(world -> world.stops().stream())
                .mapToInt(stop -> bests.getOrDefault(stop.id(), Best.NONE).stars())
                .sum();
        int possible =
                3 * worlds.stream().mapToInt(world -> world.stops().size()).sum();
        Label total = Labels.of(Text.of("ui.fraction", stars, possible), "pill");
        total.setGraphic(arcade.art().view("ui/star", 30, 30));
        Button lobby = Buttons.round("ui.lobby", FontAwesomeSolid.HOME, arcade::showLobby);
        StackPane top = new StackPane(heading, lobby, total);
        top.getStyleClass().add("map-top");
        StackPane.setAlignment(lobby, Pos.CENTER_LEFT);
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
    }

    @Override
    protected void keyPressed(KeyEvent event) {
        if (event.getCode() == KeyCode.PAGE_UP || event.getCode() == KeyCode.PAGE_DOWN) {
            turn(event.getCode() == KeyCode.PAGE_UP ? -1 : 1);
        }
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
        heading.getChildren().setAll(Labels.outlined(world.name(), 46));
        previous.setVisible(index > 0);
        following.setVisible(index < worlds.size() - 1);
        Node trail = Trail.of(arcade.art(), world.stops(), bests, id -> {
            remember(arcade, name(), index);
            play.accept(id);
        });
        trailHolder.getChildren().setAll(trail);
        if (stars < world.starsNeeded()) {
            trail.setDisable(true);
            Label lock = Labels.of(Text.of("ui.world.locked", world.starsNeeded() - stars), "pill", "world-lock");
            lock.setGraphic(arcade.art().view("ui/padlock", 64, 64));
            trailHolder.getChildren().add(lock);
        }
    }

    private void focusTrail() {
        Node next = trailHolder.lookup(".up-next");
        // On a locked world, Enter keeps turning pages.
        Button arrow = following.isFocused() && following.isVisible() ? following : previous;
        (next == null || next.isDisabled() ? arrow : next).requestFocus();
    }
}
