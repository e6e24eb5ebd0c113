package snapjaw.games.rope.view;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.model.Scenery;
import snapjaw.games.rope.view.look.Backdrop;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Labels;
import snapjaw.ui.Motion;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;

/** The end of the campaign: Snapjaw has had his fill. */
final class FeastScreen extends Screen {
    private final Runnable toMap;
    private final Node feast;
    private final Button endless;

    FeastScreen(Arcade arcade, Runnable toMap, Runnable toEndless) {
        super(arcade, RopeWorld.ENGINE.game());
        this.toMap = toMap;
        setBackdrop(Backdrop.pictureOf(Scenery.NIGHT));
        feast = arcade.art().view("rope/feast", 518, 400);
        endless = Buttons.primary("rope.level.endless", FontAwesomeSolid.INFINITY, toEndless);
        int missing = Course.allStars() - Course.stars(arcade.store());
        String words = missing == 0 ? Text.of("rope.feast.perfect") : Text.of("rope.feast.more", missing);
        VBox column = new VBox(
                Labels.outlined(Text.of("rope.feast"), 56),
                feast,
                Labels.of(words, "pill"),
                new HBox(Buttons.plain("ui.menu", FontAwesomeSolid.TH_LARGE, toMap), endless));
        column.getStyleClass().add("feast");
        content.getChildren().add(column);
    }

    @Override
    protected void shown() {
        endless.requestFocus();
        arcade.audio().play("rope/feast");
        animate(Motion.pop(feast, 0.5));
    }

    @Override
    protected void back() {
        toMap.run();
    }
}
