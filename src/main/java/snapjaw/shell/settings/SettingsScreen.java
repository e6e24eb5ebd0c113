package snapjaw.shell.settings;

import static snapjaw.shell.page.Boxes.column;
import static snapjaw.shell.page.Boxes.row;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.SequencedMap;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import org.kordamp.ikonli.javafx.FontIcon;
import snapjaw.shell.page.Boxes;
import snapjaw.shell.page.Page;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Card;
import snapjaw.ui.Choices;
import snapjaw.ui.Comfort;
import snapjaw.ui.Game;
import snapjaw.ui.Labels;
import snapjaw.ui.Language;
import snapjaw.ui.Look;
import snapjaw.ui.Sliders;
import snapjaw.ui.Sound;
import snapjaw.ui.Text;
import snapjaw.ui.play.Control;
import snapjaw.ui.play.KeyList;
import snapjaw.ui.play.Remappable;

/** The current player's settings. Each takes effect, and is saved, as it changes. */
public final class SettingsScreen extends Page {

    private final List<Game> games;
    private final String focusId;

    public SettingsScreen(Arcade arcade, List<Game> games) {
        this(arcade, games, "settings-music");
    }

    private SettingsScreen(Arcade arcade, List<Game> games, String focusId) {
        super(arcade, "lobby.settings");
        this.games = games;
        this.focusId = focusId;
        setCorner(Labels.of(Text.player(arcade.store().playerName()), "pill"));
        setBody(row("columns settings", stretched(soundAndPlay()), stretched(display())));
    }

    @Override
    protected void shown() {
        focus(focusId);
    }

    private VBox soundAndPlay() {
        Sound sound = arcade.sound();
        Comfort comfort = arcade.comfort();
        return column(
                "panel",
                heading("sound", FontAwesomeSolid.MUSIC),
                setting("music", sound.musicSlider()),
                setting("effects", sound.effectsSlider()),
                heading("play", FontAwesomeSolid.GAMEPAD),
                setting(
                        "speed",
                        Sliders.share("lobby.settings.speed", Comfort.SLOWEST, comfort.speed(), comfort::setSpeed)),
                Labels.paragraph(Text.of("lobby.settings.speed.note"), "caption"),
                check("reducedMotion", comfort.reducedMotion(), comfort::setReducedMotion),
                Buttons.plain("lobby.settings.keys", FontAwesomeSolid.KEYBOARD, this::showKeys));
    }

    private VBox display() {
        Look look = arcade.comfort().look();
        List<String> languages = new ArrayList<>(List.of(""));
        List.of(Language.values()).forEach(language -> languages.add(language.code()));
        return column(
                "panel",
                heading("language", FontAwesomeSolid.GLOBE),
                lookChoice(
                        "settings-language",
                        languages,
                        look.language(),
                        code -> code.isEmpty()
                                ? Text.of("lobby.settings.language.auto")
                                : Language.of(code, Locale.ROOT).ownName(),
                        code -> new Look(code, look.textPercent(), look.highContrast())),
                Labels.paragraph(Text.of("lobby.settings.language.note"), "caption"),
                heading("text", FontAwesomeSolid.TEXT_HEIGHT),
                lookChoice(
                        "settings-text",
                        Look.TEXT_PERCENTS,
                        look.textPercent(),
                        percent -> Text.of("lobby.settings.text." + percent),
                        percent -> new Look(look.language(), percent, look.highContrast())),
                heading("display", FontAwesomeSolid.EYE),
                check(
                        "highContrast",
                        look.highContrast(),
                        on -> restyle(new Look(look.language(), look.textPercent(), on), "settings-highContrast")),
                check("frameRate", arcade.comfort().showsFrameRate(), on -> {
                    arcade.comfort().setShowsFrameRate(on);
                    arcade.applySettings();
                }),
                Buttons.plain("lobby.about", FontAwesomeSolid.INFO, () -> open(About.card(arcade.art()))));
    }

    private <T> HBox lookChoice(
            String id, List<T> options, T chosen, Function<T, String> label, Function<T, Look> look) {
        List<ToggleButton> buttons = Choices.of(
                id, options, chosen, label, option -> restyle(look.apply(option), id + "-" + options.indexOf(option)));
        buttons.forEach(button -> Boxes.styled(button, "small"));
        return row("choices", buttons.toArray(Node[]::new));
    }

    private void restyle(Look look, String focusedId) {
        arcade.comfort().setLook(look);
        arcade.applySettings();
        arcade.show(new SettingsScreen(arcade, games, focusedId));
    }

    /** By the name of each game, and of each mode that has keys of its own. */
    private SequencedMap<String, List<Control>> keysByMode() {
        SequencedMap<String, List<Control>> modes = new LinkedHashMap<>();
        for (Game game : games) {
            if (game instanceof Remappable keyed) {
                modes.put(game.id() + ".title", keyed.controls());
                modes.putAll(keyed.otherModes());
            }
        }
        return modes;
    }

    private void showKeys() {
        SequencedMap<String, List<Control>> modes = keysByMode();
        List<String> names = List.copyOf(modes.keySet());
        VBox list = column("all-keys");
        Consumer<String> show = name -> list.getChildren()
                .setAll(KeyList.of(
                        modes.getOrDefault(name, List.of()), arcade.store().settings()));
        show.accept(names.getFirst());
        open(new Card(
                        Text.of("lobby.settings.keys"),
                        tabs("keys", names, names.getFirst(), Text::of, show),
                        list,
                        Labels.of(Text.of("lobby.settings.keys.how"), "caption"))
                .action(Buttons.primary("ui.close", FontAwesomeSolid.CHECK, () -> {})));
    }

    private static Label heading(String name, Ikon icon) {
        Label heading = Labels.of(Text.of("lobby.settings." + name), "heading");
        heading.setGraphic(new FontIcon(icon));
        return heading;
    }

    private static Node setting(String name, Slider slider) {
        slider.setId("settings-" + name);

        Label label = Labels.of(slider.getAccessibleText(), "setting-name");
        label.setLabelFor(slider);
        Label readout = Labels.of("", "setting-value");
        readout.textProperty().bind(Sliders.percentOf(slider).map(percent -> Text.of("lobby.percent", percent)));
        return row("setting", label, stretched(slider), readout);
    }

    private static CheckBox check(String name, boolean on, Consumer<Boolean> changed) {
        CheckBox box = Buttons.checkBox("lobby.settings." + name, on, changed);
        box.setId("settings-" + name);

        return box;
    }
}
