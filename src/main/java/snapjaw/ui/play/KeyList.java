package snapjaw.ui.play;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.store.Settings;
import snapjaw.ui.Buttons;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;

/** One game's keys. The player presses a key cap, and then the key that should do its job. */
public final class KeyList {
    private static final Set<KeyCode> RESERVED = Set.of(KeyCode.ESCAPE, KeyCode.TAB, KeyCode.F1, KeyCode.UNDEFINED);

    private final Settings settings;
    private final Map<Control, Button> keycaps = new LinkedHashMap<>();
    private final Button reset = Buttons.small("ui.keys.reset", FontAwesomeSolid.UNDO, this::reset);
    private @Nullable Control listening;

    private KeyList(Settings settings) {
        this.settings = settings;
    }

    public static Node of(List<Control> controls, Settings settings) {
        return new KeyList(settings).list(controls);
    }

    private Node list(List<Control> controls) {
        FlowPane list = new FlowPane();
        list.getStyleClass().add("key-list");
        for (Control control : controls) {
            Button keycap = new Button();
            keycap.getStyleClass().add("keycap");
            keycap.setId(control.textKey().replace('.', '-'));
            keycap.setAccessibleHelp(Text.of(control.textKey()));
            keycap.setOnAction(event -> listenFor(control));
            keycap.focusedProperty().subscribe(() -> listenFor(null));
            keycaps.put(control, keycap);
            list.getChildren().add(new HBox(keycap, Labels.of(Text.of(control.textKey()))));
        }
        reset.managedProperty().bind(reset.visibleProperty());
        list.getChildren().add(reset);
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::capture);
        listenFor(null);
        return list;
    }

    private void reset() {
        keycaps.keySet().forEach(control -> control.reset(settings));
        keycaps.values().iterator().next().requestFocus();
        listenFor(null);
    }

    private void listenFor(@Nullable Control chosen) {
        listening = chosen;
        reset.setVisible(keycaps.keySet().stream()
                .anyMatch(control -> !control.keys(settings).equals(control.defaults())));
        keycaps.forEach((control, keycap) -> keycap.setText(
                control.equals(chosen) ? Text.of("ui.keys.press") : HelpCard.keyNames(control, settings)));
    }

    private void capture(KeyEvent event) {
        Control chosen = listening;
        if (chosen == null) {
            return;
        }
        event.consume();
        KeyCode key = event.getCode();
        if (!RESERVED.contains(key)) {
            // A key does one thing, so whatever had it takes the key that this control gives up.
            KeyCode freed = chosen.keys(settings).getFirst();
            keycaps.keySet().stream()
                    .filter(other -> other.keys(settings).contains(key))
                    .forEach(other -> other.rebind(settings, freed));
            chosen.rebind(settings, key);
        }
        listenFor(null);
    }
}
