package snapjaw.games.tictactoe.solver.search;

/** The best cell that a search found, and its {@link Score}. */
public record Choice(int cell, int score) {}
