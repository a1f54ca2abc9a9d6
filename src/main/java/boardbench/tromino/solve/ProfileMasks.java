package boardbench.tromino.solve;

import java.util.stream.IntStream;

/**
 * The bit masks for counting tilings by broken-profile dynamic programming. Cells are processed in reading order. A
 * profile is a bit mask in which bit i tells whether the i-th cell after the current one is already covered.
 */
record ProfileMasks(int rows, int width) {
    /** The number of profiles doubles with each column, so wider boards are not counted. */
    static final int MAX_WIDTH = 14;

    int profileCount() {
        return 2 << width;
    }

    /** The bit masks of the pieces whose first cell in reading order is {@code cell}. */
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
