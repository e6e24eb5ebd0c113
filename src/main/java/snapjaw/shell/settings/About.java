package snapjaw.shell.settings;

import java.util.Optional;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.store.Store;
import snapjaw.ui.Buttons;
import snapjaw.ui.Card;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.art.Art;

/** Which release this is, who made it, and where it keeps the players' data. */
final class About {
    private About() {}

    static Card card(Art art) {
        String release = Optional.ofNullable(About.class.getPackage().getImplementationVersion())
                .map(version -> Text.of("lobby.about.version", version))
                .orElseGet(() -> Text.of("lobby.about.unreleased"));
        return new Card(
                        Text.of("lobby.about"),
                        art.part("lobby/logo", 0.75),
                        Labels.of(release, "heading"),
                        Labels.paragraph(Text.of("lobby.about.credits"), "card-text"),
                        Labels.paragraph(Text.of("lobby.about.folder", Store.defaultFolder()), "card-text", "caption"))
                .action(Buttons.primary("ui.close", FontAwesomeSolid.CHECK, () -> {}));
    }
}
