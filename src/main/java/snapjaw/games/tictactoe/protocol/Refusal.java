package snapjaw.games.tictactoe.protocol;

/** Why a command gets ERROR. The protocol asks for English, so these words are in no bundle. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refusal(String reason) {
        super(reason);
    }
}
