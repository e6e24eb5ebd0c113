package snapjaw.shell.players;

import static snapjaw.shell.page.Boxes.column;
import static snapjaw.shell.page.Boxes.row;
import static snapjaw.shell.page.Boxes.styled;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.core.BadInputException;
import snapjaw.core.Message;
import snapjaw.shell.page.Boxes;
import snapjaw.shell.page.Page;
import snapjaw.store.Archive;
import snapjaw.store.Avatar;
import snapjaw.store.Player;
import snapjaw.store.Players;
import snapjaw.store.Transfer;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Card;
import snapjaw.ui.FileDialogs;
import snapjaw.ui.Labels;
import snapjaw.ui.Look;
import snapjaw.ui.Portraits;
import snapjaw.ui.Text;
import snapjaw.ui.Waiting;

/** Everyone who plays on this computer. */
public final class PlayersScreen extends Page {
    private static final double PORTRAIT = 104;
    private static final double SMALL_PORTRAIT = 68;
    private static final int TILES_A_ROW = 4;
    private static final int FACES_SHOWN = 5;

    private final Players players;
    private final List<Player> everyone;
    private final Player current;
    private Optional<Path> dropped = Optional.empty();

    public PlayersScreen(Arcade arcade) {
        super(arcade, "lobby.players");
        players = arcade.store().players();
        everyone = players.all();
        current = players.current();
        FlowPane tiles = styled(new FlowPane(), "player-tiles");
        everyone.forEach(player -> tiles.getChildren().add(tile(player)));
        HBox actions = row(
                "page-actions",
                Buttons.plain("lobby.export", FontAwesomeSolid.FILE_EXPORT, this::askWhereToExport),
                Buttons.plain(
                        "lobby.import",
                        FontAwesomeSolid.FILE_IMPORT,
                        () -> FileDialogs.open(arcade.window(), "lobby.import.choose", Transfer.ENDING)
                                .ifPresent(this::offerImport)));
        Button add = Buttons.plain("lobby.players.add", FontAwesomeSolid.USER_PLUS, this::askForNewPlayer);
        if (everyone.size() < TILES_A_ROW) {
            tiles.getChildren().add(nest(add));
        } else {
            actions.getChildren().addFirst(add);
        }
        setBody(Boxes.scrolling(tiles), actions);
    }

    public static boolean isArchive(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(Transfer.ENDING);
    }

    /** Offers to import a file once the screen is shown. */
    public PlayersScreen importing(Path file) {
        dropped = Optional.of(file);
        return this;
    }

    /** Checks the file, and asks before it changes anything. */
    private void offerImport(Path file) {
        Waiting.unlessCancelled(this, () -> read(file), this::confirmImport);
    }

    /** Where a parser gave up is of no use to a player who only picked the wrong file. */
    private static Archive read(Path file) {
        try {
            return Transfer.read(file);
        } catch (BadInputException problem) {
            boolean meant =
                    isArchive(file) || file.toString().toLowerCase(Locale.ROOT).endsWith(".json");
            throw meant
                    ? problem
                    : new BadInputException(Message.of("lobby.import.other", file.getFileName()), problem);
        }
    }

    @Override
    protected void shown() {
        focus("choose-" + current.id());
        dropped.ifPresent(this::offerImport);
    }

    @Override
    protected void dropped(Path file) {
        offerImport(file);
    }

    private Node tile(Player player) {
        boolean playing = player.id() == current.id();
        Button choose = playing
                ? Buttons.primary("lobby.players.playing", FontAwesomeSolid.CHECK, arcade::showLobby)
                : Buttons.plain("lobby.players.choose", FontAwesomeSolid.PLAY, () -> {
                    players.signIn(player);
                    arcade.applySettings();
                    arcade.showLobby();
                });
        Button edit = Buttons.round("lobby.players.edit", FontAwesomeSolid.PEN, () -> askForChanges(player));
        Button delete =
                Buttons.round("lobby.players.delete", FontAwesomeSolid.TRASH_ALT, () -> confirmDeletion(player));
        delete.setDisable(everyone.size() == 1);
        choose.setId("choose-" + player.id());
        edit.setId("edit-" + player.id());
        delete.setId("delete-" + player.id());
        List.of(choose, edit, delete).forEach(button -> button.setAccessibleHelp(Text.player(player.name())));
        Label name = Labels.of(Text.player(player.name()), "heading");
        Label record =
                Labels.of(Text.of("lobby.players.record", player.gamesPlayed(), player.achievements()), "caption");
        if (everyone.size() > TILES_A_ROW) {
            return row(
                    "panel player-row",
                    Portraits.of(arcade.art(), player.avatar(), SMALL_PORTRAIT),
                    stretched(column("lines", name, record)),
                    choose,
                    edit,
                    delete);
        }
        return column(
                "panel player-tile",
                Portraits.of(arcade.art(), player.avatar(), PORTRAIT),
                name,
                record,
                choose,
                row("tile-tools", edit, delete));
    }

