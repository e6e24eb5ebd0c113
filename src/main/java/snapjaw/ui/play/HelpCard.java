package snapjaw.ui.play;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.store.Settings;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Card;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;

/** How to play a game, and where its keys are changed. */
public final class HelpCard {
    private static final double PICTURE_SIZE = 88;
    private static final Set<KeyCode> RESERVED = Set.of(KeyCode.ESCAPE, KeyCode.TAB, KeyCode.F1, KeyCode.UNDEFINED);

    private final Settings settings;
    private final Map<Control, Button> keycaps = new LinkedHashMap<>();
    private @Nullable Control listening;

    private HelpCard(Settings settings) {
        this.settings = settings;
    }

    public static Card of(Arcade arcade, Help help) {
        HBox tips = new HBox();
        tips.getStyleClass().add("tips");
        for (Help.Tip tip : help.tips()) {
            StackPane picture = new StackPane(arcade.art().view(tip.picture(), PICTURE_SIZE, PICTURE_SIZE));
            picture.getStyleClass().add("tip-picture");
            tips.getChildren().add(new VBox(picture, Labels.paragraph(Text.of(tip.textKey()))));
        }
        HelpCard keys = new HelpCard(arcade.store().settings());
        Card card = new Card(
                Text.of("ui.help"),
                tips,
                keys.list(help.controls()),
                Labels.of(Text.of("ui.help.everywhere"), "caption"));
        card.layer().addEventFilter(KeyEvent.KEY_PRESSED, keys::capture);
        return card.onKey(KeyCode.F1, () -> {})
                .action(Buttons.primary("ui.help.done", FontAwesomeSolid.CHECK, () -> {}));
    }

    /** How a control's keys are written on screen, for a level that teaches them. */
    public static String keyNames(Control control, Settings settings) {
        return control.keys(settings).stream()
                .map(key -> Text.orElse("ui.key." + key.name(), key.getName()))
                .collect(Collectors.joining("  "));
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
            keycaps.put(control, keycap);
            list.getChildren().add(new HBox(keycap, Labels.of(Text.of(control.textKey()))));
        }
        if (!controls.isEmpty()) {
            list.getChildren().add(Buttons.round("ui.keys.reset", FontAwesomeSolid.UNDO, () -> {
                controls.forEach(control -> control.reset(settings));
                listenFor(null);
            }));
        }
        listenFor(null);
        return list;
    }

    private void listenFor(@Nullable Control chosen) {
        listening = chosen;
        keycaps.forEach((control, keycap) ->
                keycap.setText(control.equals(chosen) ? Text.of("ui.keys.press") : keyNames(control, settings)));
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
