package snapjaw.shell.lobby;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.util.Duration;
import snapjaw.ui.Arcade;
import snapjaw.ui.Game;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.Viewport;

/** The lobby's stage: the sign, the cabinets in a row, and the host with his speech bubble. */
public final class Jetty {
    private static final double DECK = 532;
    private static final double CABINET_SPACING = 238;
    private static final double FRAMES_A_SECOND = 20;
    private static final int JOKES = 4;
    /** With no input for this long the host dozes off, and the lobby draws nothing more. */
    private static final double SECONDS_AWAKE = 20;

    private final Arcade arcade;
    private final Pane stage = new Pane();
    private final List<Cabinet> cabinets = new ArrayList<>();
    private final Host host;
    private final Butterfly butterfly;
    private final Label speech = Labels.paragraph("", "speech");
    private final Timeline life = new Timeline(new KeyFrame(Duration.seconds(1 / FRAMES_A_SECOND), event -> step()));
    private double seconds;
    private double bedtime;
    private int jokesTold;

    public Jetty(Arcade arcade, List<Game> games, Consumer<Game> play) {
        this.arcade = arcade;
        host = new Host(arcade.art());
        butterfly = new Butterfly(arcade.art(), 965, 100);
        Parts parts = new Parts(arcade.art(), 1);
        Node logo = new Parts(arcade.art(), 0.75).of("logo");
        logo.setLayoutX(Viewport.WIDTH / 2);
        logo.setLayoutY(68);
        Label motto = Labels.of(Text.of("lobby.motto"), "motto");
        motto.relocate(Viewport.WIDTH / 2 - 110, 116);
        stage.getChildren().addAll(logo, motto, parts.at("jetty", Viewport.WIDTH / 2, DECK + 6));
        for (Game game : games) {
            Runnable insertCoin = () -> {
                arcade.audio().play("lobby/coin");
                play.accept(game);
            };
            add(new Cabinet(arcade.art(), game.id(), insertCoin), games.size());
        }
        host.node().setLayoutX(138);
        host.node().setLayoutY(622);
        host.node().setOnMouseClicked(event -> joke());
        HBox bubble = new HBox(parts.of("bubble-tail"), speech);
        bubble.getChildren().getFirst().setViewOrder(-1);
        bubble.getStyleClass().add("bubble");
        bubble.relocate(236, 598);
        bubble.visibleProperty().bind(speech.textProperty().isNotEmpty());
        stage.getChildren().addAll(host.node(), bubble, butterfly.node());
        stage.setMinSize(Viewport.WIDTH, Viewport.HEIGHT);
        stage.setMaxSize(Viewport.WIDTH, Viewport.HEIGHT);
        life.setCycleCount(Animation.INDEFINITE);
    }

    private void add(Cabinet cabinet, int count) {
        double x = Viewport.WIDTH / 2 + (cabinets.size() - (count - 1) / 2.0) * CABINET_SPACING;
        cabinet.standAt(x, DECK);
        cabinet.button().focusedProperty().subscribe((before, chosen) -> {
            Animation hop = cabinet.choose(chosen);
            // The first cabinet is chosen silently, before the greeting and before the settings have been read.
            boolean greeted = !speech.getText().isEmpty();
            if (!greeted || !arcade.comfort().reducedMotion()) {
                hop.play();
            }
            if (chosen && greeted) {
                arcade.audio().play("ui/hover");
                host.lookAt(new Point2D(x, DECK - 190));
                say(Text.of(cabinet.game() + ".tagline"));
            }
        });
        cabinets.add(cabinet);
        stage.getChildren().add(cabinet.button());
    }

    public Pane stage() {
        return stage;
    }

    /** Gives the focus to a game's cabinet, or else to the first. */
    public void choose(String game) {
        cabinets.stream()
                .filter(cabinet -> cabinet.game().equals(game))
                .findFirst()
                .or(() -> cabinets.stream().findFirst())
                .ifPresent(cabinet -> cabinet.button().requestFocus());
    }

    public void showProgress(Map<String, String> wordsByGame) {
        cabinets.forEach(cabinet -> cabinet.showProgress(wordsByGame.getOrDefault(cabinet.game(), "")));
    }

    public void greet(String words) {
        say(words);
        host.wave();
    }

    public void say(String words) {
        speech.setText(words);
        host.talk();
    }

    public void lookAt(double sceneX, double sceneY) {
        host.lookAt(stage.sceneToLocal(sceneX, sceneY));
    }

    /** Sets the scene moving, for a while. */
    public void wake() {
        bedtime = seconds + SECONDS_AWAKE;
        life.play();
    }

    public void rest() {
        life.stop();
        host.doze();
    }

    private void joke() {
        arcade.audio().play("lobby/giggle");
        greet(Text.of("lobby.joke." + jokesTold++ % JOKES));
    }

    private void step() {
        seconds += 1 / FRAMES_A_SECOND;
        if (arcade.comfort().reducedMotion()) {
            life.stop();
            host.pose(0);
        } else if (seconds > bedtime) {
            rest();
        } else {
            host.pose(seconds);
            butterfly.pose(seconds);
            cabinets.forEach(cabinet -> cabinet.pose(seconds));
        }
    }
}
