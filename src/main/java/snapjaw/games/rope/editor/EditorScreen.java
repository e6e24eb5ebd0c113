package snapjaw.games.rope.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.solver.Trial;
import snapjaw.games.rope.view.RopeScreen;
import snapjaw.games.rope.view.Round;
import snapjaw.games.rope.view.look.Backdrop;
import snapjaw.games.rope.view.look.Easel;
import snapjaw.games.rope.view.look.Picture;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.play.Help;
import snapjaw.ui.play.HelpCard;
import snapjaw.ui.play.RealTimeScreen;

/** Where players build levels, on the same picture that they will play. */
public final class EditorScreen extends RealTimeScreen {
    private static final String SNAP = "rope.editor.snap";
    private static final Help HELP = new Help(
            List.of(
                    new Help.Tip("rope/hand", "rope.editor.help.place"),
                    new Help.Tip("rope/shelf/knob-turn", "rope.editor.help.knobs"),
                    new Help.Tip("rope/shelf/knob-point", "rope.editor.help.keys"),
                    new Help.Tip("rope/star", "rope.editor.help.prove")),
            List.of());

    private final Workbench bench;
    private final Runnable leave;
    private final Selection selection;
    private final Inspector inspector;
    private final LevelFiles files;
    private final Prover prover = new Prover(this);
    private final TextField name = new TextField();
    private final Label status = Labels.of("", "pill", "editor-status");
    private final Button undo;
    private final Button redo;
    private Blueprint blueprint;
    private boolean carrying;
    private int ticks;

    public EditorScreen(Arcade arcade, Runnable leave) {
        this(arcade, new Workbench(arcade.store().saves(), arcade::toast), leave);
    }

    private EditorScreen(Arcade arcade, Workbench bench, Runnable leave) {
        super(arcade, RopeWorld.ENGINE.game());
        this.bench = bench;
        this.leave = leave;
        selection = new Selection(arcade, bench);
        inspector = new Inspector(selection);
        files = new LevelFiles(arcade, this, bench, selection::clear);
        blueprint = new Blueprint(bench.level());
        undo = Buttons.round("rope.editor.undo", FontAwesomeSolid.UNDO, bench::undo);
        redo = Buttons.round("rope.editor.redo", FontAwesomeSolid.REDO, bench::redo);
        hudLeft.getChildren()
                .addAll(
                        Buttons.round("rope.editor.leave", FontAwesomeSolid.ARROW_LEFT, this::quit),
                        nameField(),
                        Buttons.round("rope.editor.new", FontAwesomeSolid.FILE, files::startNew),
                        Buttons.round("rope.editor.open", FontAwesomeSolid.FOLDER_OPEN, files::chooseAndOpen),
                        Buttons.round("rope.editor.example", FontAwesomeSolid.MAP, files::chooseExample),
                        Buttons.round("rope.editor.save", FontAwesomeSolid.SAVE, files::chooseAndSave),
                        undo,
                        redo,
                        snapToggle(),
                        Buttons.round("rope.editor.scenery", FontAwesomeSolid.IMAGE, this::nextScenery));
        status.setMouseTransparent(true);
        StackPane.setAlignment(status, Pos.BOTTOM_LEFT);
        table.getChildren().addAll(inspector.node(), status, Shelf.of(arcade.art(), this::place, this::carry));
        underlay.addEventHandler(ScrollEvent.SCROLL, event -> turn((int) -Math.signum(event.getDeltaY())));
        refresh();
    }

    private Node nameField() {
        name.setId("level-name");
        name.setPrefWidth(230);
        name.setAccessibleText(Text.of("rope.editor.name"));
        name.setTextFormatter(new TextFormatter<>(change -> {
            int excess = Math.max(0, change.getControlNewText().length() - RopeLevel.MAX_NAME);
            change.setText(change.getText().substring(0, change.getText().length() - excess));
            return change;
        }));
        name.textProperty().subscribe((before, typed) -> {
            if (name.isFocused() && !typed.isBlank()) {
                bench.preview(RopeLevel.of(
                        typed.strip(), bench.level().scenery(), bench.level().toys()));
                bench.commit();
            }
        });
        name.setOnAction(event -> table.requestFocus());
        return name;
    }

    private Node snapToggle() {
        ToggleButton toggle = Buttons.roundToggle(SNAP, FontAwesomeSolid.BORDER_ALL);
        toggle.setId("snap");
        toggle.setSelected(snaps());
        toggle.selectedProperty()
                .subscribe((before, on) -> arcade.store().settings().put(SNAP, on));
        return toggle;
    }

    private boolean snaps() {
        return arcade.store().settings().flag(SNAP, true);
    }

    @Override
    protected void load() {
        Picture.load(sprites, bench.level().scenery());
    }

    @Override
    protected void shown() {
        super.shown();
        hudRight.getChildren()
                .setAll(
                        Buttons.round("ui.help", FontAwesomeSolid.QUESTION, this::explainEditor),
                        Buttons.plain("rope.editor.prove", FontAwesomeSolid.ROUTE, this::prove),
                        Buttons.primary("rope.editor.test", FontAwesomeSolid.PLAY, this::retry));
    }

    @Override
    protected void hidden() {
        super.hidden();
        bench.commit();
    }

    @Override
    protected Help help() {
        return HELP;
    }

    /** Plays the level, and comes back here. */
    @Override
    protected void retry() {
        refresh();
        RopeLevel level = bench.level();
        arcade.show(new RopeScreen(
                arcade,
                new Round(
                        Round.Kind.TEST,
                        "",
                        level.name(),
                        new Trial(level),
                        prover.solution(),
                        Optional.empty(),
                        Optional.empty(),
                        () -> arcade.show(new EditorScreen(arcade, bench, leave)))));
    }

