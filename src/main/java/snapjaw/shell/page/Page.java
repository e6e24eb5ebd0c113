package snapjaw.shell.page;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Choices;
import snapjaw.ui.Labels;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.Theme;
import snapjaw.ui.Viewport;

/** A screen off the lobby: the river, a title with the way back, and a body. */
public abstract class Page extends Screen {
    private final String key;
    private final VBox body = new VBox();
    private final HBox corner = new HBox();

    /** The key is that of the lobby's button. The title is its text, unless there is a longer {@code KEY.title}. */
    @SuppressWarnings("this-escape") // Nothing that is called here can be overridden, and the button acts only later.
    protected Page(Arcade arcade, String key) {
        super(arcade, "lobby");
        this.key = key;
        setBackdrop("lobby/river");
        content.getParent().getStylesheets().add(Theme.sheet("pages"));
        Button back = Buttons.plain("ui.lobby", FontAwesomeSolid.ARROW_LEFT, this::back);
        StackPane.setAlignment(back, Pos.CENTER_LEFT);
        corner.setAlignment(Pos.CENTER_RIGHT);
        corner.setPickOnBounds(false);
        StackPane header = new StackPane(back, Labels.outlined(Text.orElse(key + ".title", Text.of(key)), 50), corner);
        header.getStyleClass().add("page-header");
        body.getStyleClass().add("page-body");
        body.setMinHeight(0);
        VBox.setVgrow(body, Priority.ALWAYS);
        VBox stage = new VBox(header, body);
        stage.setMinSize(Viewport.WIDTH, Viewport.HEIGHT);
        stage.setMaxSize(Viewport.WIDTH, Viewport.HEIGHT);
        content.getChildren().add(stage);
    }

    public final String key() {
        return key;
    }

    /** Replaces what is under the title. */
    protected final void setBody(Node... rows) {
        body.getChildren().setAll(rows);
    }

    /** Replaces what is to the right of the title. */
    protected final void setCorner(Node node) {
        corner.getChildren().setAll(node);
    }

    /** Gives the focus to the node of an id, or else to the way back. */
    protected final void focus(String id) {
        // The inside of a scroll pane joins the scene only once the pane has its skin.
        content.applyCss();
        Node wanted = content.lookup("#" + id);
        (wanted == null ? content.lookup("#ui-lobby") : wanted).requestFocus();
    }

    /** A row of tabs, whose ids are the prefix, a dash and their place from zero. */
    protected static <T> Node tabs(
            String idPrefix, List<T> options, T chosen, Function<T, String> label, Consumer<T> changed) {
        HBox tabs = Boxes.row("tabs");
        Choices.of(idPrefix, options, chosen, label, changed)
                .forEach(tab -> tabs.getChildren().add(Boxes.styled(tab, "small")));
        return tabs;
    }

    /** Takes up the spare height in a column. */
    protected static <R extends Region> R filling(R region) {
        region.setMinHeight(0);
        VBox.setVgrow(region, Priority.ALWAYS);
        return region;
    }

    /** Takes the width in a row that the others leave. */
    protected static <R extends Region> R stretched(R region) {
        region.setPrefWidth(0);
        region.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(region, Priority.ALWAYS);
        return region;
    }
}
