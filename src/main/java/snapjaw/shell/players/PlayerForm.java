package snapjaw.shell.players;

import static snapjaw.shell.page.Boxes.row;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.shell.page.Boxes;
import snapjaw.store.Avatar;
import snapjaw.store.Player;
import snapjaw.ui.Buttons;
import snapjaw.ui.Card;
import snapjaw.ui.Choices;
import snapjaw.ui.Labels;
import snapjaw.ui.Portraits;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.art.Art;

/** The card on which a player picks a name and a character. It stays open until the name will do. */
final class PlayerForm {
    private static final double PORTRAIT = 76;

    private final TextField name = new TextField();
    private final Label problem = Labels.of("", "problem");
    private final String startingName;
    private final Predicate<String> isTaken;
    private final BiConsumer<String, Avatar> done;
    private Avatar avatar;

    PlayerForm(String startingName, Avatar avatar, Predicate<String> isTaken, BiConsumer<String, Avatar> done) {
        this.avatar = avatar;
        this.isTaken = isTaken;
        this.done = done;
        this.startingName = startingName;
        name.setText(Text.player(startingName));
    }

    void openOn(Screen screen, Art art, String titleKey) {
        List<Avatar> avatars = List.of(Avatar.values());
        List<ToggleButton> faces = Choices.of("avatar", avatars, avatar, Portraits::name, picked -> avatar = picked);
        for (int i = 0; i < faces.size(); i++) {
            Boxes.styled(faces.get(i), "face").setGraphic(Portraits.of(art, avatars.get(i), PORTRAIT));
        }
        name.setId("player-name");
        name.setPromptText(Text.of("lobby.players.name.rule", Player.LONGEST_NAME));
        name.textProperty().subscribe(typed -> problem.setText(""));
        Label label = Labels.of(Text.of("lobby.players.name"), "heading");
        label.setLabelFor(name);
        Card card = new Card(
                Text.of(titleKey), row("choices", faces.toArray(Node[]::new)), row("name-row", label, name, problem));
        name.setOnAction(event -> submit(card));
        card.action(Buttons.plain("ui.cancel", FontAwesomeSolid.TIMES, () -> {}))
                .actionStayingOpen(Buttons.primary("ui.ok", FontAwesomeSolid.CHECK, () -> submit(card)));
        screen.open(card);
        name.requestFocus();
        name.selectAll();
    }

    private void submit(Card card) {
        String tidied = Text.storedName(name.getText(), startingName);
        if (!Player.isName(tidied)) {
            refuse(Text.of("lobby.players.name.rule", Player.LONGEST_NAME));
        } else if (isTaken.test(tidied)) {
            refuse(Text.of("lobby.players.name.taken"));
        } else {
            card.close();
            done.accept(tidied, avatar);
        }
    }

    private void refuse(String why) {
        problem.setText(why);
        name.requestFocus();
    }
}
