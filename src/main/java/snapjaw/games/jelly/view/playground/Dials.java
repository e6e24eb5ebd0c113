package snapjaw.games.jelly.view.playground;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import snapjaw.core.Ids;
import snapjaw.games.jelly.model.playground.Mould;
import snapjaw.games.jelly.model.playground.Preset;
import snapjaw.games.jelly.model.playground.Tuning;
import snapjaw.games.jelly.model.soft.Material;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.Viewport;

/** The sliders along the bottom, and the materials that set five of them at once. */
final class Dials {
    /** In degrees. */
    static final double TILT_STEP = 15;

    private final HBox row = new HBox();
    private final ComboBox<String> presets = new ComboBox<>();
    private final Slider size = slider("size", Mould.MIN_RADIUS, Mould.MAX_RADIUS);
    private final Slider stiffness = slider("stiffness", 0, 1);
    private final Slider damping = slider("damping", 0, 1);
    private final Slider squeeze = slider("squeeze", 0, 1);
    private final Slider bounce = slider("bounce", 0, 1);
    private final Slider friction = slider("friction", 0, 1);
    private final Slider gravity = slider("gravity", 0, Tuning.MAX_GRAVITY);
    private final Slider tilt = slider("tilt", -180, 180);

    /** While a material is being shown, the sliders pass through mixtures that must not be named. */
    private boolean settingAll;

    Dials(Consumer<Tuning> tune) {
        row.getStyleClass().add("dials");
        row.setMaxSize(Viewport.WIDTH, Region.USE_PREF_SIZE);
        row.getChildren().addFirst(presets);
        presets.setId("jelly-presets");
        presets.setAccessibleText(Text.of("jelly.preset"));

        for (Preset preset : Preset.values()) {
            presets.getItems().add(Text.of("jelly.preset." + Ids.of(preset)));
        }
        presets.getItems().add(Text.of("jelly.preset.own"));
        presets.getSelectionModel().selectedIndexProperty().subscribe((before, index) -> {
            if (index.intValue() >= 0 && index.intValue() < Preset.values().length) {
                show(Preset.values()[index.intValue()].material());
            }
        });
        size.setValue(Mould.USUAL_RADIUS);
        // Level is too useful a tilt to have to find by a steady hand.
        tilt.setMajorTickUnit(TILT_STEP);
        tilt.setMinorTickCount(0);
        tilt.setBlockIncrement(TILT_STEP);
        tilt.setSnapToTicks(true);
        for (Slider slider : List.of(stiffness, damping, squeeze, bounce, friction, gravity, tilt)) {
            slider.valueProperty().subscribe(() -> {
                tune.accept(new Tuning(material(), gravity.getValue(), tilt.getValue()));
                nameMaterial();
            });
        }
    }

    private Slider slider(String name, double min, double max) {
        Slider slider = new Slider(min, max, min);
        slider.setId("jelly-" + name);
        slider.setBlockIncrement((max - min) / 20);
        Label label = Labels.of(Text.of("jelly.dial." + name));
        label.setLabelFor(slider);
        VBox dial = new VBox(label, slider);
        HBox.setHgrow(dial, Priority.ALWAYS);
        row.getChildren().add(dial);
        return slider;
    }

    Region node() {
        return row;
    }

    int radius() {
        return (int) Math.round(size.getValue());
    }

    /** Whether the player is choosing a size, and should be shown it. */
    boolean isSizing() {
        return size.isHover() || size.isValueChanging();
    }

    void growBy(double units) {
        size.adjustValue(size.getValue() + units);
    }

    void tiltBy(double degrees) {
        tilt.adjustValue(tilt.getValue() + degrees);
    }

    void show(Tuning tuning) {
        show(tuning.material());
        gravity.setValue(tuning.gravity());
        tilt.setValue(tuning.tilt());
        nameMaterial();
    }

    private void show(Material material) {
        settingAll = true;
        stiffness.setValue(material.stiffness());
        damping.setValue(material.damping());
        squeeze.setValue(material.squeeze());
        bounce.setValue(material.bounce());
        friction.setValue(material.friction());
        settingAll = false;
    }

    /** A preset stays chosen only while the sliders agree with it, so that it can be chosen again. */
    private void nameMaterial() {
        if (!settingAll) {
            int index =
                    Stream.of(Preset.values()).map(Preset::material).toList().indexOf(material());
            presets.getSelectionModel().select(index < 0 ? Preset.values().length : index);
        }
    }

    private Material material() {
        return new Material(
                stiffness.getValue(), damping.getValue(), squeeze.getValue(), bounce.getValue(), friction.getValue());
    }
}
