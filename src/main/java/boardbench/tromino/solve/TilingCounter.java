package boardbench.tromino.solve;

import boardbench.core.TaskMonitor;
import boardbench.tromino.model.TrominoBoard;
import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Counts the tilings of a board whose shorter side is at most {@link #MAX_WIDTH}, in time linear in its longer side. */
public final class TilingCounter {
    public static final int MAX_WIDTH = ProfileMasks.MAX_WIDTH;

    private TilingCounter() {}

    public static boolean canCount(TrominoBoard board) {
        return Math.min(board.rows(), board.columns()) <= MAX_WIDTH || NoTilingReason.of(board) != null;
    }

    /** The number of tilings. Returns empty if the board is too wide or the monitor stops the count. */
    public static Optional<BigInteger> count(TrominoBoard board, TaskMonitor monitor) {
        if (NoTilingReason.of(board) != null) {
            return Optional.of(BigInteger.ZERO);
        }
        if (!canCount(board)) {
            return Optional.empty();
        }
        boolean transposed = board.columns() > board.rows();
        int width = Math.min(board.rows(), board.columns());
        ProfileMasks profiles = new ProfileMasks(Math.max(board.rows(), board.columns()), width);
        @Nullable BigInteger[] ways = new BigInteger[profiles.profileCount()];
        ways[0] = BigInteger.ONE;
        int cells = board.rows() * board.columns();
        for (int cell = 0; cell < cells; cell++) {
            monitor.reportProgress((double) cell / cells);
            if (monitor.shouldStop()) {
                return Optional.empty();
            }
            boolean hole =
                    transposed ? board.isHole(cell % width, cell / width) : board.isHole(cell / width, cell % width);
            ways = advance(ways, hole ? new int[] {1} : profiles.pieceMasks(cell), hole);
        }
        return Optional.of(Objects.requireNonNullElse(ways[0], BigInteger.ZERO));
    }

    /** Moves the counts on by one cell. The hole is treated as a piece of one cell that no other piece may overlap. */
    private static @Nullable BigInteger[] advance(@Nullable BigInteger[] ways, int[] pieces, boolean hole) {
        @Nullable BigInteger[] next = new BigInteger[ways.length];
        for (int profile = 0; profile < ways.length; profile++) {
            BigInteger count = ways[profile];
            if (count == null) {
                continue;
            }
            if ((profile & 1) == 1 && !hole) {
                add(next, profile >> 1, count);
            }
            for (int piece : pieces) {
                if ((profile & piece) == 0) {
                    add(next, (profile | piece) >> 1, count);
                }
            }
        }
        return next;
    }

    private static void add(@Nullable BigInteger[] ways, int profile, BigInteger count) {
        BigInteger before = ways[profile];
        ways[profile] = before == null ? count : before.add(count);
    }
}
