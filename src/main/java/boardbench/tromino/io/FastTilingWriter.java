package boardbench.tromino.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.Cell;
import boardbench.text.FieldWriter;
import boardbench.tromino.model.RecursiveTiling;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.LazyTiling;
import boardbench.tromino.solve.RecursiveCall;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Writes the grid of a large {@link LazyTiling} 32 rows at a time, with spaces between the numbers. The text is
 * the same as {@link TilingWriter} produces cell by cell.
 *
 * <p>Every 32 x 32 square holds 341 consecutive piece numbers, in a pattern that depends only on the position of the
 * square's hole. These numbers are converted to text once, each packed into a {@code long}. Writing a cell then costs
 * one lookup and one store.
 */
final class FastTilingWriter implements LazyTiling.SquareVisitor {
    /** The squares have side 2^LEVEL. */
    static final int LEVEL = 5;

    private static final int SIDE = 1 << LEVEL;
    private static final int PIECES = RecursiveCall.pieceCount(LEVEL);

    /** The largest board's numbers have eight digits, and a space follows each. */
    private static final int MAX_FIELD_BYTES = Long.BYTES + 1;

    /** The power of two above the number of labels in a square, so that masking an index replaces a bounds check. */
    private static final int SLOTS = 2 * Integer.highestOneBit(PIECES);

    private static final int FOUR_DIGITS = 10_000;
    private static final long ASCII_ZEROS = 0x3030303030303030L;

    private final LazyTiling tiling;
    private final String holeMark;

    /**
     * Whether some numbers fill all eight bytes of their {@code long}, so that the space must be written separately.
     */
    private final boolean hasEightDigitLabels;

    /** For each position of a square's hole, the square's piece numbers from 1, with 0 for the hole. */
    private final short[][] patterns = new short[SIDE * SIDE][];

    /** The four digits of each number below 10,000, the first in the lowest byte. */
    private final int[] digits = new int[FOUR_DIGITS];

    /**
     * The text of each label of the current square, followed by a space, with the first character in the lowest byte.
     */
    private final long[] labels = new long[SLOTS];

    private final int[] labelLengths = new int[SLOTS];
    private final ByteBuffer[] rows = new ByteBuffer[SIDE];
    private final int[] rowEnds = new int[SIDE];

    FastTilingWriter(LazyTiling tiling, String holeMark) {
        this.tiling = tiling;
        this.holeMark = holeMark;
        hasEightDigitLabels = tiling.pieceCount() >= 10_000_000;
        for (int n = 1; n < FOUR_DIGITS; n++) {
            digits[n] = digits[n / 10] >>> 8 | (n % 10) << 24;
        }
        for (int row = 0; row < SIDE; row++) {
            rows[row] =
                    ByteBuffer.allocate(tiling.root().side() * MAX_FIELD_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        }
    }

    void write(FieldWriter out) throws IOException {
        for (int top = 0; top < tiling.root().side(); top += SIDE) {
            Arrays.fill(rowEnds, 0);
            tiling.visitSquaresInRow(top, LEVEL, this);
            for (int row = 0; row < SIDE; row++) {
                rows[row].put(rowEnds[row] - 1, (byte) '\n');
                out.bytes(rows[row].array(), rowEnds[row]);
            }
        }
    }

    @Override
    public void accept(RecursiveCall square, int holePiece) {
        encodeLabels(square.number(), holePiece);
        short[] pattern = pattern(square.holeRow() - square.top(), square.holeColumn() - square.left());
        for (int row = 0; row < SIDE; row++) {
            rowEnds[row] = append(rows[row], rowEnds[row], pattern, row * SIDE);
        }
    }

    private int append(ByteBuffer row, int start, short[] pattern, int first) {
        int end = start;
        for (int cell = first; cell < first + SIDE; cell++) {
            int slot = pattern[cell] & (SLOTS - 1);
            row.putLong(end, labels[slot]);
            end += labelLengths[slot];
            if (hasEightDigitLabels) {
                row.put(end - 1, (byte) ' ');
            }
        }
        return end;
    }

    private void encodeLabels(int first, int holePiece) {
        int slot = 1;
        while (slot <= PIECES) {
            slot += encodeUpToNextTen(slot, first + slot - 1);
        }
        if (holePiece == 0) {
            labels[0] = ByteBuffer.allocate(Long.BYTES)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put((holeMark + " ").getBytes(UTF_8))
                    .getLong(0);
            labelLengths[0] = holeMark.length() + 1;
        } else {
            encodeLabel(0, holePiece);
        }
    }

    /** Encodes a number and those after it that differ only in the last digit, and returns how many they are. */
    private int encodeUpToNextTen(int slot, int number) {
        encodeLabel(slot, number);
        long label = labels[slot];
        int length = labelLengths[slot];
        long lastDigit = 1L << (Byte.SIZE * (length - 2));
        int count = 10 - number % 10;
        for (int i = 1; i < count; i++) {
            label += lastDigit;
            labels[slot + i] = label;
            labelLengths[slot + i] = length;
        }
        return count;
    }

    private void encodeLabel(int slot, int number) {
        long eightDigits = digits[number / FOUR_DIGITS] | (long) digits[number % FOUR_DIGITS] << 32;
        int leadingZeros = Long.numberOfTrailingZeros(eightDigits) >> 3;
        // Convert the digits to ASCII, append a space if there is room, and shift the leading zeros out.
        labels[slot] = leadingZeros == 0
                ? eightDigits | ASCII_ZEROS
                : ((eightDigits | ASCII_ZEROS) >>> 8 | (long) ' ' << 56) >>> (8 * (leadingZeros - 1));
        labelLengths[slot] = MAX_FIELD_BYTES - leadingZeros;
    }

    private short[] pattern(int holeRow, int holeColumn) {
        int place = holeRow * SIDE + holeColumn;
        if (patterns[place] == null) {
            RecursiveTiling square =
                    new RecursiveTiling(new TrominoBoard(SIDE, SIDE, new Cell(holeRow, holeColumn)), tiling.order());
            patterns[place] = new short[SIDE * SIDE];
            for (int cell = 0; cell < SIDE * SIDE; cell++) {
                patterns[place][cell] = (short) square.numberAt(cell / SIDE, cell % SIDE);
            }
        }
        return patterns[place];
    }
}
