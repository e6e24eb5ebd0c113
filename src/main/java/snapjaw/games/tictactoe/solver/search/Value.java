package snapjaw.games.tictactoe.solver.search;

/** The result for one side when both play perfectly, from worst to best. */
public enum Value {
    LOSS(0),
    DRAW(0.5),
    WIN(1);

    private final double points;

    Value(double points) {
        this.points = points;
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
