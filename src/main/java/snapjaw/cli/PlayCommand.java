package snapjaw.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import snapjaw.core.Size;
import snapjaw.files.Campaign;
import snapjaw.files.Disk;
import snapjaw.files.Json;
import snapjaw.shell.Launch;
import snapjaw.ui.Arcade;
import snapjaw.ui.Game;
import snapjaw.ui.PlayRequest;
import snapjaw.ui.replay.ReplayScreen;

@Command(name = "play", description = "Goes straight into a game.", sortOptions = false)
final class PlayCommand implements Callable<Integer> {
    private static final int LARGEST_WINDOW = 8192;
    private static final double LATEST_SCREENSHOT = 3600;

    private final List<Game> games;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "GAME", description = "rope, jelly, runner, slide or tictactoe.")
    private Game game;

    @Option(names = "--level", paramLabel = "ID_OR_FILE", description = "The level to play; classic by default.")
    private String level = Campaign.CLASSIC;

    @Option(names = "--seed", paramLabel = "N", description = "Makes everything random repeatable.")
    private @Nullable Long seed;

    @Option(names = "--size", paramLabel = "WxH", description = "The board's size or, from 960x540 up, the window's.")
    private List<Size> sizes = new ArrayList<>();

    @Option(names = "--picture", paramLabel = "FILE", description = "A picture of your own to play with.")
    private @Nullable Path picture;

    @Option(names = "--replay", paramLabel = "FILE", description = "Watches a replay.")
    private @Nullable Path replay;

    @Option(names = "--screenshot", paramLabel = "OUT.png", description = "Saves the window's content, and exits.")
    private @Nullable Path screenshot;

    @Option(names = "--at", paramLabel = "SECONDS", description = "The game time of the screenshot; 0 by default.")
    private double at;

    PlayCommand(List<Game> games) {
        this.games = games;
    }

    @Override
    public Integer call() {
        demand(at >= 0 && at <= LATEST_SCREENSHOT, "--at must be from 0 to 3600 seconds");
        demand(at == 0 || screenshot != null, "--at needs --screenshot");
        Launch launch = new Launch(games);
        Optional<Size> board = Optional.empty();
        for (Size size : sizes) {
            if (size.width() >= Launch.SMALLEST_WINDOW.width() && size.height() >= Launch.SMALLEST_WINDOW.height()) {
                demand(
                        Math.max(size.width(), size.height()) <= LARGEST_WINDOW,
                        "a window is at most " + LARGEST_WINDOW + " a side");
                launch.sized(size);
            } else {
                demand(
                        game.campaign().isEmpty(),
                        game.id() + " has no board, and the smallest window is " + Launch.SMALLEST_WINDOW);
                board = Optional.of(size);
            }
        }
        if (screenshot != null) {
            launch.photographing(screenshot, at);
        }
        if (replay != null) {
            byte[] json = Disk.read(replay, Json.MAX_BYTES);
            return launch.startingAt(ReplayScreen.prepare(game.replays(), json, replay.toString(), Arcade::showLobby))
                    .run();
        }
        OptionalLong chosenSeed = seed == null ? OptionalLong.empty() : OptionalLong.of(seed);
        PlayRequest request = new PlayRequest(level, chosenSeed, board, Optional.ofNullable(picture));
        return launch.startingAt(game.prepare(request)).run();
    }

    private void demand(boolean holds, String problem) {
        if (!holds) {
            throw new ParameterException(spec.commandLine(), problem);
        }
    }
}
