package boardbench.tromino.solve;

import java.util.stream.IntStream;

/**
 * The states of the broken-profile count. Cells are taken in reading order, and bit i of a profile says whether the
 * i-th cell from the current one is covered already.
 */
record BrokenProfile(int rows, int width) {
    /** The widest board whose profiles are few enough. */
    static final int MAX_WIDTH = 14;

    int profileCount() {
        return 2 << width;
    }

    /** The pieces whose first cell in reading order is the given one, as the bits that they cover. */
    int[] pieceMasks(int cell) {
        if (cell / width == rows - 1) {
            return new int[0];
        }
        int below = 1 << width;
        int column = cell % width;
        IntStream right = column == width - 1
                ? IntStream.empty()
                : IntStream.of(3 | below, 3 | below << 1, 1 | below | below << 1);
        return IntStream.concat(right, column == 0 ? IntStream.empty() : IntStream.of(1 | below | below >> 1))
                .toArray();
    }
}
