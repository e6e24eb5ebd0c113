package snapjaw.games.jelly.view.playground;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.core.Vec;
import snapjaw.files.Pictures;
import snapjaw.games.jelly.model.playground.Box;
import snapjaw.games.jelly.model.playground.Layout;
import snapjaw.games.jelly.model.playground.Mould;
import snapjaw.games.jelly.model.playground.Playground;
import snapjaw.games.jelly.view.blob.Skin;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.FileDialogs;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.Viewport;
import snapjaw.ui.play.Control;
import snapjaw.ui.play.Help;
import snapjaw.ui.play.RealTimeScreen;

/** The classic level: a walled box to fill with blobs, and the tools to play with them. */
public final class PlaygroundScreen extends RealTimeScreen {
    private static final Control DROP = Control.of("jelly.key.drop", KeyCode.ENTER);
    private static final Control SLOW = Control.of("jelly.toy.slow", KeyCode.S);
    private static final Control FREEZE = Control.of("jelly.toy.freeze", KeyCode.SPACE);
    private static final Control STEP = Control.of("jelly.toy.step", KeyCode.N);
    private static final Control JOINTS = Control.of("jelly.toy.joints", KeyCode.J);
    private static final Control CLEAR = Control.of("jelly.toy.clear", KeyCode.DELETE);
    private static final Control TILT_LEFT = Control.of("jelly.key.tiltLeft", KeyCode.LEFT);
    private static final Control TILT_RIGHT = Control.of("jelly.key.tiltRight", KeyCode.RIGHT);
    private static final Help HELP = new Help(
            List.of(
                    new Help.Tip("jelly/tips/drop", "jelly.tip.drop"),
                    new Help.Tip("jelly/tips/throw", "jelly.tip.throw"),
                    new Help.Tip("jelly/playground/peg", "jelly.tip.tools"),
                    new Help.Tip("jelly/tips/picture", "jelly.tip.picture")),
            List.of(DROP, TILT_LEFT, TILT_RIGHT, SLOW, FREEZE, STEP, JOINTS, CLEAR));

    private static final double SLOW_MOTION = 0.2;
    private static final double TILT_STEP = 15;

    private final Consumer<Arcade> leave;
    private final Wardrobe wardrobe = new Wardrobe();
    private final BoxView view;
    private final Switches switches = new Switches();
    private final Label count = Labels.of("", "pill");
    private final Label hint = Labels.of(Text.of("jelly.hint"), "pill", "lesson");
    private final Dials dials;
    private Layout opened;
    private Map<Integer, Skin> openedPictures = Map.of();
    private Playground box;
    private Hand hand;
    private int pictureSkin;
    private int dropped;
    private boolean stepAsked;

    /** Opens on the classic scene; {@code leave} runs when the player quits. */
    public PlaygroundScreen(Arcade arcade, Consumer<Arcade> leave) {
        this(arcade, Scene.shipped("classic").layout(), leave);
    }

    public PlaygroundScreen(Arcade arcade, Layout layout, Consumer<Arcade> leave) {
        super(arcade, "jelly");
        this.leave = leave;
        view = new BoxView(arcade, sprites, wardrobe);
        opened = layout;
        box = new Playground(layout);
        hand = new Hand(box, this::nextMould, arcade.audio());
        dials = new Dials(tuning -> box.tune(tuning));
        dials.show(layout.tuning());
        switches.picture.setOnAction(event -> pictureToggled());
        hudLeft.getChildren().addAll(switches.tools);
        hudLeft.getChildren().addAll(switches.shapes);
        hudLeft.getChildren().add(switches.picture);
        HBox.setMargin(switches.shapes.getFirst(), new Insets(0, 0, 0, 14));
        hudCentre.getChildren().add(count);
        hudCentre.setTranslateX(-20);
        hudCentre.setMouseTransparent(true);
        hudRight.getChildren()
                .addAll(
                        switches.slow,
                        switches.frozen,
                        Buttons.hud("jelly.toy.step", FontAwesomeSolid.STEP_FORWARD, this::stepOnce),
                        switches.joints,
                        Buttons.hud("jelly.toy.clear", FontAwesomeSolid.BROOM, () -> box.clear()),
                        Buttons.hud("jelly.scenes", FontAwesomeSolid.FOLDER_OPEN, this::showScenes));
        hint.setMouseTransparent(true);
        hint.setTranslateY(-215);
        table.getChildren().addAll(hint, dials.node());
        dials.node().setTranslateY((Box.BOTTOM + 20 + Viewport.HEIGHT) / 2 - Viewport.HEIGHT / 2);
    }

