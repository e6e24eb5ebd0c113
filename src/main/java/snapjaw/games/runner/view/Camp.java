package snapjaw.games.runner.view;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.games.runner.career.Career;
import snapjaw.games.runner.career.Locker;
import snapjaw.games.runner.career.Shelf;
import snapjaw.games.runner.career.Stages;
import snapjaw.games.runner.career.Ware;
import snapjaw.games.runner.model.Hero;
import snapjaw.games.runner.model.Team;
import snapjaw.games.runner.model.Treat;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Labels;
import snapjaw.ui.Motion;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.Ticker;
import snapjaw.ui.art.Sprites;

/** Where coins are spent and the team is picked. Whatever is pointed at is described, and tried on. */
final class Camp extends Screen {
    private static final double CHEER_SECONDS = 1.05;

    private final Locker locker;
    private final Label purse = Labels.of("", "pill");
    private final Label subject = Labels.of("", "heading");
    private final Label about = Labels.paragraph("", "about");
    private final List<Stall> stalls = new ArrayList<>();
    private final Sprites sprites;
    private final Portraits portraits;
    private final Ticker ticker;
    private Career career;
    private Team triedOn;
    private double now;
    private double cheersUntil;

    /** The outing is where the player can set off to from here. */
    Camp(Arcade arcade, Outing next) {
        super(arcade, Stages.GAME);
        locker = new Locker(arcade.store().saves());
        career = locker.career();
        triedOn = career.team();
        sprites = new Sprites(arcade.art(), () -> {});
        portraits = new Portraits(arcade.viewport(), sprites);
        ticker = new Ticker(arcade.window(), seconds -> {
            now += seconds;
            portraits.paint(now);
        });
        setBackdrop("runner/camp");

        HBox camp = new HBox(showground(next), new VBox(shop(), MissionList.of(arcade.art(), career.missions())));
        camp.getStyleClass().add("camp");
        content.getChildren().add(camp);
    }

    private Node showground(Outing next) {
        purse.setGraphic(arcade.art().view(Names.treat(Treat.COIN), 30, 30));
        BorderPane top = new BorderPane(Labels.outlined(Text.of("runner.camp"), 34));
        top.setLeft(Buttons.round("runner.camp.leave", FontAwesomeSolid.ARROW_LEFT, this::back));
        top.setRight(purse);
        VBox notice = new VBox(subject, about);
        notice.getStyleClass().addAll("panel", "notice");
        Node team = portraits.of(
                () -> triedOn, 2, () -> now < cheersUntil ? Portraits.Mood.CHEERING : Portraits.Mood.RESTING);
        StackPane.setMargin(team, new Insets(-110, 0, 62, 0));
        StackPane stump = new StackPane(arcade.art().view("runner/props/stump", 300, 110), team);
        stump.setAlignment(Pos.BOTTOM_CENTER);
        stump.setMouseTransparent(true);
        VBox.setVgrow(stump, Priority.ALWAYS);
        VBox.setMargin(stump, new Insets(0, 0, -18, 0));
        Button setOff =
                Buttons.primary("runner.camp.run", FontAwesomeSolid.RUNNING, () -> Adventure.play(arcade, next));
        setOff.setText(Text.of("runner.camp.run", next.title()));

        VBox column = new VBox(top, notice, stump, setOff);
        column.getStyleClass().add("showground");
        return column;
    }

    private Node shop() {
        VBox shelves = new VBox(
                new HBox(section(Shelf.RUNNERS), section(Shelf.PETS)),
                new HBox(section(Shelf.SKILLS), section(Shelf.SUPPLIES)),
                new HBox(section(Shelf.HATS)));
        shelves.getStyleClass().add("shelves");
        StackPane shop = new StackPane(shelves, arcade.art().view("runner/props/awning", 880, 56));
        shop.setAlignment(Pos.TOP_CENTER);
        return shop;
    }

    private Node section(Shelf shelf) {
        HBox row = new HBox();
        for (Ware ware : shelf.wares()) {
            Stall stall = new Stall(ware, arcade.art(), portraits, () -> career);
            Button button = stall.button();
            button.setOnAction(event -> choose(stall));
            button.setOnMouseMoved(event -> button.requestFocus());
            button.focusedProperty().subscribe((before, focused) -> {
                if (focused) {
                    present(stall);
                }
            });
            stalls.add(stall);
            row.getChildren().add(button);
        }
        VBox section = new VBox(Labels.of(Names.words("camp", shelf), "shelf-name"), row);
        section.getStyleClass().add("shelf-section");
        return section;
    }

    private void present(Stall stall) {
        describe(stall);
        triedOn = stall.ware().isPicked(career)
                ? career.team()
                : stall.ware().given(career).team();
    }

    private void describe(Stall stall) {
        subject.setText(stall.name());
        about.setText(stall.description(career));
        about.getStyleClass().remove("short");
    }

    private void choose(Stall stall) {
        int price = stall.ware().price(career);
        if (price > career.coins()) {
            present(stall);
            about.setText(Text.of("runner.camp.short", price - career.coins()));
            about.getStyleClass().add("short");
            arcade.audio().play("ui/error");
            animate(Motion.pop(purse, 0.8));
            return;
        }
        career = career.choosing(stall.ware());
        locker.keep(career);
        triedOn = career.team();
        cheersUntil = price > 0 ? now + CHEER_SECONDS : now;
        arcade.audio().play(price > 0 ? "runner/hired" : "runner/jumped");
        animate(Motion.pop(stall.picture(), 0.5));
        describe(stall);
        refresh();
    }

    private void refresh() {
        purse.setText(Text.of("ui.number", career.coins()));
        stalls.forEach(stall -> stall.show(career));
    }

    @Override
    protected String music() {
        return Soundtrack.CAMP;
    }

    @Override
    protected void load() {
        Arrays.stream(Hero.values()).forEach(hero -> new Puppet(sprites, hero, null).load());
    }

    @Override
    protected void shown() {
        ticker.setRunning(true);
        refresh();
        Stall first = stalls.stream()
                .filter(stall -> stall.ware().isPicked(career))
                .findFirst()
                .orElseThrow();
        present(first);
        first.button().requestFocus();
    }

    @Override
    protected void hidden() {
        ticker.setRunning(false);
    }

    @Override
    protected void back() {
        arcade.show(Adventure.map(arcade));
    }
}
