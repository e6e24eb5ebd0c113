package snapjaw.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import snapjaw.ui.Game;

@Command(name = "levels", description = "Prints the id and name of each level of a game.")
final class LevelsCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "GAME", description = "rope, jelly, runner, slide or tictactoe.")
    private Game game;

    @Override
    public void run() {
        game.levels().forEach((id, name) -> spec.commandLine().getOut().println(id + "\t" + name));
    }
}
