package boardbench.match3.solve;

import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.match3.model.Match3Board;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * An exchange of two adjacent tiles that creates a run.
 *
 * @param clearedCount the number of tiles that the whole cascade clears, without refilling
 */
public record Swap(Cell from, Cell to, int clearedCount) {
    /** On larger boards, swaps are not ranked. */
    private static final int MAX_RANKED_CELLS = 10_000;

    public static boolean canRank(Match3Board board) {
        return board.rows() * board.columns() <= MAX_RANKED_CELLS;
    }

    /** All valid swaps, best first, with ties in reading order. Returns empty if the monitor stops the search. */
    public static Optional<List<Swap>> ranked(Match3Board board, TaskMonitor monitor) {
        CascadeSimulator simulator = new CascadeSimulator(board);
        List<Swap> swaps = new ArrayList<>();
        for (int row = 0; row < board.rows(); row++) {
            for (int column = 0; column < board.columns(); column++) {
                for (boolean down : List.of(false, true)) {
                    if (simulator.canSwap(row, column, down)) {
                        if (monitor.shouldStop()) {
                            return Optional.empty();
                        }
                        Cell from = new Cell(row, column);
                        Cell to = down ? new Cell(row + 1, column) : new Cell(row, column + 1);
                        swaps.add(new Swap(from, to, simulator.trySwap(from, to)));
                    }
                }
            }
        }
        swaps.sort(Comparator.comparingInt(Swap::clearedCount).reversed());
        return Optional.of(swaps);
    }

    public static boolean exists(Match3Board board) {
        CascadeSimulator simulator = new CascadeSimulator(board);
        for (int row = 0; row < board.rows(); row++) {
            for (int column = 0; column < board.columns(); column++) {
                if (simulator.canSwap(row, column, false) || simulator.canSwap(row, column, true)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether the cells are adjacent and exchanging their tiles creates a run. */
    static boolean isValid(Match3Board board, Cell a, Cell b) {
        return a.neighbours().contains(b)
                && new CascadeSimulator(board)
                        .canSwap(
                                Math.min(a.row(), b.row()), Math.min(a.column(), b.column()), a.column() == b.column());
    }
}
