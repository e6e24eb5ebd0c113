package snapjaw.games.slide.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import snapjaw.core.Cancellation;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.Direction;
import snapjaw.games.slide.model.Grid;

/**
 * Searches breadth first, but keeps only the most promising positions at each depth. Its solutions
 * are short, though not proven shortest, and it may find none.
 */
final class BeamSearch {
    /** Beyond this, a beam that fits in a second loses its way. */
    private static final int MAX_SIDE = 8;

    /** A larger board is within reach too when its tiles are this few steps from home in all. */
    private static final int NEAR_HOME = 100;

    /** A link to a position is its place times four, so more than 16,383 would not fit a {@code char}. */
    static final int WIDE = 12_000;

    /** Four times as quick, for when the search is a small part of a long solution. */
    static final int NARROW = 3_000;

    // A search this much deeper than the tiles' distance from home is lost.
    private static final int MAX_DEPTH_PER_STEP = 2;
    private static final int MAX_EXTRA_DEPTH = 100;

    // A position's cost. Far tiles weigh extra, as they are the dear ones to fetch later.
    private static final int COST_PER_STEP = 2;
    private static final int COST_PER_SQUARED_STEP = 1;
    private static final int COST_PER_CONFLICT = 6;

    /** No slide changes the cost by anything near this, so sums of changes stay within bounds. */
    private static final int COST_RANGE = 1 << 14;

    private static final int SEEN_SLOTS = 1 << 18;
    private static final Direction[] DIRECTIONS = Direction.values();

    private final Grid grid;
    private final int width;
    private final int cells;
    private final int[][] sources;
    private final int[][] tileCost;
    private final long[][] tileHash;
    private final int[] homeRow;
    private final int[] homeColumn;

    /** Hashes of recent positions. Forgetting one costs only some repeated work. */
    private final long[] seen = new long[SEEN_SLOTS];

    /** For each depth and position: its parent's place, times four, plus the direction taken. */
    private final List<char[]> trail = new ArrayList<>();

    private final int[] offerLink;
    private final int[] offerCost;
    private final long[] offerHash;
    private final int[] histogram = new int[COST_RANGE];
    private Layer layer;
    private Layer spare;

    private static final class Layer {
        final byte[] tiles;
        final int[] blank;
        final int[] cost;
        final long[] hash;
        int size;

        Layer(int width, int cells) {
            tiles = new byte[width * cells];
            blank = new int[width];
            cost = new int[width];
            hash = new long[width];
        }
    }

    private BeamSearch(Grid grid, int width) {
        this.grid = grid;
        this.width = width;
        offerLink = new int[width * DIRECTIONS.length];
        offerCost = new int[offerLink.length];
        offerHash = new long[offerLink.length];
        cells = grid.cells();
        sources = new int[cells][DIRECTIONS.length];
        tileCost = new int[cells][cells];
        tileHash = new long[cells][cells];
        homeRow = new int[cells];
        homeColumn = new int[cells];
        SplittableRandom random = new SplittableRandom(0);
        for (int cell = 0; cell < cells; cell++) {
            for (Direction direction : DIRECTIONS) {
                sources[cell][direction.ordinal()] = grid.source(cell, direction);
            }
        }
        homeRow[Board.BLANK] = -1;
        homeColumn[Board.BLANK] = -1;
        for (int tile = 1; tile < cells; tile++) {
            homeRow[tile] = grid.row(tile - 1);
            homeColumn[tile] = grid.column(tile - 1);
            for (int cell = 0; cell < cells; cell++) {
                int steps = grid.distance(cell, tile - 1);
                tileCost[tile][cell] = steps * (COST_PER_STEP + steps * COST_PER_SQUARED_STEP);
                tileHash[tile][cell] = steps == 0 ? 0 : random.nextLong();
            }
        }
        layer = new Layer(width, cells);
        spare = new Layer(width, cells);
    }

    /** On a board two cells wide, tiles must go far out of their way, which a beam never tries. */
    static boolean suits(Board board) {
        Grid grid = board.grid();
        boolean inReach = Math.max(grid.width(), grid.height()) <= MAX_SIDE || board.distanceFromHome() <= NEAR_HOME;
        return inReach && Math.min(grid.width(), grid.height()) > 2;
    }

    /** Keeps {@code width} positions at each depth. */
    static Optional<List<Direction>> solve(Board board, int width) {
        return board.isSolved() ? Optional.of(List.of()) : new BeamSearch(board.grid(), width).search(board);
    }

