package snapjaw.ui.play;

import java.util.Optional;
import javafx.animation.Transition;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Card;
import snapjaw.ui.Labels;
import snapjaw.ui.Motion;
import snapjaw.ui.Text;
import snapjaw.ui.art.Ease;

/** The end of an attempt. It counts up the stars and the score, and offers Next, or else Retry, on Enter. */
public final class ResultCard {
    private static final Duration BEAT = Duration.millis(280);

    private static final int ALL_STARS = 3;
    private static final int TALLY_TICKS = 9;
    private static final double RAYS_WIDTH = 306;
    private static final double RAYS_HEIGHT = 180;

    private final Arcade arcade;
    private final PlayScreen screen;
    private final String title;
    private final VBox rows = new VBox();
    private final HBox facts = new HBox();
    private Optional<Runnable> next = Optional.empty();
    private Duration countedBy = BEAT;
    private boolean triumph;

    /** Parts appear in the order in which they are added. */
    public ResultCard(Arcade arcade, PlayScreen screen, String title) {
        this.arcade = arcade;
        this.screen = screen;
        this.title = title;
        rows.getStyleClass().add("result");
        facts.getStyleClass().add("facts");
        facts.setMinWidth(Region.USE_PREF_SIZE);
    }

    public ResultCard stars(int earned) {
        HBox row = new HBox();
        row.getStyleClass().add("result-stars");
        row.setAccessibleText(Text.of("ui.stars", earned));
        for (int i = 0; i < ALL_STARS; i++) {
            double size = i == 1 ? 112 : 88;
            StackPane socket = new StackPane(arcade.art().view("ui/star-empty", size, size));
            socket.setRotate((i - 1) * 12);
            if (i < earned) {
                int step = 2 * i;
                socket.getChildren()
                        .add(revealed(
                                arcade.art().view("ui/star", size, size),
                                () -> arcade.audio().playStep("ui/star", step)));
            }
            row.getChildren().add(socket);
        }
        triumph |= earned == ALL_STARS;
        return with(earned == ALL_STARS ? new StackPane(rays(), row) : row);
    }

    /** Takes no room, so that it shines behind the rows around the stars. */
    private Node rays() {
        Node rays = arcade.art().view("ui/rays", RAYS_WIDTH, RAYS_HEIGHT);
        rays.setManaged(false);
        rays.relocate(-RAYS_WIDTH / 2, -RAYS_HEIGHT / 2);
        Pane centre = new Pane(rays);
        centre.setMaxSize(0, 0);
        rays.setOpacity(0);
        screen.after(countedBy.subtract(BEAT), () -> screen.animate(Motion.fade(rays, 1, 400)));
        return centre;
    }

    public ResultCard score(long points) {
        Label label = Labels.of(Text.of("ui.number", 0), "result-score");
        Transition count = new Transition() {
            private long ticksHeard;

            {
                setCycleDuration(BEAT.multiply(3));
                setInterpolator(Ease.OUT);
            }

            @Override
            protected void interpolate(double progress) {
                label.setText(Text.of("ui.number", Math.round(points * progress)));
                long ticks = Math.round(Math.min(points, TALLY_TICKS) * progress);
                if (ticks > ticksHeard && label.getScene() != null) {
                    ticksHeard = ticks;
                    arcade.audio().play("ui/tally");
                }
            }
        };
        screen.animate(count);
        return with(label);
    }

    /** A captioned figure, such as the time. Facts stand side by side. */
    public ResultCard fact(String caption, String value) {
        facts.getChildren().add(new VBox(Labels.of(value, "heading"), Labels.of(caption, "caption")));
        return facts.getParent() == null ? with(facts) : this;
    }

    /** Marks the result as assisted or, failing that, as a personal best. */
    public ResultCard mark(boolean personalBest, boolean assisted) {
        if (assisted || screen.isSlowed()) {
            return with(Labels.of(Text.of("ui.assisted"), "badge", "assisted"));
        }
        if (personalBest) {
            triumph = true;
            with(revealed(
                    Labels.of(Text.of("ui.best"), "badge"), () -> arcade.audio().play("ui/best")));
        }
        return this;
    }

    /** Throws confetti for a prize of the game's own, as three stars and a personal best do by themselves. */
    public ResultCard triumphant() {
        triumph = true;
        return this;
    }

    public ResultCard with(Node row) {
        rows.getChildren().add(row);
        return this;
    }

    public ResultCard next(Runnable action) {
        next = Optional.of(action);
        return this;
    }

    /** Takes the place of any card that the player opened while the ending played. */
    public Card show() {
        screen.closeCards();
        Card card =
                new Card(title, rows).withoutPausing().onEscape(screen::quit).onKey(KeyCode.R, screen::retry);
        card.action(Buttons.plain("ui.menu", FontAwesomeSolid.TH_LARGE, screen::quit));
        if (next.isPresent()) {
            card.action(Buttons.plain("ui.again", FontAwesomeSolid.REDO, screen::retry));
            card.action(Buttons.primary("ui.next", FontAwesomeSolid.ARROW_RIGHT, next.get()));
        } else {
            card.action(Buttons.primary("ui.again", FontAwesomeSolid.REDO, screen::retry));
        }
        // A player who is still hammering Space to jump must not skip the card.
        card.layer().addEventFilter(KeyEvent.ANY, event -> {
            if (event.getCode() == KeyCode.SPACE) {
                event.consume();
            }
        });
        screen.open(card);
        if (triumph && !arcade.comfort().reducedMotion()) {
            screen.after(countedBy.subtract(BEAT), () -> screen.animate(Confetti.in(card.layer(), arcade.art())));
        }
        return card;
    }

    private Node revealed(Node node, Runnable sound) {
        node.setVisible(false);
        screen.after(countedBy, () -> {
            if (node.getScene() != null) {
                node.setVisible(true);
                screen.animate(Motion.pop(node, 0.2));
                sound.run();
            }
        });
        countedBy = countedBy.add(BEAT);
        return node;
    }
}
