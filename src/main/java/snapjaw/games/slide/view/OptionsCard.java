package snapjaw.games.slide.view;

import javafx.scene.layout.VBox;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.ui.Buttons;
import snapjaw.ui.Card;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;

/** The ways to show and move tiles, each with a line on what it does. */
final class OptionsCard {
    private OptionsCard() {}

    static Card of(Preferences preferences, Runnable changed) {
        VBox rows = new VBox();
        rows.setId("options");
        for (String option : Preferences.OPTIONS) {
            rows.getChildren()
                    .addAll(
                            Buttons.checkBox(option, preferences.isOn(option), on -> {
                                preferences.set(option, on);
                                changed.run();
                            }),
                            Labels.paragraph(Text.of(option + ".how"), "caption"));
        }
        return new Card(Text.of("slide.options"), rows)
                .action(Buttons.primary("ui.close", FontAwesomeSolid.CHECK, () -> {}));
    }
}
