package snapjaw.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import snapjaw.core.BadInputException;
import snapjaw.core.Message;
import snapjaw.files.Disk;
import snapjaw.files.Json;
import snapjaw.ui.Arcade;
import snapjaw.ui.Game;
import snapjaw.ui.Screen;
import snapjaw.ui.Waiting;
import snapjaw.ui.replay.ReplayScreen;

/** Opens a replay file that was dropped on the window. */
final class ReplayDrops {
    private ReplayDrops() {}

    static void accept(Arcade arcade, List<Game> games) {
        arcade.onReplayDropped(file -> arcade.screen().ifPresent(screen -> {
            Consumer<Arcade> leave = screen instanceof ReplaysScreen list ? list.wayBack() : Arcade::showLobby;
            Waiting.unlessCancelled(
                    screen, () -> prepare(games, file, leave), viewer -> arcade.show(viewer.apply(arcade)));
        }));
    }

    private static Function<Arcade, Screen> prepare(List<Game> games, Path file, Consumer<Arcade> leave) {
        try {
            byte[] json = Disk.read(file, Json.MAX_BYTES);
            Game game = Game.ofReplay(games, json, file.toString());
            return ReplayScreen.prepare(game.replays(), json, file.toString(), leave);
        } catch (BadInputException problem) {
            // Where a parser gave up is of no use to a player who dropped a photo.
            boolean meant = file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(replay|json)");
            throw meant
                    ? problem
                    : new BadInputException(Message.of("lobby.replays.other", file.getFileName()), problem);
        }
    }
}
