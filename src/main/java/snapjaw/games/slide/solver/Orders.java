package snapjaw.games.slide.solver;

/**
 * Numbers the orders in which a group's tiles can be met, reading the board row by row. The solved
 * order is 0. A slide lifts one tile out of the order and puts it back elsewhere.
 */
final class Orders {
    private static final int PLACE_BITS = 3;

    private final int count;
    private final char[] reordered;

    Orders(int groupSize) {
        int product = 1;
        for (int factor = 2; factor <= groupSize; factor++) {
            product *= factor;
        }
        count = product;
        reordered = new char[entry(0, count)];
        int[][] swaps = neighbourSwaps(groupSize);
        for (int from = 0; from < groupSize; from++) {
            for (int order = 0; order < count; order++) {
                reordered[entry(change(from, from), order)] = (char) order;
                for (int to = from + 1; to < groupSize; to++) {
                    int result = swaps[to - 1][reordered[entry(change(from, to - 1), order)]];
                    reordered[entry(change(from, to), order)] = (char) result;
                    reordered[entry(change(to, from), result)] = (char) order;
                }
            }
        }
    }

    /** The rank of a sequence of distinct numbers among all its orders. */
    static int number(int[] tiles) {
        int number = 0;
        for (int i = 0; i < tiles.length; i++) {
            number *= tiles.length - i;
            for (int later = i + 1; later < tiles.length; later++) {
                number += tiles[later] < tiles[i] ? 1 : 0;
            }
        }
        return number;
    }

    /** Names the change of order when a tile slides, given the group's cells before and after. */
    static int reordering(int before, int from, int after, int to) {
        return change(Integer.bitCount(before & ((1 << from) - 1)), Integer.bitCount(after & ((1 << to) - 1)));
    }

    static boolean keepsOrder(int reordering) {
        return reordering >> PLACE_BITS == (reordering & ((1 << PLACE_BITS) - 1));
    }

    int count() {
        return count;
    }

    int apply(int reordering, int order) {
        return reordered[entry(reordering, order)];
    }

    private static int change(int fromPlace, int toPlace) {
        return (fromPlace << PLACE_BITS) | toPlace;
    }

    /** An order's entries lie together, because a position's slides are tried together. */
    private static int entry(int reordering, int order) {
        return (order << (2 * PLACE_BITS)) | reordering;
    }

    /** Swapping two neighbours changes only their two digits of the order's factorial-base number. */
    private int[][] neighbourSwaps(int groupSize) {
        int[][] swaps = new int[groupSize - 1][count];
        int weight = count;
        for (int place = 0; place < groupSize - 1; place++) {
            int radix = groupSize - place;
            weight /= radix;
            int nextWeight = weight / (radix - 1);
            for (int order = 0; order < count; order++) {
                int first = order / weight % radix;
                int second = order / nextWeight % (radix - 1);
                int newFirst = first > second ? second : second + 1;
                int newSecond = first > second ? first - 1 : first;
                swaps[place][order] = order + (newFirst - first) * weight + (newSecond - second) * nextWeight;
            }
        }
        return swaps;
    }
}
