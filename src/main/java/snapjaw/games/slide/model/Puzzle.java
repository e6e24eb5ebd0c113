package snapjaw.games.slide.model;

import java.util.List;
import snapjaw.core.Require;

/**
 * What a player is dealt, as it stands in replays and saves.
 *
 * @param scrambles one board, or those of a relay, as {@link BoardParser} reads them
 * @param picture names what is on the tiles, which the rules ignore
 */
public record Puzzle(Mode mode, List<String> scrambles, String picture) {
    public static final int MAX_BOARDS = Grid.MAX_SIDE - Grid.MIN_SIDE + 1;

    public Puzzle {
        Require.present("mode", mode);
        Require.present("picture", picture);
        scrambles = Require.list("scrambles", scrambles, MAX_BOARDS);
        Require.that("scrambles", !scrambles.isEmpty(), "slide.refuse.empty");
        Require.that(
                "scrambles",
                scrambles.stream().map(BoardParser::parse).noneMatch(Board::isSolved),
                "slide.refuse.solved");
    }

    public static Puzzle of(Mode mode, List<Board> boards, String picture) {
        return new Puzzle(mode, boards.stream().map(Board::toString).toList(), picture);
    }

    /** Boards that the player typed or pasted: several make a relay. */
    public static Puzzle typed(String text, String picture) {
        List<Board> boards = BoardParser.parseAll(text);
        return of(boards.size() > 1 ? Mode.RELAY : Mode.CLASSIC, boards, picture);
    }

    public List<Board> boards() {
        return scrambles.stream().map(BoardParser::parse).toList();
    }

    /** The shape of the last board, after which a relay is named. */
    public Grid grid() {
        return BoardParser.parse(scrambles.getLast()).grid();
    }

    public Position start() {
        return Position.first(boards());
    }
}