    private Node nest(Button add) {
        return column(
                "panel player-tile",
                arcade.art().view("lobby/egg", PORTRAIT, PORTRAIT),
                Labels.paragraph(Text.of("lobby.players.add.why"), "caption"),
                add);
    }

    private void askForNewPlayer() {
        Avatar unused = Arrays.stream(Avatar.values())
                .filter(avatar -> everyone.stream().noneMatch(player -> player.avatar() == avatar))
                .findFirst()
                .orElse(current.avatar());
        // Someone who can read this screen now should still be able to as the new player.
        Look look = arcade.comfort().look();
        new PlayerForm(
                        "",
                        unused,
                        name -> players.named(name).isPresent(),
                        (name, avatar) -> change(() -> {
                            players.signIn(players.add(name, avatar));
                            arcade.comfort().setLook(look);
                        }))
                .openOn(this, arcade.art(), "lobby.players.add");
    }

    private void askForChanges(Player player) {
        new PlayerForm(
                        player.name(),
                        player.avatar(),
                        name -> players.named(name)
                                .filter(other -> other.id() != player.id())
                                .isPresent(),
                        (name, avatar) -> change(() -> players.change(player, name, avatar)))
                .openOn(this, arcade.art(), "lobby.players.edit");
    }

    private void confirmDeletion(Player player) {
        Button delete = Buttons.plain(
                "lobby.players.delete", FontAwesomeSolid.TRASH_ALT, () -> change(() -> players.delete(player)));
        open(new Card(
                        Text.of("lobby.players.delete.title", Text.player(player.name())),
                        Portraits.of(arcade.art(), player.avatar(), PORTRAIT),
                        Labels.paragraph(
                                Text.of("lobby.players.delete.warning", Text.player(player.name())), "card-text"))
                .action(styled(delete, "danger"))
                .action(Buttons.primary("ui.cancel", FontAwesomeSolid.TIMES, () -> {})));
    }

    private void askWhereToExport() {
        FileDialogs.save(arcade.window(), "players-" + LocalDate.now(ZoneId.systemDefault()), Transfer.ENDING)
                .ifPresent(file -> Waiting.until(
                        this,
                        () -> arcade.store().transfer().export(file),
                        () -> arcade.toast(Text.of("ui.print.saved", file.getFileName()))));
    }

    private void confirmImport(Archive archive) {
        open(new Card(
                        Text.of("lobby.import.title"),
                        faces(archive),
                        Labels.paragraph(
                                Text.of("lobby.import.warning", archive.resultCount(), Transfer.SAFETY_COPY),
                                "card-text"))
                .action(Buttons.plain("ui.cancel", FontAwesomeSolid.TIMES, () -> {}))
                .action(Buttons.primary("lobby.import.go", FontAwesomeSolid.FILE_IMPORT, () -> merge(archive))));
    }

    private Node faces(Archive archive) {
        HBox faces = row("faces");
        for (Archive.Person person : archive.players()) {
            if (person.avatar() != null && faces.getChildren().size() < FACES_SHOWN) {
                Label face = Labels.of(person.name());
                face.setGraphic(Portraits.of(arcade.art(), person.avatar(), SMALL_PORTRAIT));
                faces.getChildren().add(face);
            }
        }
        int others = archive.playerNames().size() - FACES_SHOWN;
        if (others > 0) {
            faces.getChildren().add(Labels.of("+" + others, "heading"));
        }
        return faces;
    }

    private void merge(Archive archive) {
        Waiting.until(this, () -> arcade.store().transfer().merge(archive), () -> {
            arcade.toast(Text.of("lobby.import.done", archive.playerNames().size()));
            reopen();
        });
    }

    private void change(Runnable change) {
        Waiting.until(this, change, this::reopen);
    }

    private void reopen() {
        arcade.applySettings();
        arcade.show(new PlayersScreen(arcade));
    }
}
