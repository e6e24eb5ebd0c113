package snapjaw.games.tictactoe.view;

import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import snapjaw.games.tictactoe.bout.Animal;
import snapjaw.games.tictactoe.bout.Contender;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.view.arena.Titles;
import snapjaw.store.Player;
import snapjaw.ui.Arcade;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;

/** A person's name and character. */
final class PersonChooser {
    private static final double PORTRAIT = 52;

    private final Parent root;
    private final String startingName;
    private final ChoiceRow<Animal> animal;

    @FXML
    private TextField name;

    @FXML
    private Label problem;

    @FXML
    private HBox animals;

    /** The id goes in front of those of the parts, since a screen has two of these. */
    PersonChooser(Arcade arcade, Screen screen, String id, Contender person, Runnable changed) {
        root = screen.loadFxml("person", this);
        List.of(name, problem, animals).forEach(part -> part.setId(id + "-" + part.getId()));
        startingName = person.name();
        name.setText(Text.player(startingName));
        name.textProperty().subscribe((before, now) -> changed.run());
        // Typing replaces the name that was filled in. The click must place its caret first.
        name.focusedProperty()
                .subscribe((before, focused) -> Platform.runLater(focused ? name::selectAll : name::deselect));
        animal = new ChoiceRow<>(
                animals, Animal.playable(), person.animal(), each -> Titles.of(each, Variant.CLASSIC), changed);
        animal.forEach(
                (each, button) -> button.setGraphic(arcade.art().view(Titles.portrait(each), PORTRAIT, PORTRAIT)));
    }

    Parent node() {
        return root;
    }

    Animal animal() {
        return animal.value();
    }

    /** The person, if their name will do. If it won't, a message by the field says why. */
    Optional<Contender> check(String takenName) {
        String typed = Text.storedName(name.getText(), startingName);
        String fault = faultOf(typed, takenName);
        problem.setText(fault.isEmpty() ? "" : Text.of("tictactoe.name." + fault, Player.LONGEST_NAME));
        name.setAccessibleHelp(problem.getText());
        return fault.isEmpty() ? Optional.of(new Contender(typed, animal())) : Optional.empty();
    }

    /** The end of a text key, or the empty text for a name that will do. */
    private static String faultOf(String typed, String takenName) {
        if (!Player.isName(typed)) {
            return "length";
        }
        return typed.equalsIgnoreCase(takenName) || typed.equals(Text.player(takenName)) ? "taken" : "";
    }

    void focusName() {
        name.requestFocus();
    }
}
