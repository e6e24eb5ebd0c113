package snapjaw.games.tictactoe.view;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import javafx.fxml.FXML;
import javafx.geometry.Point2D;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.core.BadInputException;
import snapjaw.games.tictactoe.bout.Animal;
import snapjaw.games.tictactoe.bout.Bout;
import snapjaw.games.tictactoe.bout.Contender;
import snapjaw.games.tictactoe.bout.Setup;
import snapjaw.games.tictactoe.bout.Shelf;
import snapjaw.games.tictactoe.model.Match;
import snapjaw.games.tictactoe.view.arena.Mood;
import snapjaw.games.tictactoe.view.arena.Motif;
import snapjaw.games.tictactoe.view.arena.Seat;
import snapjaw.games.tictactoe.view.arena.Titles;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Labels;
import snapjaw.ui.RunView;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.Ticker;
import snapjaw.ui.art.Sprites;
import snapjaw.ui.play.HelpCard;

/** Where a game is chosen. Everything is filled in already, so "Fight!" can be the first click. */
public final class SetupScreen extends Screen {
    private final Shelf shelf;
    private final Seat leftSeat;
    private final Seat rightSeat;
    private final BoardChooser boards;
    private final PersonChooser hero;
    private final PersonChooser friend;
    private final LadderChooser ladder;
    private final ChoiceRow<Boolean> computer;
    private final Ticker ticker;
    private final Button fight = Buttons.primary("tictactoe.fight", FontAwesomeSolid.FIST_RAISED, this::fight);
    private final Button resume = Buttons.plain("tictactoe.resume", FontAwesomeSolid.PLAY, this::resume);
    private boolean onStage;

    @FXML
    private Pane leftPane;

    @FXML
    private Pane rightPane;

    @FXML
    private StackPane heading;

    @FXML
    private StackPane middle;

    @FXML
    private VBox heroPanel;

    @FXML
    private HBox rivals;

    @FXML
    private StackPane rivalChoice;

    @FXML
    private Pane rungs;

    @FXML
    private HBox topLeft;

    @FXML
    private HBox topRight;

    @FXML
    private HBox actions;

    public SetupScreen(Arcade arcade) {
        super(arcade, Shelf.GAME);
        shelf = new Shelf(arcade.store());
        Setup last = shelf.setup();
        Motif motif = Motif.chosen(arcade.store().settings());
        Parent root = loadFxml("setup", this);
        RunView.Host host = new RunView.Host(arcade, this, new Sprites(arcade.art(), this::resized));
        leftSeat = new Seat(host, last.left().animal(), motif, true);
        rightSeat = new Seat(host, last.right().animal(), motif, false);
        ticker = Ticker.fixed(
                arcade.window(), () -> seats().forEach(Seat::tick), () -> seats().forEach(Seat::paintIfDue));
        boolean alone = last.right().computer();
        Contender guest = alone ? new Contender(Text.of("tictactoe.guest"), Animal.PANDA) : last.right();
        boards = new BoardChooser(arcade, this, last, this::update, this::switchTheme);
        hero = new PersonChooser(arcade, this, "hero", last.left(), this::update);
        friend = new PersonChooser(arcade, this, "friend", guest, this::update);
        ladder = new LadderChooser(
                arcade.art(), rungs, shelf.crowns(), alone ? last.right().animal() : Animal.FROG, this::update);
        computer = new ChoiceRow<>(
                rivals,
                List.of(true, false),
                alone,
                each -> Text.of(each ? "tictactoe.computer" : "tictactoe.twoPlayers"),
                this::update);
        setBackdrop(motif.backdrop(last.right().animal()));
        content.getChildren().add(root);
        fill();
        root.addEventFilter(
                MouseEvent.MOUSE_MOVED,
                event -> seats().forEach(seat -> seat.watch(new Point2D(event.getSceneX(), event.getSceneY()))));
    }

