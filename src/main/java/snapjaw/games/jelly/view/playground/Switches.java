package snapjaw.games.jelly.view.playground;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.games.jelly.model.soft.Outline;
import snapjaw.ui.Buttons;

/** The round toggles of the HUD: the tool, the shape, the picture, and how time and the blobs are shown. */
final class Switches {
    final ToggleButton picture = toggle("picture", FontAwesomeSolid.IMAGE);
    final ToggleButton slow = toggle("slow", FontAwesomeSolid.HOURGLASS_HALF);
    final ToggleButton frozen = toggle("freeze", FontAwesomeSolid.SNOWFLAKE);
    final ToggleButton joints = toggle("joints", FontAwesomeSolid.PROJECT_DIAGRAM);

    /** In the order of {@link Hand.Tool}. */
    final List<ToggleButton> tools = oneOf(
            toggle("drop", FontAwesomeSolid.HAND_PAPER),
            toggle("ramp", FontAwesomeSolid.PENCIL_ALT),
            toggle("pin", FontAwesomeSolid.THUMBTACK),
            toggle("pop", FontAwesomeSolid.BOMB));

    /** In the order of {@link Outline}. */
    final List<ToggleButton> shapes = oneOf(
            toggle("round", FontAwesomeSolid.CIRCLE),
            toggle("square", FontAwesomeSolid.SQUARE),
            toggle("star", FontAwesomeSolid.STAR));

    Hand.Tool tool() {
        return Hand.Tool.values()[chosen(tools)];
    }

    void onToolChosen(Consumer<Hand.Tool> listener) {
        for (Hand.Tool tool : Hand.Tool.values()) {
            tools.get(tool.ordinal()).selectedProperty().subscribe((before, selected) -> {
                if (selected) {
                    listener.accept(tool);
                }
            });
        }
    }

    /** The digits count through the tools, and then the shapes. Any other key does nothing. */
    void chooseByDigit(KeyCode key) {
        List<ToggleButton> numbered =
                Stream.concat(tools.stream(), shapes.stream()).toList();
        int digit = key.getCode() - KeyCode.DIGIT1.getCode();
        if (digit >= 0 && digit < numbered.size()) {
            numbered.get(digit).setSelected(true);
        }
    }

    Outline outline() {
        return Outline.values()[chosen(shapes)];
    }

    private static int chosen(List<ToggleButton> buttons) {
        return buttons.stream().map(ToggleButton::isSelected).toList().indexOf(true);
    }

    private static List<ToggleButton> oneOf(ToggleButton... buttons) {
        ToggleGroup group = new ToggleGroup();
        group.getToggles().addAll(buttons);
        buttons[0].setSelected(true);
        // A second click would otherwise leave nothing chosen.
        List.of(buttons).forEach(button -> button.setOnAction(event -> button.setSelected(true)));
        return List.of(buttons);
    }

    private static ToggleButton toggle(String name, Ikon icon) {
        return Buttons.hudToggle("jelly.toy." + name, icon);
    }
}
