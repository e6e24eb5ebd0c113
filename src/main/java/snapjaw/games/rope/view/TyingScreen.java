package snapjaw.games.rope.view;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.Animation;
import javafx.animation.RotateTransition;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.model.Scenery;
import snapjaw.games.rope.solver.Generator;
import snapjaw.games.rope.view.look.Backdrop;
import snapjaw.ui.Arcade;
import snapjaw.ui.Labels;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;

/** Shown while a new level is made and proven. */
public final class TyingScreen extends Screen {
    private final Supplier<Generator.Result> making;
    private final Consumer<Generator.Result> play;
    private final Runnable quit;

    public TyingScreen(
            Arcade arcade, Supplier<Generator.Result> making, Consumer<Generator.Result> play, Runnable quit) {
        super(arcade, RopeWorld.ENGINE.game());
        this.making = making;
        this.play = play;
        this.quit = quit;
        setBackdrop(Backdrop.pictureOf(Scenery.MANGROVE));
    }

    @Override
    protected void shown() {
        Node fruit = arcade.art().view("rope/fruit", 100, 146);
        VBox column = new VBox(fruit, Labels.outlined(Text.of("rope.tying"), 44));
        column.setAlignment(Pos.CENTER);
        content.getChildren().add(column);
        RotateTransition sway = new RotateTransition(Duration.millis(500), fruit);
        sway.setFromAngle(-14);
        sway.setToAngle(14);
        sway.setAutoReverse(true);
        sway.setCycleCount(Animation.INDEFINITE);
        animate(sway);
        inBackground(making, play);
    }

    @Override
    protected void back() {
        quit.run();
    }
}
