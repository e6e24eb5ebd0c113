package snapjaw.games.slide.view;

import java.util.List;
import java.util.regex.Pattern;
import snapjaw.core.BadInputException;
import snapjaw.core.History;
import snapjaw.core.Message;
import snapjaw.games.slide.model.Attempt;
import snapjaw.games.slide.model.Move;
import snapjaw.games.slide.model.Position;
import snapjaw.games.slide.model.Puzzle;
import snapjaw.games.slide.model.SlideRules;
import snapjaw.ui.Arcade;
import snapjaw.ui.Pasteboard;
import snapjaw.ui.Text;

/** Scrambles and solutions on the clipboard, written as the command line writes them. */
final class Sharing {
    private static final int MAX_CHARACTERS = 100_000;

    /** Letters for moves, perhaps after the length that {@code slide solve} prints. */
    private static final Pattern SOLUTION = Pattern.compile("(?i)\\s*+(?:\\d++\\s++)?([UDLR][UDLR\\d\\s,]*+)");

    /** What was on the clipboard. */
    sealed interface Pasted {}

    record Scramble(Puzzle puzzle) implements Pasted {}

    /** Legal moves, from the start of the attempt's puzzle. */
    record Moves(List<Move> moves) implements Pasted {}

    private Sharing() {}

    static void copyScramble(Arcade arcade, Attempt attempt) {
        Pasteboard.copy(String.join("\n", attempt.puzzle().scrambles()));
        arcade.toast(Text.of("slide.copied.scramble"));
    }

    static void copyMoves(Arcade arcade, Attempt attempt) {
        if (attempt.moves().isEmpty()) {
            arcade.toast(Text.of("slide.copied.nothing"));
        } else {
            Pasteboard.copy(Move.formatAll(attempt.moves()));
            arcade.toast(Text.of("slide.copied.moves"));
        }
    }

    static Pasted paste(Puzzle current) {
        String text = Pasteboard.text();
        if (text.isBlank()) {
            throw new BadInputException("slide.paste.empty");
        }
        if (text.length() > MAX_CHARACTERS) {
            throw new BadInputException("slide.paste.long", MAX_CHARACTERS);
        }
        var solution = SOLUTION.matcher(text);
        try {
            return solution.matches()
                    ? new Moves(legal(Move.parseAll(solution.group(1)), current))
                    : new Scramble(Puzzle.typed(text, current.picture()));
        } catch (BadInputException problem) {
            throw new BadInputException(Message.of("slide.paste.refused", problem.reason()), problem);
        }
    }

    /** Up to the move that wins, if one does. */
    private static List<Move> legal(List<Move> moves, Puzzle puzzle) {
        History<Position, Move> trial = new History<>(new SlideRules(), puzzle.start());
        for (int i = 0; i < moves.size() && !trial.outcome().isOver(); i++) {
            if (!trial.current().board().allows(moves.get(i))) {
                throw new BadInputException("slide.paste.illegal", i + 1, moves.get(i));
            }
            trial.play(moves.get(i));
        }
        return trial.moves();
    }
}
