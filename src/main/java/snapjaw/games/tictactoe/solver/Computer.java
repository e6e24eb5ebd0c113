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
        if (position.stoneCount() < STONES_BY_EYE && variant.line() > 4) {
            return position.stoneCount() == 0 ? search(position, 1, budget) : glance(position, 0, 60);
        }
        return switch (rung) {
            case BEGINNER -> glance(position, 0.6, 200);
            case NOVICE -> glance(position, 0.32, 140);
            case AMATEUR -> glance(position, 0.06, 80);
            case CLUB -> random.nextDouble() < CLUB_HASTE ? glance(position, 0.03, 60) : search(position, 1, budget);
            case EXPERT ->
                search(position, Searcher.ANY_DEPTH, Budget.nodes(random.nextLong(EXPERT_NODES, 2 * EXPERT_NODES)));
            case CHAMPION -> coach().bestMove(position, budget);
        };
    }

    private int inUltimate(Position position, Budget budget) {
        // The two weakest look at their own move only, and so overlook where it sends the opponent.
        return switch (rung) {
            case BEGINNER -> weigh(position, 0, 220);
            case NOVICE -> weigh(position, 0, 45);
            case AMATEUR -> weigh(position, 1, 20);
            case CLUB -> weigh(position, 2, 5);
            case EXPERT -> weigh(position, 5, 2);
            case CHAMPION -> coach().bestMove(position, budget);
        };
    }

    private int glance(Position position, double blindness, int whim) {
        if (glancer == null) {
            glancer = new Glancer(variant);
        }
        return glancer.choose(position, blindness, whim, random);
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

    /** The move that looks best some plies further on, give or take a whim of so many points. */
    private int weigh(Position position, int plies, int whim) {
        Map<Integer, Double> liking = position.legalMoves().stream()
                .collect(Collectors.toMap(
                        cell -> cell, cell -> random.nextGaussian(0, whim) - replyScore(position.play(cell), plies)));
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
