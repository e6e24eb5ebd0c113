package snapjaw.bench;

import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.stage.Stage;
import snapjaw.shell.Launch;
import snapjaw.ui.FirstFrame;
import snapjaw.ui.Viewport;

/** The baseline of {@link Start}: the least that a JavaFX program can show. */
public final class EmptyWindow {
    private EmptyWindow() {}

    public static void main(String[] args) {
        Platform.startup(() -> {
            Stage window = new Stage();
            window.setScene(new Scene(new Group(), Viewport.WIDTH, Viewport.HEIGHT));
            window.show();
            FirstFrame.then(() -> System.out.println(Launch.READY));
        });
    }
}
