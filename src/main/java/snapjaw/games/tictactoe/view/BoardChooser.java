package snapjaw.games.tictactoe.view;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import snapjaw.core.Ids;
import snapjaw.games.tictactoe.bout.Animal;
import snapjaw.games.tictactoe.bout.Contender;
import snapjaw.games.tictactoe.bout.Crowns;
import snapjaw.games.tictactoe.bout.Family;
import snapjaw.games.tictactoe.bout.Setup;
import snapjaw.games.tictactoe.bout.Shelf;
import snapjaw.games.tictactoe.model.Rule;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.view.arena.Motif;
import snapjaw.ui.Arcade;
import snapjaw.ui.Labels;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.art.Art;

/** The middle of the set-up screen: which game, on what board, and on what terms. */
final class BoardChooser {
    private static final double CARD_PICTURE = 92;
    private static final double CROWN_PICTURE = 20;
    private static final double THEME_PICTURE = 24;
    private static final List<Rule> GOMOKU_RULES = List.of(Rule.FREESTYLE, Rule.STANDARD, Rule.RENJU);
    private static final List<Integer> GOMOKU_SIDES = List.of(15, 20);
    private static final List<Integer> MINUTES = List.of(0, 1, 5, 15);
    private static final Variant FIRST_CUSTOM = Variant.custom(6, 6, 4);

    private final Map<Family, Label> crownCounts = new EnumMap<>(Family.class);
    private final Crowns crowns;
    private final Parent root;
    private final ChoiceRow<Family> family;
    private final ChoiceRow<Rule> rule;
    private final ChoiceRow<Integer> side;
    private final ChoiceRow<Boolean> first;
    private final ChoiceRow<Integer> minutes;

    @FXML
    private HBox families;

    @FXML
    private Label about;

    @FXML
    private VBox gomoku;

    @FXML
    private HBox rules;

    @FXML
    private Label aboutRule;

    @FXML
    private HBox sides;

    @FXML
    private CheckBox swap2;

    @FXML
    private HBox custom;

    @FXML
    private Slider columns;

    @FXML
    private Slider rows;

    @FXML
    private Slider line;

    @FXML
    private Label columnsLabel;

    @FXML
    private Label rowsLabel;

    @FXML
    private Label lineLabel;

    @FXML
    private HBox starts;

    @FXML
    private HBox clocks;

    @FXML
    private HBox themes;

    BoardChooser(Arcade arcade, Screen screen, Setup last, Runnable changed, Runnable switchTheme) {
        root = screen.loadFxml("boards", this);
        crowns = new Shelf(arcade.store()).crowns();
        Variant variant = last.variant();
        Runnable update = () -> {
            arrange();
            changed.run();
        };
        family = new ChoiceRow<>(
                families, List.of(Family.values()), Family.of(variant), each -> words("family", each), update);
        family.forEach((each, button) -> button.setGraphic(card(arcade.art(), each)));
        Variant five = variant.hasGomokuBoard() ? variant : Variant.GOMOKU;
        rule = new ChoiceRow<>(rules, GOMOKU_RULES, five.rule(), each -> words("rule", each), update);
        side = new ChoiceRow<>(sides, GOMOKU_SIDES, five.width(), each -> each + "×" + each, update);
        swap2.setSelected(last.swap2());
        swap2.setOnAction(event -> {
            update.run();
            if (swap2.isSelected()) {
                aboutRule.setText(Text.of("tictactoe.swap2.about"));
            }
        });
        Variant sized = family.value() == Family.CUSTOM ? variant : FIRST_CUSTOM;
        Map.of(columns, sized.width(), rows, sized.height(), line, sized.line()).forEach((slider, value) -> {
            slider.setValue(value);
            slider.valueProperty().map(exact -> Math.round(exact.doubleValue())).subscribe(update);
        });
        first = new ChoiceRow<>(
                starts,
                List.of(true, false),
                last.leftStarts(),
                each -> Text.of(each ? "tictactoe.first" : "tictactoe.second"),
                update);
        minutes = new ChoiceRow<>(clocks, MINUTES, last.minutes(), each -> Text.of("tictactoe.minutes", each), update);
        new ChoiceRow<>(
                        themes,
                        List.of(Motif.values()),
                        Motif.chosen(arcade.store().settings()),
                        each -> words("theme", each),
                        switchTheme)
                .forEach((each, button) ->
                        button.setGraphic(arcade.art().view(each.emblem(), THEME_PICTURE, THEME_PICTURE)));
        arrange();
    }

    private Node card(Art art, Family kind) {
        Label count = Labels.of("", "crown-count");
        count.setId("crowns-" + kind.id());
        count.setGraphic(art.view("tictactoe/marks/crown", CROWN_PICTURE, CROWN_PICTURE));
        StackPane.setAlignment(count, Pos.TOP_RIGHT);
        crownCounts.put(kind, count);
        return new StackPane(art.view(kind.picture(), CARD_PICTURE, CARD_PICTURE), count);
    }

    private static String words(String group, Enum<?> choice) {
        return Text.of("tictactoe." + group + "." + Ids.of(choice));
    }

    Parent node() {
        return root;
    }

    Variant variant() {
        return variantOf(family.value());
    }

    private Variant variantOf(Family kind) {
        return switch (kind) {
            case CLASSIC -> Variant.CLASSIC;
            case ULTIMATE -> Variant.ULTIMATE;
            case GOMOKU -> rule.value() == Rule.RENJU ? Variant.RENJU : Variant.gomoku(rule.value(), side.value());
            // A line that is longer than the board could never be made.
            case CUSTOM ->
                Variant.custom(
                        whole(columns), whole(rows), Math.min(whole(line), Math.max(whole(columns), whole(rows))));
        };
    }

    Setup between(Contender left, Contender right) {
        boolean swapping = family.value() == Family.GOMOKU && swap2.isSelected();
        return new Setup(Setup.FORMAT, variant().id(), swapping, left, right, first.value(), minutes.value());
    }

    private void arrange() {
        Variant variant = variant();
        gomoku.setVisible(family.value() == Family.GOMOKU);
        custom.setVisible(family.value() == Family.CUSTOM);
        about.setVisible(!gomoku.isVisible() && !custom.isVisible());
        about.setText(Text.of("tictactoe.tip." + family.value().id()));
        aboutRule.setText(Text.of("tictactoe.rule." + Ids.of(rule.value()) + ".about"));
        if (rule.value() == Rule.RENJU) {
            side.set(Variant.RENJU.width());
        }
        sides.setDisable(rule.value() == Rule.RENJU);
        crownCounts.forEach((kind, count) -> count.setText(crownsWon(variantOf(kind))));
        columnsLabel.setText(Text.of("tictactoe.columns", variant.width()));
        rowsLabel.setText(Text.of("tictactoe.rows", variant.height()));
        lineLabel.setText(Text.of("tictactoe.line", variant.line()));
    }

    private String crownsWon(Variant board) {
        List<Animal> ladder = Animal.ladder(board);
        return ladder.stream().filter(rival -> crowns.has(board, rival)).count() + " / " + ladder.size();
    }

    private static int whole(Slider slider) {
        return (int) Math.round(slider.getValue());
    }
}
