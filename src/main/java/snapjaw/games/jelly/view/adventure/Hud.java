package snapjaw.games.jelly.view.adventure;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import org.kordamp.ikonli.javafx.FontIcon;
import snapjaw.core.FixedStep;
import snapjaw.core.Ids;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.games.jelly.model.gadgets.Sign;
import snapjaw.games.jelly.model.hero.Form;
import snapjaw.ui.Arcade;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.play.Control;

/** What lies over a run: the fruit and the clock, the forms with their keys, and the lesson of a sign nearby. */
final class Hud {
    static final Insets BELOW_THE_BAR = new Insets(84, 14, 0, 14);

    private static final PseudoClass HELD = PseudoClass.getPseudoClass("held");
    private static final PseudoClass CLOSING = PseudoClass.getPseudoClass("closing");
    private static final long CLOSING_MILLIS = 10_000;
    private static final double READING_DISTANCE = 330;

    private final Arcade arcade;
    private final Adventure adventure;
    private final Tally tally;
    private final Split split;
    private final List<Sign> signs;
    private final Map<Form, Node> forms = new EnumMap<>(Form.class);
    private final Map<Control, Label> keycaps = new HashMap<>();
    private final Label clock = Labels.of("", "pill", "clock");
    private final Label lesson = Labels.of("", "pill", "lesson");
    private final Notice lessonNotice = new Notice(lesson);
    private final List<Node> nodes;
    private Optional<Sign> reading = Optional.empty();
    private int ticks;

    Hud(Arcade arcade, Adventure adventure) {
        this.arcade = arcade;
        this.adventure = adventure;
        tally = new Tally(arcade.art(), adventure);
        split = new Split(arcade.art(), adventure);
        signs = adventure.site().all(Sign.class);
        clock.setGraphic(new FontIcon(FontAwesomeSolid.STOPWATCH));
        HBox top = new HBox(tally.node(), clock);
        top.getStyleClass().add("hud");
        top.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        top.setMouseTransparent(true);
        StackPane.setAlignment(top, Pos.TOP_LEFT);
        adventure.course().specialForms().forEach(form -> top.getChildren().add(chip(form)));
        StackPane.setAlignment(lesson, Pos.TOP_CENTER);
        StackPane.setMargin(lesson, BELOW_THE_BAR);
        nodes = List.of(top, lesson, split.node());
        tick(Optional.empty());
    }

    private Node chip(Form form) {
        Control key = Pad.keyOf(form);
        Label keycap = keycap(key);
        keycaps.put(key, keycap);
        HBox chip = new HBox(arcade.art().view("jelly/tips/" + Ids.of(form), 38, 38), keycap);
        chip.setAccessibleText(Text.of(key.textKey()));
        chip.getStyleClass().addAll("pill", "form");
        forms.put(form, chip);
        return chip;
    }

    private Label keycap(Control control) {
        return Labels.of(keyName(control), "keycap");
    }

    private String keyName(Control control) {
        return Pad.nameOf(control, arcade.store().settings());
    }

    List<Node> nodes() {
        return nodes;
    }

    void tick(Optional<Adventure> ghost) {
        tally.tick();
        split.tick(ghost);
        showTime();
        forms.forEach((form, chip) ->
                chip.pseudoClassStateChanged(HELD, adventure.hero().form() == form));
        keycaps.forEach((control, keycap) -> keycap.setText(keyName(control)));
        readSigns();
    }

    /** Par is shown for as long as it can be made, and lights up near its end. */
    private void showTime() {
        long elapsed = FixedStep.millis(adventure.ticks());
        long par = adventure.course().par() * 1000L;
        clock.setText(
                adventure.isWithinPar()
                        ? Text.of("jelly.clock", Text.clock(elapsed), Text.clock(par))
                        : Text.clock(elapsed));
        clock.pseudoClassStateChanged(CLOSING, adventure.isWithinPar() && par - elapsed < CLOSING_MILLIS);
    }

    private void readSigns() {
        Vec hero = adventure.hero().centre();
        Optional<Sign> nearest = signs.stream()
                .filter(sign ->
                        sign.at().distance(hero) < READING_DISTANCE * (reading.equals(Optional.of(sign)) ? 2 : 1))
                .min(Comparator.comparingDouble(sign -> sign.at().distance(hero)));
        if (!nearest.equals(reading)) {
            reading = nearest;
            nearest.ifPresent(sign -> teach(sign.lesson()));
        }
        lessonNotice.tick(reading.isPresent());
        if (lesson.isVisible()) {
            // The keys press themselves, to show that they are keys.
            lesson.getGraphic().setTranslateY(ticks++ % 50 < 14 ? 3 : -1);
        }
    }

    private void teach(Sign.Lesson topic) {
        HBox keys = new HBox(keysOf(topic).stream().map(this::keycap).toArray(Node[]::new));
        keys.getStyleClass().add("lesson-keys");
        lessonNotice.restart();
        lesson.setGraphic(keys);
        lesson.setText(Text.of("jelly.lesson." + Ids.of(topic)));
    }

    private static List<Control> keysOf(Sign.Lesson topic) {
        return switch (topic) {
            case ROLL -> List.of(Pad.LEFT, Pad.RIGHT);
            case JUMP -> List.of(Pad.JUMP);
            case SQUASH -> List.of(Pad.DOWN, Pad.JUMP);
            case PUSH -> List.of(Pad.RIGHT);
            case BACK -> List.of(Pad.BACK);
            case STICKY, CEILING -> List.of(Pad.STICKY);
            case KICK -> List.of(Pad.STICKY, Pad.JUMP);
            case SLICK, SLIDE -> List.of(Pad.SLICK);
            case HEAVY, TOPPLE, SINK, SLAM, GALE, TIP -> List.of(Pad.HEAVY);
            case PUFFED, WIND -> List.of(Pad.PUFFED);
            case STEER -> List.of(Pad.PUFFED, Pad.UP, Pad.DOWN);
            case BREACH -> List.of(Pad.HEAVY, Pad.PUFFED);
            case SMOOTH, SWITCH, WEIGHT -> List.of();
        };
    }
}