    private void fill() {
        leftPane.getChildren().add(leftSeat.node());
        rightPane.getChildren().add(rightSeat.node());
        heading.getChildren().add(Labels.outlined(Text.of("tictactoe.title"), 50));
        middle.getChildren().add(boards.node());
        heroPanel.getChildren().add(hero.node());
        rivalChoice.getChildren().add(friend.node());
        topLeft.getChildren()
                .addAll(
                        Buttons.round("ui.lobby", FontAwesomeSolid.HOME, arcade::showLobby),
                        Buttons.round("ui.help", FontAwesomeSolid.QUESTION, this::showHelp),
                        arcade.sound().muteButton());
        topRight.getChildren().addAll(ScoreButtons.of(arcade));
        resume.managedProperty().bind(resume.visibleProperty());
        Button puzzles = Buttons.plain(
                "tictactoe.puzzles", FontAwesomeSolid.PUZZLE_PIECE, () -> arcade.show(PuzzleMap.of(arcade)));
        actions.getChildren().addAll(puzzles, fight, resume);
    }

    private List<Seat> seats() {
        return List.of(leftSeat, rightSeat);
    }

    /** The choices as they stand, unless a name won't do. Either way, messages by the fields are brought up to date. */
    private Optional<Setup> chosen() {
        Optional<Contender> left = hero.check("");
        Optional<Contender> right = computer.value()
                ? Optional.of(ladder.showFor(boards.variant()).asComputer())
                : friend.check(left.map(Contender::name).orElse(""));
        return left.flatMap(one -> right.map(other -> boards.between(one, other)));
    }

    private void update() {
        rungs.setVisible(computer.value());
        friend.node().setVisible(!computer.value());
        resume.setVisible(unfinished().isPresent());
        leftSeat.setAnimal(hero.animal());
        Animal rival = computer.value() ? ladder.showFor(boards.variant()) : friend.animal();
        rightSeat.setAnimal(rival);
        setBackdrop(Motif.chosen(arcade.store().settings()).backdrop(rival));
        Optional<Setup> setup = chosen();
        seats().forEach(seat -> seat.feel(setup.isPresent() ? Mood.CALM : Mood.THINKING));
        setup.ifPresentOrElse(this::greet, () -> seats().forEach(Seat::hush));
    }

    private void greet(Setup setup) {
        Motif motif = Motif.chosen(arcade.store().settings());
        Match start = Match.start(setup.variant(), setup.swap2());
        for (int index = 0; index < 2; index++) {
            Seat seat = index == setup.leftSeat() ? leftSeat : rightSeat;
            Contender sitter = setup.at(index);
            seat.showPlate(setup, index, motif, start);
            seat.keepSaying(
                    Banter.line(sitter.animal(), "hello", Titles.name(sitter.computer() ? setup.left() : sitter)));
        }
    }

    private void switchTheme() {
        Motif motif = Motif.toggle(arcade.store().settings());
        seats().forEach(seat -> seat.setMotif(motif));
        update();
    }

    private void fight() {
        Optional<Setup> setup = chosen();
        if (setup.isPresent()) {
            shelf.remember(setup.get());
            play(new Bout(setup.get()));
        } else {
            arcade.audio().play("ui/error");
            (hero.check("").isEmpty() ? hero : friend).focusName();
        }
    }

    private void resume() {
        unfinished().ifPresent(this::play);
    }

    /** A stored game that can't be read must not keep the player from starting a new one. */
    private Optional<Bout> unfinished() {
        try {
            return shelf.unfinished(boards.variant());
        } catch (BadInputException problem) {
            arcade.toast(Text.of(problem));
            return Optional.empty();
        }
    }

    private void play(Bout bout) {
        arcade.audio().play("tictactoe/fight");
        arcade.show(new BoutScreen(arcade, bout, new SplittableRandom().nextLong()));
    }

    private void showHelp() {
        open(HelpCard.of(arcade, Controls.help(boards.variant())));
    }

    @Override
    protected void load() {
        seats().forEach(Seat::load);
    }

    @Override
    protected void shown() {
        onStage = true;
        update();
        (resume.isVisible() ? resume : fight).requestFocus();
        resized();
        coverChanged();
    }

    @Override
    protected void hidden() {
        onStage = false;
        coverChanged();
    }

    @Override
    protected void coverChanged() {
        ticker.setRunning(onStage && !isCovered());
    }

    @Override
    protected void resized() {
        if (onStage) {
            seats().forEach(Seat::paint);
        }
    }

    @Override
    protected void choiceConfirmed() {
        fight();
    }

    @Override
    protected void keyPressed(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER) {
            fight();
        } else if (event.getCode() == KeyCode.F1) {
            showHelp();
        }
    }
}
