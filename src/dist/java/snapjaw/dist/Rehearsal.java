package snapjaw.dist;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.stage.WindowEvent;
import org.apache.commons.io.function.IOConsumer;
import snapjaw.Games;
import snapjaw.shell.Launch;
import snapjaw.shell.Lobby;
import snapjaw.ui.art.ArtView;
import snapjaw.ui.art.Drafts;

/** Opens the lobby once without a display, to list the classes that a start needs and to keep its pictures. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] args) throws Exception {
        List<ArtView> pictures = new ArrayList<>();
        int status = new Launch(Games.all())
                .startingAt(arcade -> {
                    arcade.window()
                            .addEventHandler(
                                    WindowEvent.WINDOW_HIDING,
                                    event -> arcade.window()
                                            .getScene()
                                            .getRoot()
                                            .lookupAll("ArtView")
                                            .forEach(node -> pictures.add((ArtView) node)));
                    return new Lobby(arcade, Games.all());
                })
                .photographing(Path.of(args[0]), 1)
                .run();
        IOConsumer.forAll(Drafts::write, pictures.stream().filter(view -> view.getImage() != null));
        System.exit(status);
    }
}