    @Override
    protected void quit() {
        leave.run();
    }

    @Override
    protected void back() {
        if (name.isFocused() || selection.toy().isPresent()) {
            selection.clear();
            table.requestFocus();
        } else {
            quit();
        }
    }

    /** Nothing is running that a pause would save, and files are dragged in from other windows. */
    @Override
    protected void focusLost() {
        selection.commit();
    }

    @Override
    protected void dropped(Path file) {
        files.open(file);
    }

    private void explainEditor() {
        open(HelpCard.of(arcade, help(), "rope.editor.help.footer"));
    }

    private void prove() {
        refresh();
        selection.clear();
        prover.toggle(bench.level(), perfect -> arcade.audio().play(perfect ? "ui/best" : "ui/error"));
    }

    private void nextScenery() {
        RopeLevel level = bench.level();
        sprites.forget(Backdrop.pictureOf(level.scenery()));
        bench.preview(RopeLevel.of(level.name(), Edits.after(level.scenery()), level.toys()));
        bench.commit();
    }

    private void place(Stock stock) {
        if (!carrying) {
            selection.place(stock, Edits.freePlace(bench.level()), snaps());
            selection.commit();
            table.requestFocus();
        }
    }

    private void carry(Stock stock, MouseEvent event) {
        Vec at = arcade.viewport().toStage(event.getSceneX(), event.getSceneY());
        if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
            selection.commit();
            carrying = false;
        } else if (carrying) {
            selection.drag(at);
        } else if (at.y() < Field.WATER) {
            carrying = true;
            selection.place(stock, at, snaps());
            table.requestFocus();
        }
    }

    @Override
    protected void pointer(MouseEvent event, Vec at) {
        if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            table.requestFocus();
            selection.press(at, snaps());
            if (event.getButton() == MouseButton.SECONDARY) {
                selection.delete();
            }
        } else if (event.getEventType() == MouseEvent.MOUSE_DRAGGED && !event.isStillSincePress()) {
            selection.drag(at);
        } else if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
            selection.commit();
        } else if (event.getEventType() == MouseEvent.MOUSE_MOVED) {
            boolean over =
                    Grip.under(at, bench.level(), selection.index(), false).isPresent();
            underlay.setCursor(over ? Cursor.OPEN_HAND : Cursor.DEFAULT);
        }
    }

    @Override
    protected void keyPressed(KeyEvent event) {
        Runnable action = event.isShortcutDown() ? shortcut(event) : plainKey(event);
        if (action != null) {
            event.consume();
            action.run();
        }
    }

    private @Nullable Runnable shortcut(KeyEvent event) {
        return switch (event.getCode()) {
            case Z -> event.isShiftDown() ? bench::redo : bench::undo;
            case Y -> bench::redo;
            case D -> selection::duplicate;
            case N -> files::startNew;
            case E -> files::chooseExample;
            case O -> files::chooseAndOpen;
            case S -> files::chooseAndSave;
            default -> null;
        };
    }

    private @Nullable Runnable plainKey(KeyEvent event) {
        int sign = event.isShiftDown() ? -1 : 1;
        double step = snaps() && !event.isShiftDown() ? Grip.GRID : 1;
        return switch (event.getCode()) {
            case DELETE, BACK_SPACE -> selection::delete;
            case R -> () -> turn(sign);
            case N -> () -> selection.cycle(sign);
            case T -> this::retry;
            case P -> this::prove;
            case F1 -> this::explainEditor;
            case LEFT -> () -> nudge(new Vec(-step, 0));
            case RIGHT -> () -> nudge(new Vec(step, 0));
            case UP -> () -> nudge(new Vec(0, -step));
            case DOWN -> () -> nudge(new Vec(0, step));
            default -> null;
        };
    }

    private void nudge(Vec by) {
        selection.change(toy -> Edits.movedTo(toy, toy.at().plus(by)));
        selection.commit();
    }

    private void turn(int steps) {
        selection.change(toy -> Edits.turned(toy, steps * Grip.ANGLE_STEP));
        selection.commit();
    }

    @Override
    protected void tick() {
        ticks++;
    }

    /** Brings everything on show up to date with the level. */
    private void refresh() {
        RopeLevel level = bench.level();
        if (!blueprint.level().equals(level)) {
            if (!blueprint.level().toys().equals(level.toys())) {
                prover.forget();
            }
            blueprint = new Blueprint(level);
        }
        if (!name.isFocused() && !name.getText().equals(level.name())) {
            name.setText(level.name());
        }
        selection.toy().filter(toy -> !selection.dragging()).ifPresentOrElse(inspector::show, inspector::hide);
        undo.setDisable(!bench.canUndo());
        redo.setDisable(!bench.canRedo());
        status.setText(prover.report().orElse(bench.canUndo() ? "" : Text.of("rope.editor.welcome")));
        status.setVisible(!status.getText().isEmpty());
    }

    @Override
    protected void draw(GraphicsContext g, double blend) {
        refresh();
        Easel easel = new Easel(
                g, sprites, (ticks + blend) * Field.TICK, arcade.comfort().reducedMotion());
        blueprint.draw(easel, arcade.viewport().visible(), snaps());
        prover.draw(easel);
        if (selection.index() != Selection.NONE) {
            blueprint.drawSelection(easel, selection.index());
        }
    }

    RopeLevel level() {
        return bench.level();
    }
}
