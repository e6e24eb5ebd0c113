package snapjaw.ui;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.fxml.FXMLLoader;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.files.Resources;
import snapjaw.ui.art.ArtView;

/**
 * One full-window place in the arcade. From the bottom, its layers are scenery, content and cards, all laid out in
 * stage units. Whatever it started through this class stops when it is left.
 */
public abstract class Screen {
    private static final String COVERED = "covered";

    protected final Arcade arcade;
    /** Fills the window, behind the content. Its origin is the window's corner. */
    protected final Pane scenery = new Pane();
    /** Fills the window. Presses on its empty parts fall through to the scenery. */
    protected final StackPane content = new StackPane();

    /** Below even the scenery, and in the window's own units, so that a canvas there maps onto whole pixels. */
    protected final Group underlay = new Group();

    private final String name;
    private final StackPane root = new StackPane(scenery, content);
    private final List<Card> cards = new ArrayList<>();
    private final Chores chores;
    private @Nullable ArtView backdrop;

    /** The name picks the style sheet, the music and the effects: a game's id, or {@code lobby}. */
    protected Screen(Arcade arcade, String name) {
        this.arcade = arcade;
        this.name = name;
        chores = new Chores(arcade::explain);
        root.getStylesheets().add(Theme.sheet(name));
        scenery.setMinSize(0, 0);
        content.setMinSize(0, 0);
        List.of(root, scenery, content).forEach(layer -> layer.setPickOnBounds(false));
    }

    /** Runs off the UI thread before the screen is shown: the place to rasterise sprites. */
    protected void load() {}

    protected void shown() {}

    protected void hidden() {}

    protected void resized() {}

    /** The window has lost the focus, or has been minimised. */
    protected void focusLost() {}

    /** A card has opened or closed. */
    protected void coverChanged() {}

    /** A file was dropped on the window. A {@code BadInputException} from here is shown to the player. */
    protected void dropped(Path file) {
        arcade.watch(file);
    }

    /** Gets the keys that no card or control wanted, with repeats. Consume those that you use. */
    protected void keyPressed(KeyEvent event) {}

    /** Enter was pressed on the one of some {@link Choices} that is on already. */
    protected void choiceConfirmed() {}

    /** Gets every release, even under a card. */
    protected void keyReleased(KeyEvent event) {}

    /** What Esc does. */
    protected void back() {
        arcade.showLobby();
    }

    /** Brings the game to a time after its start, for a screenshot. */
    public void advance(Duration time, Runnable done) {
        after(time, done);
    }

    /** Whether the player has slowed this screen's game down, which counts as assistance. */
    public boolean isSlowed() {
        return false;
    }

    /** The folder under {@code resources/sound} whose tune plays on this screen. */
    protected String music() {
        return name;
    }

    public final String name() {
        return name;
    }

    /** Covers the window with a picture, behind all other scenery. */
    protected final void setBackdrop(String picture) {
        if (backdrop == null) {
            backdrop = arcade.art().view(picture, 0, 0);
            backdrop.cover(
                    arcade.viewport().visible().getWidth(),
                    arcade.viewport().visible().getHeight());
            backdrop.getStyleClass().add("backdrop");
            scenery.getChildren().addFirst(backdrop);
        }
        backdrop.show(picture);
    }

    /** Loads {@code resources/fxml/NAME/FILE.fxml}, with this screen's text bundle. */
    public final Parent loadFxml(String file, Object controller) {
        FXMLLoader loader = new FXMLLoader(Resources.url("fxml/" + name + "/" + file + ".fxml"), Text.bundle(name));
        loader.setController(controller);
        try {
            return loader.load();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Works off the UI thread and hands the result back on it. Cancelling, or leaving the screen, interrupts the work
     * and drops the result. A {@code BadInputException} is shown to the player.
     */
    public final <T> Job inBackground(Supplier<T> work, Consumer<T> done) {
        return chores.start(work, done);
    }

    /** Plays an animation, and stops it if the screen is left first. */
    public final void animate(Animation animation) {
        chores.play(animation);
    }

    public final Animation after(Duration delay, Runnable action) {
        PauseTransition wait = new PauseTransition(delay);
        wait.setOnFinished(event -> action.run());
        animate(wait);
        return wait;
    }

    public final void open(Card card) {
        Node focusedBefore = root.getScene() == null ? null : root.getScene().getFocusOwner();
        cards.add(card);
        root.getChildren().add(card.layer());
        restack();
        card.opened(() -> {
            if (cards.remove(card)) {
                root.getChildren().remove(card.layer());
                restack();
                (focusedBefore == null || focusedBefore.getScene() == null ? root : focusedBefore).requestFocus();
            }
        });
    }

    public final void closeCards() {
        List.copyOf(cards).reversed().forEach(Card::close);
    }

    /** Whether a card is taking the input. */
    public final boolean isCovered() {
        return !cards.isEmpty();
    }

    public final boolean isPaused() {
        return cards.stream().anyMatch(Card::pauses);
    }

    /** Disabling the lower layers keeps Tab and the arrow keys inside the top one. */
    private void restack() {
        Node top = cards.isEmpty() ? content : cards.getLast().layer();
        for (Node layer : root.getChildren().subList(1, root.getChildren().size())) {
            layer.setDisable(!layer.equals(top));
            layer.getStyleClass().remove(COVERED);
            if (layer.isDisable()) {
                layer.getStyleClass().add(COVERED);
            }
            layer.setVisible(layer.equals(top) || layer.equals(content));
        }
        coverChanged();
    }

    final void explain(String problem) {
        arcade.audio().play("ui/error");
        open(new Card(
                        Text.of("ui.problem"),
                        arcade.art().view("ui/life-ring", 120, 92),
                        Labels.paragraph(problem, "card-text"))
                .action(Buttons.primary("ui.ok", FontAwesomeSolid.CHECK, () -> {})));
    }

    final void press(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE && isCovered()) {
            event.consume();
            cards.getLast().escape();
        } else if (!isCovered()) {
            keyPressed(event);
            if (event.getCode() == KeyCode.ESCAPE && !event.isConsumed()) {
                event.consume();
                back();
            }
        }
    }

    final void fitTo(Rectangle2D area) {
        if (backdrop != null) {
            backdrop.cover(area.getWidth(), area.getHeight());
        }
        resized();
    }

    final void leave() {
        chores.stopAll();
        hidden();
    }

    final StackPane root() {
        return root;
    }
}
