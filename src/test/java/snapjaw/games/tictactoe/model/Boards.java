package snapjaw.games.tictactoe.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Positions for tests. */
public final class Boards {
    private Boards() {}

    /** The position after a game such as {@code renju h8 g6}. */
    public static Position after(String game) {
        return Transcript.parse(game, Variant.CLASSIC).replay().current().position();
    }

    /** A Gomoku position with the first side to move. The second side's stones are made up along the bottom. */
    public static Position withStones(Variant variant, String first, String second) {
        List<Integer> firsts = cells(variant, first);
        List<Integer> seconds = new ArrayList<>(cells(variant, second));
        for (int spare = variant.cellCount() - 1; seconds.size() < firsts.size(); spare -= 2) {
            seconds.add(spare);
        }
        Position position = Position.empty(variant);
        for (int i = 0; i < firsts.size(); i++) {
            position = position.play(firsts.get(i)).play(seconds.get(i));
        }
        return position;
    }

    public static List<Integer> cells(Variant variant, String names) {
        return Arrays.stream(names.split(" ", -1))
                .filter(name -> !name.isEmpty())
                .map(variant::parseCell)
                .toList();
    }

    /** Every position of a game of random moves, from the empty board to the end. */
    public static List<Position> randomGame(Variant variant, long seed) {
        Random random = new Random(seed);
        List<Position> game = new ArrayList<>(List.of(Position.empty(variant)));
        while (!game.getLast().isOver()) {
            List<Integer> moves = game.getLast().legalMoves();
            game.add(game.getLast().play(moves.get(random.nextInt(moves.size()))));
        }
        return game;
    }

    /** An unfinished position with random stones crowded into the top left corner, so that threats abound. */
    public static Position crowded(Variant variant, int side, int stones, long seed) {
        Random random = new Random(seed);
        Position position = Position.empty(variant);
        for (int tries = 0; position.stoneCount() < stones && tries < 20 * stones; tries++) {
            int cell = variant.cell(random.nextInt(side), random.nextInt(side));
            if (position.isLegal(cell) && !position.play(cell).isOver()) {
                position = position.play(cell);
            }
        }
        return position;
    }
}
