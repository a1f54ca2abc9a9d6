package boardbench.tromino.solve;

import boardbench.tromino.model.TrominoBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Counts the tilings for every hole position of a board up to 14 x 14 in one pass. The count for a cell is the sum,
 * over all profiles, of the ways to tile the cells before it times the ways to tile the cells after it. Every final
 * count fits in a {@code long}, so overflow in intermediate sums is harmless.
 */
public final class TilingCountsByHole {
    private final ProfileMasks profiles;
    private final long[] counts;

    public TilingCountsByHole(int rows, int columns) {
        profiles = new ProfileMasks(rows, columns);
        counts = new long[rows * columns];
        if (counts.length % 3 == 1) {
            count();
        }
    }

    public static boolean canCount(TrominoBoard board) {
        return Math.max(board.rows(), board.columns()) <= ProfileMasks.MAX_WIDTH;
    }

    public long at(int row, int column) {
        return counts[row * profiles.width() + column];
    }

    public long max() {
        return LongStream.of(counts).max().orElseThrow();
    }

    /**
     * To save memory, the forward pass stores the counts only at the start of each row. The backward pass recomputes
     * the rest.
     */
    private void count() {
        int width = profiles.width();
        List<long[]> rowStarts = new ArrayList<>();
        long[] waysToReach = initialCounts();
        for (int cell = 0; cell < counts.length; cell++) {
            if (cell % width == 0) {
                rowStarts.add(waysToReach);
            }
            waysToReach = forward(waysToReach, cell);
        }
        long[] waysToFinish = initialCounts();
        for (int row = profiles.rows() - 1; row >= 0; row--) {
            List<long[]> layers = new ArrayList<>(List.of(rowStarts.get(row)));
            for (int column = 1; column < width; column++) {
                layers.add(forward(layers.get(column - 1), row * width + column - 1));
            }
            for (int column = width - 1; column >= 0; column--) {
                for (int profile = 0; profile < waysToFinish.length; profile += 2) {
                    counts[row * width + column] += layers.get(column)[profile] * waysToFinish[profile >> 1];
                }
                waysToFinish = backward(waysToFinish, row * width + column);
            }
        }
    }

    private long[] initialCounts() {
        long[] ways = new long[profiles.profileCount()];
        ways[0] = 1;
        return ways;
    }

    private long[] forward(long[] ways, int cell) {
        long[] next = new long[ways.length];
        int[] pieces = profiles.pieceMasks(cell);
        for (int profile = 0; profile < ways.length; profile += 2) {
            next[profile >> 1] += ways[profile + 1];
            for (int i = 0; i < pieces.length && ways[profile] != 0; i++) {
                next[(profile | pieces[i]) >> 1] += (profile & pieces[i]) == 0 ? ways[profile] : 0;
            }
        }
        return next;
    }

    private long[] backward(long[] waysToFinish, int cell) {
        long[] before = new long[waysToFinish.length];
        int[] pieces = profiles.pieceMasks(cell);
        for (int profile = 0; profile < waysToFinish.length; profile += 2) {
            before[profile + 1] = waysToFinish[profile >> 1];
            for (int piece : pieces) {
                before[profile] += (profile & piece) == 0 ? waysToFinish[(profile | piece) >> 1] : 0;
            }
        }
        return before;
    }
}
