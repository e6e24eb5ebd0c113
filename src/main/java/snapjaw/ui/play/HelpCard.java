package snapjaw.ui.play;

import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.store.Settings;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Card;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;

/** How to play a game, and where its keys are changed. */
public final class HelpCard {
    static final String USUAL_FOOTER = "ui.help.everywhere";

    private static final double PICTURE_SIZE = 88;

    private HelpCard() {}

    public static Card of(Arcade arcade, Help help) {
        return of(arcade, help, USUAL_FOOTER);
    }

    /** For a screen on which R or Esc does something else than in a game. */
    public static Card of(Arcade arcade, Help help, String footerKey) {
        HBox tips = new HBox();
        tips.getStyleClass().add("tips");
        for (Help.Tip tip : help.tips()) {
            StackPane picture = new StackPane(arcade.art().view(tip.picture(), PICTURE_SIZE, PICTURE_SIZE));
            picture.getStyleClass().add("tip-picture");
            tips.getChildren().add(new VBox(picture, Labels.paragraph(Text.of(tip.textKey()))));
        }
        Node keys = KeyList.of(help.controls(), arcade.store().settings());
        tips.setManaged(!help.tips().isEmpty());
        keys.setManaged(!help.controls().isEmpty());
        Card card = new Card(
                Text.of(help.tips().isEmpty() ? "ui.keys" : "ui.help"),
                tips,
                keys,
                Labels.of(Text.of(footerKey), "caption"));
        return card.onKey(KeyCode.F1, () -> {})
                .action(Buttons.primary("ui.help.done", FontAwesomeSolid.CHECK, () -> {}));
    }

    /** How a control's keys are written on screen, for a level that teaches them. */
    public static String keyNames(Control control, Settings settings) {
        return control.keys(settings).stream().map(HelpCard::keyName).collect(Collectors.joining(" / "));
    }

    public static String keyName(KeyCode key) {
        return Text.orElse("ui.key." + key.name(), key.getName());
    }
}
