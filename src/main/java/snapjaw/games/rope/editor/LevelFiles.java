package snapjaw.games.rope.editor;

import java.nio.file.Path;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.files.Json;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Card;
import snapjaw.ui.FileDialogs;
import snapjaw.ui.Labels;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;

/** New, Open and Save. None of them drops unsaved work without asking. */
final class LevelFiles {
    private final Arcade arcade;
    private final Screen screen;
    private final Workbench bench;
    private final Runnable replaced;

    LevelFiles(Arcade arcade, Screen screen, Workbench bench, Runnable replaced) {
        this.arcade = arcade;
        this.screen = screen;
        this.bench = bench;
        this.replaced = replaced;
    }

    void startNew() {
        replaceWith(Workbench.starter(), "");
    }

    void chooseExample() {
        screen.open(Examples.card(level -> replaceWith(level, "")));
    }

    void chooseAndOpen() {
        FileDialogs.open(arcade.window()).ifPresent(this::open);
    }

    void open(Path file) {
        arcade.explaining(() -> replaceWith(Json.read(file, RopeLevel.class), file.toString()));
    }

    void chooseAndSave() {
        String fromName = bench.level().name().replaceAll("[^\\p{L}\\p{N}]+", "-") + ".json";
        FileDialogs.save(arcade.window(), bench.file().isEmpty() ? fromName : bench.file())
                .ifPresent(file -> arcade.explaining(() -> {
                    bench.save(file);
                    arcade.toast(Text.of("rope.editor.saved", file));
                }));
    }

    private void replaceWith(RopeLevel level, String file) {
        Runnable replace = () -> {
            bench.load(level, file);
            replaced.run();
        };
        if (!bench.unsaved()) {
            replace.run();
            return;
        }
        String question = Text.of("rope.editor.unsaved.text", bench.level().name());
        screen.open(new Card(Text.of("rope.editor.unsaved"), Labels.paragraph(question, "card-text"))
                .action(Buttons.plain("rope.editor.discard", FontAwesomeSolid.TRASH, replace))
                .action(Buttons.primary("rope.editor.keep", FontAwesomeSolid.PEN, () -> {})));
    }
}