    private Optional<List<Direction>> search(Board board) {
        layer.size = 1;
        layer.blank[0] = board.blank();
        layer.cost[0] = COST_RANGE / 2;
        for (int cell = 0; cell < cells; cell++) {
            layer.tiles[cell] = (byte) board.tileAt(cell);
            layer.hash[0] ^= tileHash[board.tileAt(cell)][cell];
        }
        int maxDepth = MAX_DEPTH_PER_STEP * board.distanceFromHome() + MAX_EXTRA_DEPTH;
        while (layer.size > 0 && trail.size() < maxDepth) {
            Cancellation.check();
            int offers = offerSlides();
            for (int offer = 0; offer < offers; offer++) {
                if (offerHash[offer] == 0) {
                    return Optional.of(path(offerLink[offer]))
                            .filter(steps -> board.after(steps).isSolved());
                }
            }
            keepCheapest(offers);
        }
        return Optional.empty();
    }

    /** Prices every slide from the current layer that leads somewhere new. */
    private int offerSlides() {
        int offers = 0;
        for (int position = 0; position < layer.size; position++) {
            int base = position * cells;
            int to = layer.blank[position];
            for (int way = 0; way < DIRECTIONS.length; way++) {
                int from = sources[to][way];
                if (from < 0) {
                    continue;
                }
                int tile = Byte.toUnsignedInt(layer.tiles[base + from]);
                long hash = layer.hash[position] ^ tileHash[tile][from] ^ tileHash[tile][to];
                int slot = (int) hash & (SEEN_SLOTS - 1);
                if (seen[slot] == hash && hash != 0) {
                    continue;
                }
                seen[slot] = hash;
                boolean vertical = DIRECTIONS[way].dx() == 0;
                int conflicts = conflicts(base, tile, to, vertical) - conflicts(base, tile, from, vertical);
                offerCost[offers] = layer.cost[position]
                        + tileCost[tile][to]
                        - tileCost[tile][from]
                        + COST_PER_CONFLICT * conflicts;
                offerHash[offers] = hash;
                offerLink[offers++] = position * DIRECTIONS.length + way;
            }
        }
        return offers;
    }

    /** How many tiles this one would have to pass, if both belong in the row or column of a cell. */
    private int conflicts(int base, int tile, int cell, boolean inRow) {
        int[] homeLine = inRow ? homeRow : homeColumn;
        int line = inRow ? grid.row(cell) : grid.column(cell);
        if (homeLine[tile] != line) {
            return 0;
        }
        int stride = inRow ? 1 : grid.width();
        int first = inRow ? line * grid.width() : line;
        int end = inRow ? first + grid.width() : cells;
        int count = 0;
        for (int other = first; other < end; other += stride) {
            int rival = Byte.toUnsignedInt(layer.tiles[base + other]);
            if (other != cell && homeLine[rival] == line && (other < cell) != (rival < tile)) {
                count++;
            }
        }
        return count;
    }

    private void keepCheapest(int offers) {
        Arrays.fill(histogram, 0);
        for (int offer = 0; offer < offers; offer++) {
            histogram[offerCost[offer]]++;
        }
        int limit = 0;
        int roomAtLimit = width;
        while (limit < COST_RANGE && histogram[limit] < roomAtLimit) {
            roomAtLimit -= histogram[limit++];
        }
        char[] links = new char[Math.min(width, offers)];
        spare.size = 0;
        for (int offer = 0; offer < offers; offer++) {
            if (offerCost[offer] < limit || (offerCost[offer] == limit && roomAtLimit-- > 0)) {
                links[spare.size] = (char) offerLink[offer];
                accept(offer);
            }
        }
        trail.add(links);
        Layer filled = spare;
        spare = layer;
        layer = filled;
    }

    private void accept(int offer) {
        int parent = offerLink[offer] / DIRECTIONS.length;
        int to = layer.blank[parent];
        int from = sources[to][offerLink[offer] % DIRECTIONS.length];
        int position = spare.size++;
        int base = position * cells;
        System.arraycopy(layer.tiles, parent * cells, spare.tiles, base, cells);
        spare.tiles[base + to] = spare.tiles[base + from];
        spare.tiles[base + from] = Board.BLANK;
        spare.blank[position] = from;
        spare.cost[position] = offerCost[offer];
        spare.hash[position] = offerHash[offer];
    }

    private List<Direction> path(int lastLink) {
        List<Direction> backwards = new ArrayList<>();
        int link = lastLink;
        for (char[] links : trail.reversed()) {
            backwards.add(DIRECTIONS[link % DIRECTIONS.length]);
            link = links[link / DIRECTIONS.length];
        }
        backwards.add(DIRECTIONS[link % DIRECTIONS.length]);
        return List.copyOf(backwards.reversed());
    }
}
