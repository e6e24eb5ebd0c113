package snapjaw.games.rope.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.core.Ids;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Carrier;
import snapjaw.games.rope.model.Crate;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.Peg;
import snapjaw.games.rope.model.Seesaw;
import snapjaw.games.rope.model.Star;
import snapjaw.games.rope.model.TimedThorns;
import snapjaw.games.rope.model.Toy;
import snapjaw.games.rope.model.Winch;
import snapjaw.ui.Buttons;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;

/** A panel with a slider for each of the selected toy's numbers. */
final class Inspector {
    /** What a slider offers; a level file may go further. */
    private record Range(double least, double most, double step) {}

    /** Where the panel's changes go. */
    interface Edited {
        /** Shows a change to the selected toy, which is not yet a step of undo. */
        void change(UnaryOperator<Toy> change);

        void commit();

        void duplicate();

        void delete();
    }

    private final VBox panel = new VBox();
    private final Edited edited;
    private final List<Consumer<Toy>> followers = new ArrayList<>();
    private @Nullable Class<?> kind;
    private boolean following;

    Inspector(Edited edited) {
        this.edited = edited;
        panel.getStyleClass().addAll("panel", "inspector");
        StackPane.setMargin(panel, new Insets(12));
        panel.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        panel.setVisible(false);
    }

    Node node() {
        return panel;
    }

    void hide() {
        panel.setVisible(false);
    }

    /** Stands on the side of the stage away from the toy. */
    void show(Toy toy) {
        if (!toy.getClass().equals(kind)) {
            build(toy);
        }
        following = true;
        followers.forEach(follower -> follower.accept(toy));
        following = false;
        StackPane.setAlignment(panel, toy.at().x() > Field.WIDTH / 2 + 160 ? Pos.CENTER_LEFT : Pos.CENTER_RIGHT);
        panel.setVisible(true);
    }

    private void build(Toy toy) {
        kind = toy.getClass();
        followers.clear();
        panel.getChildren().setAll(Labels.of(Stock.nameOf(toy.getClass()), "inspector-title"));
        if (toy instanceof Crocodile) {
            panel.getChildren().add(jawButton());
        }
        Fields.named(toy, Double.class).forEach(field -> panel.getChildren().add(row(toy, field)));
        HBox buttons = new HBox();
        if (toy instanceof Carrier) {
            buttons.getChildren()
                    .addAll(
                            pathButton("rope.editor.morePath", FontAwesomeSolid.PLUS, 1),
                            pathButton("rope.editor.lessPath", FontAwesomeSolid.MINUS, -1));
        }
        if (!(toy instanceof Crocodile)) {
            buttons.getChildren()
                    .addAll(
                            Buttons.round("rope.editor.duplicate", FontAwesomeSolid.CLONE, edited::duplicate),
                            Buttons.round("rope.editor.delete", FontAwesomeSolid.TRASH, edited::delete));
            panel.getChildren().add(buttons);
        }
    }

    private void apply(UnaryOperator<Toy> change) {
        edited.change(change);
        edited.commit();
    }

    private Node pathButton(String textKey, Ikon icon, int more) {
        Button button = Buttons.round(textKey, icon, () -> apply(toy -> withPath(toy, more)));
        followers.add(toy -> {
            int points = ((Carrier) toy).path().size() + more;
            button.setDisable(points < 1 || points > Carrier.MAX_PATH);
        });
        return button;
    }

    private static Toy withPath(Toy toy, int more) {
        List<Vec> path = new ArrayList<>(((Carrier) toy).path());
        if (more > 0) {
            path.add(Edits.inside(path.getLast().towards(toy.at(), 0.5).plus(new Vec(0, 80))));
        } else {
            path.removeLast();
        }
        return Fields.with(toy, Map.of("path", path));
    }

    private Node jawButton() {
        Button button = Buttons.plain(
                "rope.editor.jaw",
                FontAwesomeSolid.TEETH_OPEN,
                () -> apply(toy -> {
                    Crocodile it = (Crocodile) toy;
                    Crocodile.Jaw next = Edits.after(it.jaw());
                    return new Crocodile(it.at(), next, Math.max(0.5, it.open()), Math.max(0.5, it.shut()));
                }));
        button.getStyleClass().add("small");
        followers.add(toy -> button.setText(Text.of("rope.editor.jaw." + Ids.of(((Crocodile) toy).jaw()))));
        return button;
    }

    private Node row(Toy toy, String field) {
        Slider slider = new Slider();
        Label label = Labels.of("", "caption");
        String textKey = "rope.field." + textOf(toy, field);
        slider.setId("field-" + field);
        slider.setAccessibleText(Text.of(textKey, "…"));
        VBox row = new VBox(label, slider);
        followers.add(now -> {
            Range range = rangeOf(now, field);
            slider.setMin(range.least());
            slider.setMax(range.most());
            slider.setBlockIncrement(range.step());
            slider.setValue(Fields.number(now, field));
            label.setText(Text.of(textKey, Fields.number(now, field)));
            row.setDisable(now instanceof Crocodile crocodile && crocodile.jaw() != Crocodile.Jaw.TIMED);
        });
        slider.valueProperty().subscribe((before, value) -> {
            if (!following) {
                double step = slider.getBlockIncrement();
                double stepped = Math.round(100 * step * Math.round(value.doubleValue() / step)) / 100.0;
                edited.change(it ->
                        Fields.with(it, Map.of(field, Math.clamp(stepped, slider.getMin(), slider.getMax()))));
            }
        });
        slider.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> edited.commit());
        slider.addEventFilter(KeyEvent.KEY_RELEASED, event -> edited.commit());
        return row;
    }

    /** Two names mean different things on different toys. */
    private static String textOf(Toy toy, String field) {
        if (field.equals("seconds") && toy instanceof Star) {
            return "life";
        }
        return field.equals("start") && toy instanceof TimedThorns ? "phase" : field;
    }

    private static Range rangeOf(Toy toy, String field) {
        if (toy instanceof Winch winch) {
            return switch (field) {
                case "shortest" ->
                    new Range(Field.MIN_LENGTH, Math.min(winch.length(), winch.longest() - Field.MIN_LENGTH), 5);
                case "longest" ->
                    new Range(Math.max(winch.length(), winch.shortest() + Field.MIN_LENGTH), Field.MAX_LENGTH, 5);
                default -> new Range(winch.shortest(), winch.longest(), 5);
            };
        }
        return switch (textOf(toy, field)) {
            case "length" -> new Range(Field.MIN_LENGTH, 800, 5);
            case "angle", "exitAngle", "spin" ->
                toy instanceof Seesaw ? new Range(-Seesaw.TILT, Seesaw.TILT, 1) : new Range(-180, 180, 5);
            case "radius" -> new Range(Peg.MIN_RADIUS, Peg.MAX_RADIUS, 5);
            case "speed" -> new Range(Field.MIN_SPEED, Field.MAX_SPEED, 5);
            case "width", "height" -> new Range(Field.MIN_LENGTH, Crate.MAX_SIDE, 5);
            case "weight" -> new Range(Crate.MIN_WEIGHT, Crate.MAX_WEIGHT, 0.2);
            case "start" -> new Range(0, 1, 0.05);
            case "seconds" -> new Range(1, 15, 0.5);
            case "life", "delay", "phase" -> new Range(0, 20, 0.25);
            default -> new Range(0.2, 8, 0.1);
        };
    }
}
