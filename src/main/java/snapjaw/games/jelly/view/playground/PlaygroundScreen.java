package snapjaw.games.jelly.view.playground;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.geometry.Insets;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.core.Ids;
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

    private static final Help HELP = new Help(
            List.of(
                    new Help.Tip("jelly/tips/drop", "jelly.tip.drop"),
                    new Help.Tip("jelly/tips/throw", "jelly.tip.throw"),
                    new Help.Tip("jelly/playground/peg", "jelly.tip.tools"),
                    new Help.Tip("jelly/tips/picture", "jelly.tip.picture")),
            Keymap.CONTROLS);

    private static final double SLOW_MOTION = 0.2;
    /** What a pixel of scrolling adds to the radius. A notch of a wheel is 40 pixels. */
    private static final double GROWTH = 0.1;

    /** Above the Size slider. */
    private static final Vec SIZE_PREVIEW = new Vec(270, 520);

    private final Consumer<Arcade> leave;
    private final Wardrobe wardrobe = new Wardrobe();
    private final BoxView view;
    private final Switches switches = new Switches();
    private final Label count = Labels.of("", "pill");
    private final Hint hint = new Hint();
    private final Dials dials;
    private final Undo undo = new Undo();
    private Undo.Moment opened;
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
        opened = new Undo.Moment(layout, Map.of());
        box = new Playground(layout);
        hand = new Hand(box, this::nextMould, arcade.audio(), this::remember);
        underlay.setOnScroll(event -> grow(event.getDeltaY()));
        dials = new Dials(tuning -> box.tune(tuning));
        dials.show(layout.tuning());
        switches.picture.setOnAction(event -> pictureToggled());
        hudLeft.getChildren().addAll(switches.tools);
        hudLeft.getChildren().addAll(switches.shapes);
        hudLeft.getChildren().add(switches.picture);
        HBox.setMargin(switches.shapes.getFirst(), new Insets(0, 0, 0, 14));
        hudCentre.getChildren().add(count);
        hudCentre.setTranslateX(-50);
        hudCentre.setMouseTransparent(true);
        hudRight.getChildren()
                .addAll(
                        switches.slow,
                        switches.frozen,
                        Buttons.hud("jelly.toy.step", FontAwesomeSolid.STEP_FORWARD, this::stepOnce),
                        switches.joints,
                        Buttons.hud("jelly.toy.clear", FontAwesomeSolid.BROOM, this::clear),
                        Buttons.hud("jelly.toy.undo", FontAwesomeSolid.REPLY, this::undo),
                        Buttons.hud("jelly.scenes", FontAwesomeSolid.FOLDER_OPEN, this::showScenes));
        switches.onToolChosen(tool -> hint.show("jelly.hint." + Ids.of(tool)));
        hint.show("jelly.hint.drop");
        table.getChildren().addAll(hint.node(), dials.node());
        dials.node().setTranslateY((Box.BOTTOM + 20 + Viewport.HEIGHT) / 2 - Viewport.HEIGHT / 2);
    }

    /** Reads a picture of any size as a skin. Slow: call it off the UI thread. */
    public static Skin skinFrom(Path picture) {
        // Twice the side, so that even the middle square of a wide picture is sharp.
        return new Skin(Pictures.read(picture, 2 * Skin.SIDE));
    }

    /** Dresses new blobs in a picture, and drops a large one to show it. */
    public void wear(Skin picture) {
        remember();
        pictureSkin = wardrobe.add(picture, box.layout());
        switches.picture.setSelected(true);
        box.drop(new Mould(switches.outline(), Mould.MAX_RADIUS, pictureSkin), new Vec(Viewport.WIDTH / 2, 170));
    }

    public Playground box() {
        return box;
    }

    private Mould nextMould() {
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
        open(new SceneShelf(
                        arcade.store().saves(),
                        new Thumbnails(wardrobe, arcade.art().density().get()),
                        current,
                        this::openScene)
                .card());
    }

    private void openScene(Scene scene, String hintKey) {
        inBackground(scene::skins, pictures -> {
            opened = new Undo.Moment(scene.layout(), pictures);
            retry();
            hint.show(hintKey);
        });
    }

    private void grow(double scrolled) {
        if (!isCovered()) {
            dials.growBy(GROWTH * scrolled);
        }
    }

    private void clear() {
        if (!box.toys().isEmpty() || !box.obstacles().isEmpty()) {
            remember();
            box.clear();
        }
    }

    private void remember() {
        Layout layout = box.layout();
        undo.remember(new Undo.Moment(layout, wardrobe.wornIn(layout)));
    }

    private void undo() {
        Optional<Undo.Moment> last = undo.takeLast();
        last.ifPresent(this::restore);
        arcade.audio().play(last.isPresent() ? "jelly/return" : "ui/error");
    }

    private void restore(Undo.Moment moment) {
        box = new Playground(moment.layout());
        hand = new Hand(box, this::nextMould, arcade.audio(), this::remember);
        // The picture in use stays in use, under a number that none of the restored blobs has.
        Optional<Skin> inUse = wardrobe.picture(pictureSkin).filter(picture -> switches.picture.isSelected());
        wardrobe.replacePictures(moment.pictures());
        inUse.ifPresent(picture -> pictureSkin = wardrobe.add(picture, moment.layout()));
        dials.show(moment.layout().tuning());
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
            hand.tick(keys.held(Keymap.DROP));
        }
        hint.tick();
        view.ticked(moves ? box.tick() : box.takeEvents(), box.tuning());
        underlay.setCursor(hand.cursor(switches.tool()));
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
        if (dials.isSizing()) {
            view.drawOutline(g, switches.outline(), dials.radius(), SIZE_PREVIEW);
        } else if (switches.tool() == Hand.Tool.DROP) {
            hand.overAir()
                    .ifPresent(at ->
                            view.drawOutline(g, switches.outline(), dials.radius(), Box.clamp(at, dials.radius())));
        }
    }

    @Override
    protected void pointer(MouseEvent event, Vec at) {
        if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            content.requestFocus();
            hint.dismiss();
            hand.press(event.getButton() == MouseButton.SECONDARY ? Hand.Tool.POP : switches.tool(), at);
        } else if (event.getEventType() == MouseEvent.MOUSE_DRAGGED) {
            hand.drag(at);
        } else if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
            hand.release();
        } else if (event.getEventType() == MouseEvent.MOUSE_MOVED) {
            hand.hover(at);
        } else if (event.getEventType() == MouseEvent.MOUSE_EXITED) {
            hand.leave();
        }
    }

    @Override
    protected void pointerLost() {
        hand.cancel();
    }

    @Override
    protected void keyPressed(KeyEvent event) {
        Map<Control, Runnable> actions = Map.of(
                Keymap.DROP,
                hand::pressDropKey,
                Keymap.SLOW,
                switches.slow::fire,
                Keymap.FREEZE,
                switches.frozen::fire,
                Keymap.STEP,
                this::stepOnce,
                Keymap.JOINTS,
                switches.joints::fire,
                Keymap.CLEAR,
                this::clear,
                Keymap.UNDO,
                this::undo,
                Keymap.TILT_LEFT,
                () -> dials.tiltBy(-Dials.TILT_STEP),
                Keymap.TILT_RIGHT,
                () -> dials.tiltBy(Dials.TILT_STEP));
        // Only the first, since a player may have given another control the key that undo has by default.
        Keymap.CONTROLS.stream()
                .filter(control -> matches(control, event))
                .findFirst()
                .filter(control -> Keymap.REPEATING.contains(control) || !keys.held(control))
                .map(actions::get)
                .ifPresent(Runnable::run);
        switches.chooseByDigit(event.getCode());
        super.keyPressed(event);
    }

    @Override
    protected Help help() {
        return HELP;
    }

    @Override
    protected void retry() {
        remember();
        switches.picture.setSelected(false);
        restore(opened);
    }

    @Override
    protected void quit() {
        leave.accept(arcade);
    }
}
