package snapjaw.games.tictactoe;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import snapjaw.games.tictactoe.protocol.Gomocup;

/** {@code snapjaw gomoku}. */
@Command(name = "gomoku", description = "Plays Gomoku over the Gomocup protocol, on standard input and output.")
final class GomokuCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        new Gomocup(in, spec.commandLine().getOut()).run();
        return ExitCode.OK;
    }
}
