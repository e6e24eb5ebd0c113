package snapjaw.games.tictactoe.solver.search;

import snapjaw.games.tictactoe.model.Position;

/** The result for one side when both play perfectly, from worst to best. */
public enum Value {
    LOSS(0),
    DRAW(0.5),
    WIN(1);

    private final double points;

    Value(double points) {
        this.points = points;
    }

    /** For the side that would move next in a game that is over, and so hasn't won it. */
    public static Value ofFinished(Position position) {
        return position.winner().isPresent() ? LOSS : DRAW;
    }

    public double points() {
        return points;
    }

    /** The same result as the other side sees it. */
    public Value flip() {
        return switch (this) {
            case LOSS -> WIN;
            case DRAW -> DRAW;
            case WIN -> LOSS;
        };
    }
}
