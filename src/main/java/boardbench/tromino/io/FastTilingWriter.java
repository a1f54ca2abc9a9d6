package boardbench.tromino.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.Cell;
import boardbench.text.FieldWriter;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.LazyTiling;
import boardbench.tromino.solve.RecursiveCall;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Writes the recursion's grid fast, sixteen rows at a time. Every 16 x 16 square holds 85 consecutive numbers, in a
 * pattern that depends only on where its taken cell is. So a square's numbers are spelled once, each into a long, and a
 * cell costs one look-up and one store.
 */
final class FastTilingWriter implements LazyTiling.Squares {
    static final int LEVEL = 4;

    private static final int SIDE = 1 << LEVEL;
    private static final int PIECES = RecursiveCall.pieces(LEVEL);

    /** Eight digits, which the largest board's numbers have, and a space. */
    private static final int WIDEST_FIELD = Long.BYTES + 1;

    private static final int SLOTS = 128;
    private static final int GROUP = 10_000;
    private static final long ZEROS = 0x3030303030303030L;

    private final LazyTiling recursion;
    private final String hole;

    /** Whether some numbers have eight digits, and so no room for their space in their long. */
    private final boolean longLabels;

    /** For each place of the taken cell: the square's numbers from 1, and 0 for that cell. */
    private final byte[][] patterns = new byte[SIDE * SIDE][];

    /** The four digits of each number below 10,000, the first in the lowest byte. */
    private final int[] digits = new int[GROUP];

    private final long[] labels = new long[SLOTS];
    private final int[] lengths = new int[SLOTS];
    private final ByteBuffer[] rows = new ByteBuffer[SIDE];
    private final int[] ends = new int[SIDE];

    FastTilingWriter(LazyTiling recursion, String hole) {
        this.recursion = recursion;
        this.hole = hole;
        longLabels = recursion.pieces() >= 10_000_000;
        for (int n = 1; n < GROUP; n++) {
            digits[n] = digits[n / 10] >>> 8 | (n % 10) << 24;
        }
        for (int row = 0; row < SIDE; row++) {
            rows[row] =
                    ByteBuffer.allocate(recursion.root().side() * WIDEST_FIELD).order(ByteOrder.LITTLE_ENDIAN);
        }
    }

    void write(FieldWriter out) throws IOException {
        for (int top = 0; top < recursion.root().side(); top += SIDE) {
            Arrays.fill(ends, 0);
            recursion.along(top, LEVEL, this);
            for (int row = 0; row < SIDE; row++) {
                rows[row].put(ends[row] - 1, (byte) '\n');
                out.bytes(rows[row].array(), ends[row]);
            }
        }
    }

    @Override
    public void accept(RecursiveCall square, int taker) {
        spellAll(square.number(), taker);
        byte[] pattern = pattern(square.holeRow() - square.top(), square.holeColumn() - square.left());
        for (int row = 0; row < SIDE; row++) {
            ends[row] = append(rows[row], ends[row], pattern, row * SIDE);
        }
    }

    private int append(ByteBuffer row, int start, byte[] pattern, int first) {
        int end = start;
        for (int cell = first; cell < first + SIDE; cell++) {
            int slot = pattern[cell] & (SLOTS - 1);
            row.putLong(end, labels[slot]);
            end += lengths[slot];
            if (longLabels) {
                row.put(end - 1, (byte) ' ');
            }
        }
        return end;
    }

    private void spellAll(int first, int taker) {
        for (int i = 1; i <= PIECES; i++) {
            spell(i, first + i - 1);
        }
        if (taker == 0) {
            labels[0] = ByteBuffer.allocate(Long.BYTES)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put((hole + " ").getBytes(UTF_8))
                    .getLong(0);
            lengths[0] = hole.length() + 1;
        } else {
            spell(0, taker);
        }
    }

    private void spell(int slot, int number) {
        long all = digits[number / GROUP] | (long) digits[number % GROUP] << 32;
        int leadingZeros = Long.numberOfTrailingZeros(all) >> 3;
        labels[slot] =
                leadingZeros == 0 ? all | ZEROS : ((all | ZEROS) >>> 8 | (long) ' ' << 56) >>> (8 * (leadingZeros - 1));
        lengths[slot] = WIDEST_FIELD - leadingZeros;
    }

    private byte[] pattern(int takenRow, int takenColumn) {
        int place = takenRow * SIDE + takenColumn;
        if (patterns[place] == null) {
            LazyTiling square =
                    new LazyTiling(new TrominoBoard(SIDE, SIDE, new Cell(takenRow, takenColumn)), recursion.order());
            patterns[place] = new byte[SIDE * SIDE];
            for (int cell = 0; cell < SIDE * SIDE; cell++) {
                patterns[place][cell] = (byte) square.numberAt(cell / SIDE, cell % SIDE);
            }
        }
        return patterns[place];
    }
}
