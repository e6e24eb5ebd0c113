package snapjaw.shell.feats;

import static snapjaw.shell.page.Boxes.column;
import static snapjaw.shell.page.Boxes.row;
import static snapjaw.shell.page.Boxes.styled;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.effect.ColorAdjust;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import org.kordamp.ikonli.javafx.FontIcon;
import snapjaw.shell.page.Boxes;
import snapjaw.shell.page.Page;
import snapjaw.ui.Achievement;
import snapjaw.ui.Arcade;
import snapjaw.ui.Game;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;

/** The achievements, a page for each game: when each was earned, or how near it is. */
public final class FeatsScreen extends Page {
    private static final double PICTURE = 62;

    private final SequencedMap<String, List<Achievement>> groups;
    private final Map<String, Long> progress = new HashMap<>();
    private final GridPane grid = styled(new GridPane(), "feats");
    private Map<String, Instant> earned = Map.of();

    public FeatsScreen(Arcade arcade, List<Game> games) {
        super(arcade, "lobby.feats");
        groups = new Feats(games).groups();
        ColumnConstraints half = new ColumnConstraints();
        half.setPercentWidth(50);
        grid.getColumnConstraints().addAll(half, half);
    }

    @Override
    protected void load() {
        earned = arcade.store().awards().earned();
        all().forEach(feat -> progress.put(
                feat.key(), earned.containsKey(feat.key()) ? feat.goal() : Feats.progress(feat, arcade.store())));
    }

    @Override
    protected void shown() {
        Label total = Labels.of(fraction(all()), "pill");
        total.setGraphic(arcade.art().view("lobby/badges/trophy", 30, 30));
        setCorner(total);
        ScrollPane scrolling = Boxes.scrolling(grid);
        scrolling.setFitToHeight(true);
        setBody(
                tabs(
                        "feats",
                        List.copyOf(groups.keySet()),
                        groups.firstEntry().getKey(),
                        key -> Text.of(key) + "  " + fraction(groups.getOrDefault(key, List.of())),
                        key -> list(groups.getOrDefault(key, List.of()))),
                filling(column("panel", scrolling)));
        list(groups.firstEntry().getValue());
        focus("feats-0");
    }

    private List<Achievement> all() {
        return groups.values().stream().flatMap(List::stream).toList();
    }

    private String fraction(List<Achievement> feats) {
        return Text.of("ui.fraction", feats.stream().filter(this::isEarned).count(), feats.size());
    }

    private boolean isEarned(Achievement feat) {
        return progress.getOrDefault(feat.key(), 0L) == feat.goal();
    }

    private void list(List<Achievement> feats) {
        grid.getChildren().clear();
        for (int i = 0; i < feats.size(); i++) {
            Node tile = tile(feats.get(i));
            GridPane.setVgrow(tile, Priority.ALWAYS);
            grid.add(tile, i % 2, i / 2);
        }
    }

    private Node tile(Achievement feat) {
        String name = Text.of(feat.key() + ".name");
        String how = Text.of(feat.key() + ".how");
        Label status = status(feat);
        Node tile = row(
                isEarned(feat) ? "strip feat done" : "strip feat",
                medal(feat),
                stretched(column("lines", Labels.paragraph(name, "strip-title"), Labels.paragraph(how, "caption"))),
                status);
        tile.setFocusTraversable(true);
        tile.setAccessibleText(name + ". " + how + " " + status.getText());
        return tile;
    }

    private Label status(Achievement feat) {
        Label status = Labels.of("", "caption", "feat-status");
        if (isEarned(feat)) {
            Instant when = earned.getOrDefault(feat.key(), Instant.now());
            status.setText(Text.date(LocalDate.ofInstant(when, ZoneId.systemDefault())));
            status.setGraphic(new FontIcon(FontAwesomeSolid.CHECK_CIRCLE));
        } else if (feat.goal() > 1) {
            long reached = progress.getOrDefault(feat.key(), 0L);
            status.setText(Text.of("ui.fraction", reached, feat.goal()));
            status.setGraphic(new ProgressBar((double) reached / feat.goal()));
        }
        return status;
    }

    private Node medal(Achievement feat) {
        Node picture = arcade.art().view(feat.picture(), PICTURE, PICTURE);
        StackPane medal = styled(new StackPane(picture), "medal");
        if (!isEarned(feat)) {
            picture.setEffect(new ColorAdjust(0, -0.75, 0.15, -0.1));
            Node padlock = arcade.art().view("ui/padlock", 32, 32);
            StackPane.setAlignment(padlock, Pos.BOTTOM_RIGHT);
            medal.getChildren().add(padlock);
        }
        return medal;
    }
}
