package snapjaw.games.runner.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import org.kordamp.ikonli.javafx.FontIcon;
import snapjaw.core.Ids;
import snapjaw.games.runner.career.Career;
import snapjaw.games.runner.career.Locker;
import snapjaw.games.runner.career.Stages;
import snapjaw.games.runner.model.Hero;
import snapjaw.games.runner.model.Pet;
import snapjaw.games.runner.model.Treat;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Labels;
import snapjaw.ui.Motion;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.Ticker;

/** Where coins bring new runners and pets, and the team is picked. */
final class Camp extends Screen {
    private static final PseudoClass PICKED = PseudoClass.getPseudoClass("picked");
    private static final PseudoClass DEAR = PseudoClass.getPseudoClass("dear");

    /** A runner or a pet, as the career sees it. */
    private record Friend(Enum<?> who, ToIntFunction<Career> price, UnaryOperator<Career> choose) {}

    private final Locker locker;
    private final Label purse = Labels.of("", "pill");
    private final Label shortfall = Labels.of("", "pill");
    private final List<Runnable> refreshers = new ArrayList<>();
    private final Portraits portraits;
    private final Ticker ticker;
    private Career career;

    Camp(Arcade arcade) {
        super(arcade, Stages.GAME);
        locker = new Locker(arcade.store().saves());
        career = locker.career();
        portraits = new Portraits(arcade);
        ticker = new Ticker(arcade.window(), portraits::advance);
        setBackdrop("runner/camp");

        purse.setGraphic(arcade.art().view(Names.treat(Treat.COIN), 30, 30));
        Button back = Buttons.round("runner.camp.leave", FontAwesomeSolid.ARROW_LEFT, this::back);
        Node heading = Labels.outlined(Text.of("runner.camp"), 46);
        shortfall.visibleProperty().bind(shortfall.textProperty().isNotEmpty());
        heading.visibleProperty().bind(shortfall.visibleProperty().not());
        StackPane top = new StackPane(heading, shortfall, back, purse);
        top.getStyleClass().add("map-top");
        StackPane.setAlignment(back, Pos.CENTER_LEFT);
        StackPane.setAlignment(purse, Pos.CENTER_RIGHT);

        HBox heroes = new HBox();
        for (Hero hero : Hero.values()) {
            Friend friend = new Friend(hero, now -> now.priceOf(hero), now -> now.choosing(hero));
            heroes.getChildren()
                    .add(stall(friend, portraits.of(hero, () -> career.team().hero() == hero), new VBox()));
        }
        HBox pets = new HBox();
        for (Pet pet : Pet.values()) {
            Friend friend = new Friend(pet, now -> now.priceOf(pet), now -> now.choosing(pet));
            pets.getChildren().add(stall(friend, portraits.of(pet), new HBox()));
        }
        VBox stalls = new VBox(heroes, pets, MissionList.of(arcade.art(), career.missions()));
        stalls.getStyleClass().add("camp");
        content.getChildren().add(new BorderPane(stalls, top, null, null, null));
    }

    private Button stall(Friend friend, Node portrait, Pane layout) {
        String name = Names.words("friend", friend.who());
        String ability = Names.words("ability", friend.who());
        Label status = Labels.of("", "status");
        Node coin = arcade.art().view(Names.treat(Treat.COIN), 22, 22);
        layout.getChildren()
                .addAll(
                        portrait,
                        new VBox(Labels.of(name, "friend-name"), Labels.paragraph(ability, "ability"), status));
        Button stall = new Button("", layout);
        stall.setId("friend-" + Ids.of(friend.who()));
        stall.getStyleClass().addAll("stall", friend.who() instanceof Hero ? "hero" : "pet");
        stall.setOnAction(event -> choose(friend, portrait));
        refreshers.add(() -> {
            int price = friend.price().applyAsInt(career);
            boolean picked = friend.who() == career.team().hero()
                    || friend.who() == career.team().pet();
            if (price > 0) {
                status.setText(Text.of("ui.number", price));
                status.setGraphic(coin);
            } else {
                status.setText(Text.of(picked ? "runner.camp.picked" : "runner.camp.pick"));
                status.setGraphic(picked ? new FontIcon(FontAwesomeSolid.CHECK) : null);
            }
            stall.pseudoClassStateChanged(PICKED, picked);
            stall.pseudoClassStateChanged(DEAR, price > career.coins());
            stall.setAccessibleText(name + ". " + ability + " " + status.getText());
        });
        return stall;
    }

    private void choose(Friend friend, Node portrait) {
        int price = friend.price().applyAsInt(career);
        if (price > career.coins()) {
            arcade.audio().play("ui/error");
            shortfall.setText(Text.of("runner.camp.short", price - career.coins()));
            animate(Motion.pop(shortfall, 0.8));
            return;
        }
        career = friend.choose().apply(career);
        locker.keep(career);
        arcade.audio().play(price > 0 ? "runner/hired" : "runner/jumped");
        animate(Motion.pop(portrait, 0.5));
        refresh();
    }

    private void refresh() {
        shortfall.setText("");
        purse.setText(Text.of("ui.number", career.coins()));
        refreshers.forEach(Runnable::run);
    }

    @Override
    protected void load() {
        portraits.load();
    }

    @Override
    protected void hidden() {
        ticker.setRunning(false);
    }

    @Override
    protected void shown() {
        ticker.setRunning(true);
        refresh();
        content.lookup("#friend-" + Ids.of(career.team().hero())).requestFocus();
    }

    @Override
    protected void back() {
        arcade.show(Adventure.map(arcade));
    }
}
