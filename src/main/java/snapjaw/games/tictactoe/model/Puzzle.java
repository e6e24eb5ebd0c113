package snapjaw.games.tictactoe.model;

/**
 * A position in which the side to move wins in {@code moves} moves and no fewer, with one first move.
 *
 * @param game the {@link Transcript} that leads to it
 * @param grade how hard it is, from 1 to 5
 */
public record Puzzle(String id, String game, int moves, int grade) {
    public Transcript transcript() {
        return Transcript.parse(game, Variant.CLASSIC);
    }

    public Position position() {
        return transcript().replay().current().position();
    }
}
