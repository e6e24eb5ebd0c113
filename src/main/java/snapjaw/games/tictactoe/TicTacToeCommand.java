package snapjaw.games.tictactoe;

import picocli.CommandLine.Command;

/** {@code snapjaw tictactoe}. */
@Command(name = "tictactoe", description = "Tools for the tic-tac-toe family.", subcommands = AnalyseCommand.class)
final class TicTacToeCommand {}
