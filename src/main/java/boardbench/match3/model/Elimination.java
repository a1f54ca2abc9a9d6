package boardbench.match3.model;

import boardbench.core.Grid;

/**
 * One round of clearing. Every run is marked before any is cleared, so a tile can count in a row and in a column.
 *
 * <p>Each row is compared with its neighbours into bit masks, and runs are found 64 cells at a time. No branch depends
 * on a colour, which on a random board the processor could not predict.
 */
public final class Elimination {
    private final Match3Board before;
    private final long[][] marked;
    private int clearedCount;

    public Elimination(Match3Board before) {
        this.before = before;
        int words = (before.columns() + 63) / 64;
        marked = new long[before.rows()][words];
        long[] likeLeft = new long[words + 1];
        long[] likeAbove = new long[words];
        long[] earlier = new long[words];
        int[] above = new int[before.columns() + 1];
        int[] tiles = new int[before.columns() + 1];
        for (int row = 0; row < before.rows(); row++) {
            before.grid().copyRow(row, tiles, 1);
            compare(tiles, above, likeLeft, likeAbove);
            markAcross(likeLeft, marked[row]);
            for (int word = 0; word < words && row >= 2; word++) {
                long third = likeAbove[word] & earlier[word];
                marked[row][word] |= third;
                marked[row - 1][word] |= third;
                marked[row - 2][word] |= third;
            }
            System.arraycopy(likeAbove, 0, earlier, 0, words);
            System.arraycopy(tiles, 0, above, 0, tiles.length);
        }
        for (long[] row : marked) {
            for (long word : row) {
                clearedCount += Long.bitCount(word);
            }
        }
    }

    /** The rows start with an empty cell, so that the first tile has a left neighbour too. */
    private static void compare(int[] tiles, int[] above, long[] likeLeft, long[] likeAbove) {
        for (int word = 0; word < likeAbove.length; word++) {
            long left = 0;
            long up = 0;
            for (int at = Math.min(tiles.length - 1, 64 * word + 64); at > 64 * word; at--) {
                int isTile = -tiles[at];
                left = left << 1 | (isTile & (((tiles[at] ^ tiles[at - 1]) & 0xFFFF) - 1)) >>> 31;
                up = up << 1 | (isTile & (((tiles[at] ^ above[at]) & 0xFFFF) - 1)) >>> 31;
            }
            likeLeft[word] = left;
            likeAbove[word] = up;
        }
    }

    /** The middle of a run of three is like its left neighbour, and its right neighbour is like it. */
    private static void markAcross(long[] likeLeft, long[] marks) {
        for (int word = 0; word < marks.length; word++) {
            long middle = likeLeft[word] & (likeLeft[word] >>> 1 | likeLeft[word + 1] << 63);
            marks[word] |= middle | middle << 1 | middle >>> 1;
            if (word > 0) {
                marks[word - 1] |= middle << 63;
            }
            if (word + 1 < marks.length) {
                marks[word + 1] |= middle >>> 63;
            }
        }
    }

    public Match3Board before() {
        return before;
    }

    public boolean clears(int row, int column) {
        return (marked[row][column >> 6] >> column & 1) != 0;
    }

    /** How many tiles are cleared. */
    public int clearedCount() {
        return clearedCount;
    }

    /** The board with the cleared cells empty. Nothing falls. */
    public Match3Board after() {
        int[][] cells = before.grid().toArray();
        for (int row = 0; row < cells.length; row++) {
            for (int word = 0; word < marked[row].length; word++) {
                for (long rest = marked[row][word]; rest != 0; rest &= rest - 1) {
                    cells[row][64 * word + Long.numberOfTrailingZeros(rest)] = Match3Board.EMPTY;
                }
            }
        }
        return new Match3Board(Grid.wrap(cells));
    }
}