    /** Reads a picture of any size as a skin. Slow: call it off the UI thread. */
    public static Skin skinFrom(Path picture) {
        // Twice the side, so that even the middle square of a wide picture is sharp.
        return new Skin(Pictures.read(picture, 2 * Skin.SIDE));
    }

    /** Dresses new blobs in a picture, and drops a large one to show it. */
    public void wear(Skin picture) {
        pictureSkin = wardrobe.add(picture, box.layout());
        switches.picture.setSelected(true);
        box.drop(new Mould(switches.outline(), Mould.MAX_RADIUS, pictureSkin), new Vec(Viewport.WIDTH / 2, 170));
    }

    public Playground box() {
        return box;
    }

    private Mould nextMould() {
        hint.setVisible(false);
        int skin = switches.picture.isSelected() ? pictureSkin : dropped % Wardrobe.FLAVOURS.size();
        dropped++;
        return new Mould(switches.outline(), dials.radius(), skin);
    }

    private void pictureToggled() {
        if (switches.picture.isSelected()) {
            switches.picture.setSelected(false);
            Optional<Path> chosen = FileDialogs.open(arcade.window());
            // The chooser took the focus, which paused the game.
            closeCards();
            chosen.ifPresent(this::dropped);
        }
    }

    @Override
    protected void dropped(Path file) {
        inBackground(() -> skinFrom(file), skin -> {
            closeCards();
            wear(skin);
        });
    }

    private void showScenes() {
        Supplier<Scene> current = () -> Scene.of(box.layout(), wardrobe.wornIn(box.layout()));
        open(new SceneShelf(arcade.store().saves(), current, this::openScene).card());
    }

    private void openScene(Scene scene) {
        inBackground(scene::skins, pictures -> {
            opened = scene.layout();
            openedPictures = pictures;
            hint.setVisible(false);
            retry();
        });
    }

    private void stepOnce() {
        switches.frozen.setSelected(true);
        stepAsked = true;
    }

    @Override
    protected void load() {
        view.load();
    }

    @Override
    protected void tick() {
        boolean moves = !switches.frozen.isSelected() || stepAsked;
        stepAsked = false;
        if (moves) {
            hand.tick();
        }
        view.ticked(moves ? box.tick() : box.takeEvents());
    }

    @Override
    protected double speed() {
        return switches.slow.isSelected() && !switches.frozen.isSelected() ? SLOW_MOTION : super.speed();
    }

    @Override
    protected void draw(GraphicsContext g, double blend) {
        count.setText(Text.of("ui.fraction", box.toys().size(), Playground.MAX_BLOBS));
        view.draw(g, box, switches.frozen.isSelected() ? 1 : blend, switches.joints.isSelected());
        hand.sketch().ifPresent(obstacle -> view.drawObstacle(g, obstacle));
    }

    @Override
    protected void pointer(MouseEvent event, Vec at) {
        if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            content.requestFocus();
            hand.press(event.getButton() == MouseButton.SECONDARY ? Hand.Tool.POP : switches.tool(), at);
        } else if (event.getEventType() == MouseEvent.MOUSE_DRAGGED) {
            hand.drag(at);
        } else if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
            hand.release();
        }
    }

    @Override
    protected void pointerLost() {
        hand.cancel();
    }

    @Override
    protected void keyPressed(KeyEvent event) {
        Map<Control, Runnable> actions = Map.of(
                DROP, () -> hand.drop(new Vec(200 + dropped * 337 % 880, 130)),
                SLOW, switches.slow::fire,
                FREEZE, switches.frozen::fire,
                STEP, this::stepOnce,
                JOINTS, switches.joints::fire,
                CLEAR, box::clear,
                TILT_LEFT, () -> dials.tiltBy(-TILT_STEP),
                TILT_RIGHT, () -> dials.tiltBy(TILT_STEP));
        actions.forEach((control, action) -> {
            boolean repeats = List.of(DROP, STEP, TILT_LEFT, TILT_RIGHT).contains(control);
            if (matches(control, event) && (repeats || !keys.held(control))) {
                action.run();
            }
        });
        List<ToggleButton> numbered =
                Stream.concat(switches.tools.stream(), switches.shapes.stream()).toList();
        int digit = event.getCode().getCode() - KeyCode.DIGIT1.getCode();
        if (digit >= 0 && digit < numbered.size()) {
            numbered.get(digit).setSelected(true);
        }
        super.keyPressed(event);
    }

    @Override
    protected Help help() {
        return HELP;
    }

    @Override
    protected void retry() {
        box = new Playground(opened);
        hand = new Hand(box, this::nextMould, arcade.audio());
        wardrobe.replacePictures(openedPictures);
        switches.picture.setSelected(false);
        dials.show(opened.tuning());
    }

    @Override
    protected void quit() {
        leave.accept(arcade);
    }
}
