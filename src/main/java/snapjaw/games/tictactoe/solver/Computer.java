package snapjaw.games.tictactoe.solver;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import snapjaw.games.tictactoe.model.Match;
import snapjaw.games.tictactoe.model.Move;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Rule;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.line.Glancer;
import snapjaw.games.tictactoe.solver.line.Swap2Player;
import snapjaw.games.tictactoe.solver.search.Budget;
import snapjaw.games.tictactoe.solver.search.Score;
import snapjaw.games.tictactoe.solver.search.Searcher;

/** A computer opponent for one variant, on one rung of the ladder. Calls take turns. */
public final class Computer {
    /** The searching rungs play their first stone by eye, so that no two games need be alike. */
    private static final int STONES_BY_EYE = 2;

    /** The expert looks at between this many positions and twice as many, so that a win can't be learnt by heart. */
    private static final long EXPERT_NODES = 1_000;

    /** How often the club player moves by eye. */
    private static final double CLUB_HASTE = 0.15;

    private static final long SWAP2_MILLIS = 600;

    /** The opening stones are played by eye only when a line is longer than this, and they can't lose the game. */
    private static final int SHORT_LINE = 4;

    /** How well a rung plays by eye; see {@link Glancer#choose}. */
    private record Eye(double blindness, int whim) {
        static final Eye BEGINNER = new Eye(0.6, 200);
        static final Eye NOVICE = new Eye(0.32, 140);
        static final Eye AMATEUR = new Eye(0.06, 80);
        static final Eye HASTY = new Eye(0.03, 60);
        static final Eye OPENING = new Eye(0, 60);
    }

    /** How a rung plays Ultimate: the plies that it sees after its own move, and the points by which taste sways it. */
    private record Foresight(int plies, int whim) {
        // The two weakest look at their own move only, and so overlook where it sends the opponent.
        static final Foresight BEGINNER = new Foresight(0, 220);
        static final Foresight NOVICE = new Foresight(0, 45);
        static final Foresight AMATEUR = new Foresight(1, 20);
        static final Foresight CLUB = new Foresight(2, 5);
        static final Foresight EXPERT = new Foresight(5, 2);
    }

    private final Variant variant;
    private final Rung rung;
    private final RandomGenerator random;
    private @Nullable Coach coach;
    private @Nullable Glancer glancer;

    public Computer(Variant variant, Rung rung, RandomGenerator random) {
        this.variant = variant;
        this.rung = rung;
        this.random = random;
    }

    /** What to do next in a match: one move, or in Swap2 several. Only the top rung uses the time. */
    public synchronized List<Move> act(Match match, long millis) {
        Position position = match.position();
        int stones = position.stoneCount();
        if (match.picks().isEmpty() && !(match.phase() == Match.Phase.LAY_THREE && stones == 0)) {
            return List.of(new Move.Place(choose(position, Budget.millis(millis))));
        }
        List<Integer> cells =
                Swap2Player.at(position).answer(Budget.unlimited(), Math.min(millis, SWAP2_MILLIS), random.nextLong());
        return switch (cells.size()) {
            case 0 -> List.of(Move.Pick.BLACK);
            case 1 -> List.of(Move.Pick.WHITE);
            case 2 -> List.of(Move.Pick.TWO, new Move.Place(cells.get(0)), new Move.Place(cells.get(1)));
            default -> cells.stream().<Move>map(Move.Place::new).toList();
        };
    }

    /** A legal cell in an unfinished position. */
    public synchronized int choose(Position position, Budget budget) {
        if (variant.equals(Variant.CLASSIC)) {
            return ClassicPlay.choose(rung, position, random);
        }
        return variant.rule() == Rule.ULTIMATE ? inUltimate(position, budget) : inLines(position, budget);
    }

    private int inLines(Position position, Budget budget) {
        if (position.stoneCount() < STONES_BY_EYE && variant.line() > SHORT_LINE) {
            return position.stoneCount() == 0 ? search(position, 1, budget) : glance(position, Eye.OPENING);
        }
        return switch (rung) {
            case BEGINNER -> glance(position, Eye.BEGINNER);
            case NOVICE -> glance(position, Eye.NOVICE);
            case AMATEUR -> glance(position, Eye.AMATEUR);
            case CLUB -> random.nextDouble() < CLUB_HASTE ? glance(position, Eye.HASTY) : search(position, 1, budget);
            case EXPERT ->
                search(position, Searcher.ANY_DEPTH, Budget.nodes(random.nextLong(EXPERT_NODES, 2 * EXPERT_NODES)));
            case CHAMPION -> coach().bestMove(position, budget);
        };
    }

    private int inUltimate(Position position, Budget budget) {
        return switch (rung) {
            case BEGINNER -> weigh(position, Foresight.BEGINNER);
            case NOVICE -> weigh(position, Foresight.NOVICE);
            case AMATEUR -> weigh(position, Foresight.AMATEUR);
            case CLUB -> weigh(position, Foresight.CLUB);
            case EXPERT -> weigh(position, Foresight.EXPERT);
            case CHAMPION -> coach().bestMove(position, budget);
        };
    }

    private int glance(Position position, Eye eye) {
        if (glancer == null) {
            glancer = new Glancer(variant);
        }
        return glancer.choose(position, eye.blindness(), eye.whim(), random);
    }

    /** Built when first needed, since the lower rungs never search. */
    private Coach coach() {
        if (coach == null) {
            coach = new Coach(variant);
        }
        return coach;
    }

    private int search(Position position, int plies, Budget budget) {
        return coach().searcher().search(position, plies, budget).cell();
    }

    private int weigh(Position position, Foresight foresight) {
        Map<Integer, Double> liking = position.legalMoves().stream()
                .collect(Collectors.toMap(
                        cell -> cell,
                        cell -> random.nextGaussian(0, foresight.whim())
                                - replyScore(position.play(cell), foresight.plies())));
        return Collections.max(liking.entrySet(), Comparator.comparing(Map.Entry::getValue))
                .getKey();
    }

    private int replyScore(Position next, int plies) {
        if (next.isOver()) {
            return next.winner().isPresent() ? -Score.WIN : 0;
        }
        return coach().searcher().search(next, plies, Budget.unlimited()).score();
    }
}
