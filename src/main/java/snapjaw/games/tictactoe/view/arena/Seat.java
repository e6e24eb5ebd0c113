package snapjaw.games.tictactoe.view.arena;

import java.util.OptionalLong;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.geometry.Point2D;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import snapjaw.core.Vec;
import snapjaw.games.tictactoe.bout.Animal;
import snapjaw.games.tictactoe.bout.Setup;
import snapjaw.games.tictactoe.model.Match;
import snapjaw.ui.Motion;
import snapjaw.ui.RunView;
import snapjaw.ui.StageCanvas;
import snapjaw.ui.Text;
import snapjaw.ui.art.ArtView;

/** One side of the arena: a character on its perch, what it says, and its name plate. */
public final class Seat {
    private static final PseudoClass ACTIVE = PseudoClass.getPseudoClass("active");
    private static final PseudoClass HURRY = PseudoClass.getPseudoClass("hurry");
    private static final Vec SITS_AT = new Vec(150, 286);
    private static final Vec EYES_AT = new Vec(150, 140);
    private static final int READING_TICKS = 130;
    private static final int READING_TICKS_A_LETTER = 3;

    /** With less than this on a clock, it is time to hurry. */
    public static final long HURRY_MILLIS = 10_000;

    private final RunView.Host host;
    private final boolean facesRight;
    private final Parent root;
    private final StageCanvas canvas;
    private final ArtView perchArt;
    private final ArtView pieceArt;
    private Puppet puppet;
    private int speakingFor;
    private int unpainted;
    private final Thought thought = new Thought();

    @FXML
    private StackPane perch;

    @FXML
    private Pane figure;

    @FXML
    private Label bubble;

    @FXML
    private HBox plate;

    @FXML
    private StackPane piece;

    @FXML
    private Label name;

    @FXML
    private Label title;

    @FXML
    private Label clock;

    @FXML
    private Label wins;

    public Seat(RunView.Host host, Animal animal, Motif motif, boolean facesRight) {
        this.host = host;
        this.facesRight = facesRight;
        puppet = new Puppet(animal);
        root = host.screen().loadFxml("seat", this);
        canvas = new StageCanvas(host.arcade().viewport(), figure);
        perchArt = host.arcade().art().view(motif.art("perch"), perch.getPrefWidth(), perch.getPrefHeight());
        pieceArt = host.arcade().art().view(Motif.NO_PIECE, 44, 44);
        perch.getChildren().add(perchArt);
        piece.getChildren().add(pieceArt);
        wins.setGraphic(host.arcade().art().view("ui/star", 22, 22));
        clock.managedProperty().bind(clock.visibleProperty());
    }

    public Parent node() {
        return root;
    }

    public void load() {
        puppet.load(host.sprites());
    }

    public void setMotif(Motif motif) {
        perchArt.show(motif.art("perch"));
    }

    public void setAnimal(Animal animal) {
        if (animal != puppet.animal()) {
            puppet = new Puppet(animal);
            puppet.hop();
            speakingFor = 1;
        }
    }

    /** Shows who has this seat in a match, and their piece once they have a side. */
    public void showPlate(Setup setup, int seat, Motif motif, Match match) {
        boolean picked = match.phase() == Match.Phase.PLAY;
        name.setText(Titles.name(setup.at(seat)));
        title.setText(Titles.of(setup.at(seat).animal(), setup.variant()));
        pieceArt.show(picked ? motif.pieceArt(setup, match.sideOf(seat)) : Motif.NO_PIECE);
    }

    /** A badge on the plate, once there is a win to show. */
    public void showWins(int count) {
        wins.setVisible(count > 0);
        wins.setText(String.valueOf(count));
        wins.setAccessibleText(Text.of("tictactoe.wins", count));
    }

    void setActive(boolean active) {
        plate.pseudoClassStateChanged(ACTIVE, active);
    }

    public void showClock(OptionalLong millisLeft) {
        clock.setVisible(millisLeft.isPresent());
        millisLeft.ifPresent(millis -> {
            // Rounded up, so that 0:00 means that the time is gone.
            clock.setText(Text.clock(millis + 999));
            clock.pseudoClassStateChanged(HURRY, millis < HURRY_MILLIS);
        });
    }

    public void feel(Mood mood) {
        puppet.feel(mood);
    }

    /** Shows a thought cloud, for as long as the computer is working on a move. */
    public void ponder(boolean working) {
        thought.setOn(working);
    }

    public Mood mood() {
        return puppet.mood();
    }

    public void hop() {
        puppet.hop();
    }

    /** Turns the eyes to a point of the window's scene. */
    public void watch(Point2D scenePoint) {
        Point2D point = figure.sceneToLocal(scenePoint);
        Vec towards = new Vec(point.getX(), point.getY()).minus(EYES_AT).unit();
        puppet.watch(facesRight ? towards : new Vec(-towards.x(), towards.y()));
    }

    /** Shows a speech bubble for long enough to read it. */
    public void say(String words) {
        keepSaying(words);
        speakingFor = READING_TICKS + READING_TICKS_A_LETTER * words.length();
    }

    /** Shows a speech bubble until the next one. */
    public void keepSaying(String words) {
        speakingFor = 0;
        bubble.setText(words);
        if (!bubble.isVisible()) {
            bubble.setVisible(true);
            host.screen().animate(Motion.pop(bubble, 0.5));
        }
    }

    public void hush() {
        bubble.setVisible(false);
    }

    public void tick() {
        puppet.tick();
        thought.tick();
        unpainted++;
        if (speakingFor > 0 && --speakingFor == 0) {
            hush();
        }
    }

    /** Paints every second tick: enough for a character, and half the work. */
    public void paintIfDue() {
        if (unpainted >= 2) {
            paint();
        }
    }

    public void paint() {
        unpainted = 0;
        canvas.paint(g -> {
            g.translate(SITS_AT.x(), SITS_AT.y());
            g.scale(facesRight ? 1 : -1, 1);
            puppet.draw(g, host.sprites());
            thought.draw(g, host.sprites());
        });
    }
}
