package snapjaw.shell.settings;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.store.Store;
import snapjaw.ui.Buttons;
import snapjaw.ui.Card;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.art.Art;

/** Which release this is, who made it, and where it keeps the players' data. */
final class About {
    /** From the middle of the logo to the middle of its plank. */
    private static final double PLANK_DROP = 49;

    private About() {}

    static Card card(Art art) {
        String release = Optional.ofNullable(About.class.getPackage().getImplementationVersion())
                .map(version -> Text.of("lobby.about.version", version))
                .orElseGet(() -> Text.of("lobby.about.unreleased"));
        return new Card(
                        Text.of("lobby.about"),
                        logo(art),
                        Labels.of(release, "heading"),
                        Labels.paragraph(Text.of("lobby.about.credits"), "card-text"),
                        Labels.paragraph(Text.of("lobby.about.folder", Store.defaultFolder()), "card-text", "caption"))
                .action(Buttons.primary("ui.close", FontAwesomeSolid.CHECK, () -> {}));
    }

    private static Node logo(Art art) {
        Label motto = Labels.of(Text.of("lobby.motto"), "motto");
        motto.setTranslateY(PLANK_DROP);
        return new StackPane(art.part("lobby/logo", 0.75), motto);
    }
}
